package dev.kumite.net;

/**
 * Stretches and shrinks ticks until this machine is as late for the others as they are for it. Every machine does half
 * of the work, so the match keeps their mean speed, and none rolls back more than the rest.
 */
final class Pacer {
    /** A tick ahead makes ticks this much longer, so a lead halves in about half a second. */
    private static final double GAIN = 0.02;

    /** Learns a clock's steady drift as fast as can be done without overshooting. */
    private static final double DRIFT_GAIN = GAIN * GAIN / 8;

    /** Forgets slowly, so that the machines cannot wander off together. */
    private static final double DRIFT_LEAK = 1.0 / 16_384;

    /** A greater lead comes from a hitch, and says nothing about the clocks. */
    private static final double MAX_LEAD_OF_DRIFT = 1;

    private static final double MAX_DRIFT = 0.05;
    private static final double MAX_STRETCH = 0.1;

    private double drift;
    private double stretch;

    void observe(double ticksAhead) {
        drift = clamp(drift * (1 - DRIFT_LEAK) + DRIFT_GAIN * clamp(ticksAhead, MAX_LEAD_OF_DRIFT), MAX_DRIFT);
        stretch = clamp(drift + GAIN * ticksAhead, MAX_STRETCH);
    }

    long tickNanos() {
        return Math.round(Session.TICK_NANOS * (1 + stretch));
    }

    private static double clamp(double value, double most) {
        return Math.max(-most, Math.min(most, value));
    }
}
