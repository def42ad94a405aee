package dev.kumite.net.internal.wire;

/** A token bucket: so much a second, of which so much may be saved up. It starts full. */
public final class Allowance {
    private static final double NANOS_A_SECOND = 1e9;

    private final double perSecond;
    private final double most;
    private double saved;
    private long countedAt;

    /** Makes a full one. */
    public Allowance(double perSecond, double most, long now) {
        this.perSecond = perSecond;
        this.most = most;
        saved = most;
        countedAt = now;
    }

    /** Returns whether there is this much to spend. */
    public boolean has(double amount, long now) {
        refill(now);
        return saved >= amount;
    }

    /** Spends an amount, if there is that much. */
    public boolean spend(double amount, long now) {
        boolean enough = has(amount, now);
        saved -= enough ? amount : 0;
        return enough;
    }

    /** Returns whether it is as good as new. */
    public boolean isFull(long now) {
        return has(most, now);
    }

    private void refill(long now) {
        saved = Math.min(most, saved + perSecond * Math.max(0, now - countedAt) / NANOS_A_SECOND);
        countedAt = now;
    }
}
