package dev.kumite.anim.graph;

/**
 * Fits a clip to a move, so that its contact pose falls on the move's first active tick. Allocates nothing; thread-safe.
 */
public final class Stretch {
    private Stretch() {}

    /**
     * Returns the moment of a clip to show on a tick. The wind-up fills the ticks before the contact, and the rest of the
     * clip those after, so that it ends on the tick after the move does.
     *
     * @param tick counts from 1, and may lie between two
     * @param contactTick is the move's first active tick, or 0 to spread the clip evenly
     */
    public static float seconds(float tick, int contactTick, int moveTicks, float contactSeconds, float clipSeconds) {
        if (tick < contactTick) {
            return contactSeconds * Math.max(0, tick) / contactTick;
        }
        float from = contactTick == 0 ? 0 : contactSeconds;
        return from
                + (clipSeconds - from)
                        * Math.min(1, Math.max(0, tick - contactTick) / Math.max(1, moveTicks + 1 - contactTick));
    }
}
