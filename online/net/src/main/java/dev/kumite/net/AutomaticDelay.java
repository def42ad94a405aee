package dev.kumite.net;

import dev.kumite.core.Simulation;

/** The input delay that suits a ping: enough to keep rollbacks shallow, and no more. */
final class AutomaticDelay {
    static final int REVIEW_EVERY_TICKS = 60;

    private static final int BEARABLE_ROLLBACK_TICKS = 2;
    private static final int LEAST = 1;
    private static final int MOST = 8;

    /** More than half a tick, so that a ping on the boundary does not flip the delay to and fro. */
    private static final double SLACK_TICKS = 0.75;

    private AutomaticDelay() {}

    static int suiting(Peer[] peers, int present) {
        double tripMillis = 0;
        for (Peer peer : peers) {
            Member member = peer.member;
            tripMillis = Math.max(tripMillis, member.gone ? 0 : member.pingMillis() + member.jitterMillis());
        }
        double oneWayTicks = tripMillis / 2 * Simulation.TICKS_PER_SECOND / 1000;
        double ideal = Math.max(LEAST, Math.min(MOST, oneWayTicks - BEARABLE_ROLLBACK_TICKS));
        return Math.abs(ideal - present) > SLACK_TICKS ? (int) Math.round(ideal) : present;
    }
}
