package dev.kumite.net;

/**
 * A session's rollbacks and stalls so far. It is a live view, so reading it allocates nothing. It belongs to its
 * session's thread.
 */
public final class SessionStatistics {
    private int rollbacks;
    private long resimulatedTicks;
    private int lastRollbackTicks;
    private int deepestRollbackTicks;
    private long stalledTicks;
    private double ticksAhead;

    SessionStatistics() {}

    /** Returns how many times the game was rolled back. */
    public int rollbacks() {
        return rollbacks;
    }

    /** Returns how many ticks those rollbacks played again. */
    public long resimulatedTicks() {
        return resimulatedTicks;
    }

    /** Returns the depth of the latest rollback. */
    public int lastRollbackTicks() {
        return lastRollbackTicks;
    }

    /** Returns the depth of the deepest rollback. */
    public int deepestRollbackTicks() {
        return deepestRollbackTicks;
    }

    /** Returns how many ticks were due and could not be played, for want of others' inputs. */
    public long stalledTicks() {
        return stalledTicks;
    }

    /** Returns how far this machine runs ahead of the others, which pacing holds near 0. A spectator's is negative. */
    public double ticksAhead() {
        return ticksAhead;
    }

    void rolledBack(int ticks) {
        rollbacks++;
        resimulatedTicks += ticks;
        lastRollbackTicks = ticks;
        deepestRollbackTicks = Math.max(deepestRollbackTicks, ticks);
    }

    void stalled() {
        stalledTicks++;
    }

    void setTicksAhead(double ticks) {
        ticksAhead = ticks;
    }
}
