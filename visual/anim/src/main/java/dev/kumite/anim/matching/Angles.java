package dev.kumite.anim.matching;

/** Headings, in radians. */
final class Angles {
    private static final double TURN = 2 * Math.PI;

    private Angles() {}

    /** Returns the shorter turn from one to another. */
    static float between(float from, float to) {
        double turn = (double) to - from;
        return (float) (turn - TURN * Math.rint(turn / TURN));
    }
}
