package dev.kumite.view.internal.avatar;

import dev.kumite.anim.moveset.Transition;

/** The arithmetic of shares and angles. */
final class Amounts {
    private static final double TURN = 2 * Math.PI;

    private Amounts() {}

    /** Returns the same angle, within half a turn of 0. */
    static float shortWay(float radians) {
        return (float) (radians - TURN * Math.rint(radians / TURN));
    }

    /** Returns the share of a gap that closes in a time, if it shrinks by a factor of e in each lag. */
    static float share(float seconds, float lagSeconds) {
        return 1 - (float) Math.exp(-seconds / lagSeconds);
    }

    static float within(float value, float most) {
        return Math.max(-most, Math.min(most, value));
    }

    /** Goes from 0 to 1, gently at both ends, and stays there. */
    static float eased(float share) {
        return (float) Transition.Easing.SMOOTH_STEP.share(Math.max(0, Math.min(1, share)));
    }
}
