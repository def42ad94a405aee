package dev.kumite.anim.matching;

/**
 * The parts of what describes a frame, in the order in which they are compared. Each is seen from the character, on a body
 * of the base type's size, and is divided by a fixed miss that costs 1. So a weight means the same in every database, and
 * adding a clip does not retune the others. More may be added.
 */
public enum Feature {
    /** Where the character will be in 0.2, 0.4, 0.7 and 1 s. A miss of 0.25 m in each costs 1, or of 0.1 m near a standstill. */
    TRAJECTORY(2, Layout.FUTURE_SAMPLES, 0.25f),
    /** Which way it will face at those times. A miss of about 0.5 radians in each costs 1. */
    FACING(2, Layout.FUTURE_SAMPLES, 0.5f),
    /** Where the ankles are. A miss of 0.2 m in each costs 1. */
    FOOT_POSITIONS(3, 2, 0.2f),
    /** How the ankles move over the floor. A miss of 2 m/s in each costs 1. */
    FOOT_VELOCITIES(3, 2, 2),
    /** How the pelvis moves over the floor. A miss of 1.5 m/s costs 1. */
    HIP_VELOCITY(3, 1, 1.5f),
    /** Which feet are planted. Having both wrong costs 0.25. */
    CONTACTS(1, 2, 2),
    /** Where the ankles and pelvis were at 8 moments of the last 0.6 s. A miss of 0.4 m in each costs 1. */
    HISTORY(3, 3 * Layout.HISTORY_SAMPLES, 0.4f);

    /** How many floats it takes. */
    final int size;

    private final float unit;

    Feature(int axes, int samples, float miss) {
        size = axes * samples;
        unit = miss * (float) Math.sqrt(samples);
    }

    /** Returns what to multiply its values by, so that squared distances are its cost at a weight. */
    float scale(float weight) {
        return (float) Math.sqrt(weight) / unit;
    }
}
