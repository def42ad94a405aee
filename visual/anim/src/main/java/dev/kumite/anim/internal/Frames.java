package dev.kumite.anim.internal;

import dev.kumite.anim.Skeleton;

/** Says how much memory baked poses take, so that too many are refused before any is made. Thread-safe. */
public final class Frames {
    /** The most that one clip takes. */
    public static final int MAX_CLIP_MEGABYTES = 64;

    private static final int FLOATS_A_JOINT = 10;

    /** The header of a frame's array, and the reference to it. */
    private static final int OVERHEAD_BYTES = 24;

    private Frames() {}

    /** Returns how many frames of a skeleton fit in some megabytes. */
    public static long within(int megabytes, Skeleton skeleton) {
        long floats = (long) FLOATS_A_JOINT * skeleton.jointCount()
                + skeleton.morphs().size();
        return ((long) megabytes << 20) / (Float.BYTES * floats + OVERHEAD_BYTES);
    }
}
