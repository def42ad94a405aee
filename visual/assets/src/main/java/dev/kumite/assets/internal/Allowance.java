package dev.kumite.assets.internal;

import dev.kumite.anim.Animation;
import dev.kumite.anim.Clip;
import dev.kumite.anim.Skeleton;
import dev.kumite.core.problem.ProblemException;

/** How much of something one load may use in all. A short file can ask for the same large thing many times. */
public final class Allowance {

    /** A translation, a rotation and a scale. */
    private static final int FLOATS_A_JOINT = 10;

    private final String refusal;
    private long left;
    private boolean refused;

    /** Takes the limit, and what to say when it is passed. */
    public Allowance(long limit, String refusal) {
        this.left = limit;
        this.refusal = refusal;
    }

    /** Returns one for the {@link #bakedBytes} of the clips that something plays. */
    public static Allowance forClips(String whose, int megabytes) {
        return new Allowance(
                (long) megabytes << 20, whose + " clips pass the limit of " + megabytes + " MB baked; shorten some");
    }

    /** Returns the memory that so long an animation takes once it is baked for a skeleton. */
    public static long bakedBytes(Animation clip, Skeleton skeleton) {
        double frames = Math.ceil(clip.duration() * Clip.DEFAULT_FRAMES_PER_SECOND) + 1;
        return (long) (frames
                * Float.BYTES
                * (FLOATS_A_JOINT * skeleton.jointCount() + skeleton.morphs().size()));
    }

    /**
     * Uses some.
     *
     * @throws ProblemException with no place, if that would pass the limit. None is used then
     */
    public void spend(long amount) {
        if (amount > left) {
            refused = true;
            throw new ProblemException(refusal);
        }
        left -= amount;
    }

    /** Returns whether it has refused anything, so that a loop need not report it again. */
    public boolean isSpent() {
        return refused;
    }
}
