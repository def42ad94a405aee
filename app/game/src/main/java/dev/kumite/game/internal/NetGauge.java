package dev.kumite.game.internal;

import dev.kumite.core.Simulation;
import dev.kumite.net.Member;
import dev.kumite.net.Room;
import dev.kumite.net.Session;
import dev.kumite.net.SessionStatistics;

/** The line under an online match: ping, delay and rollback. Allocates nothing. */
final class NetGauge {
    private static final int HOLD_TICKS = Simulation.TICKS_PER_SECOND;
    private static final int FAR_BEHIND_TICKS = 2 * Simulation.TICKS_PER_SECOND;

    private final Room room;
    private final Session session;
    private final boolean watching;
    private final StringBuilder words = new StringBuilder();
    private int rollbacksSeen;
    private int rollbackTicks;
    private int ticksHeld;

    NetGauge(Visit visit, Session session) {
        room = visit.room;
        watching = visit.isWatching();
        this.session = session;
    }

    /** Holds the deepest rollback for a second, so that it can be read. */
    void tick() {
        SessionStatistics statistics = session.statistics();
        int latest = statistics.rollbacks() > rollbacksSeen ? statistics.lastRollbackTicks() : 0;
        rollbacksSeen = statistics.rollbacks();
        if (latest >= rollbackTicks || ++ticksHeld >= HOLD_TICKS) {
            rollbackTicks = latest;
            ticksHeld = 0;
        }
    }

    /** Returns the line, which the next call overwrites. With several opponents the ping is the worst. */
    CharSequence words() {
        words.setLength(0);
        if (watching) {
            return words.append(session.statistics().ticksAhead() < -FAR_BEHIND_TICKS ? "Catching up" : "Watching");
        }
        double ping = 0;
        for (int i = 0; i < room.members().size(); i++) {
            Member member = room.members().get(i);
            ping = member.hasLeft() ? ping : Math.max(ping, member.pingMillis());
        }
        words.append("Ping ").append(Math.round(ping)).append(" ms  ·  Delay ").append(session.delayTicks());
        words.append("  ·  Rollback ").append(rollbackTicks);
        return room.spectatorCount() == 0
                ? words
                : words.append("  ·  ").append(room.spectatorCount()).append(" watching");
    }
}
