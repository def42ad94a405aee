package dev.kumite.anim;

/**
 * A pose for every moment: read from a file, worked out by IK, or baked into a {@link Clip}. An implementation need not be
 * thread-safe, and may allocate; a {@code Clip} is immutable and does not.
 */
public interface Animation {
    /** Returns what it moves. */
    Skeleton skeleton();

    /** Returns how long it lasts, in seconds. A single pose lasts 0. */
    float duration();

    /** Sets all of a pose. Before the start and after the end, it is the first or the last. */
    void sample(float seconds, Pose into);
}
