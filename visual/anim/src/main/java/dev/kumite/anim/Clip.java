package dev.kumite.anim;

import dev.kumite.anim.internal.Frames;
import dev.kumite.core.Simulation;
import dev.kumite.core.problem.ProblemException;

/** An animation baked into evenly spaced whole poses, which is what a game plays. Immutable; sampling allocates nothing. */
public final class Clip implements Animation {
    /** A frame for each tick. */
    public static final float DEFAULT_FRAMES_PER_SECOND = Simulation.TICKS_PER_SECOND;

    /** A duration that is a whole number of frames but for rounding gets no extra one. */
    private static final double ROUNDING_FRAMES = 1e-3;

    /** A rotation mixed along the chord is right half way, and furthest out near the quarters. */
    private static final int CHECKS_A_FRAME = 4;

    private final Skeleton skeleton;
    private final float duration;
    private final float framesPerSecond;
    private final float[][] frames;

    private Clip(Animation source, int steps) {
        skeleton = source.skeleton();
        duration = source.duration();
        framesPerSecond = duration == 0 ? 0 : steps / duration;
        frames = new float[steps + 1][];
        Pose pose = skeleton.newPose();
        for (int frame = 0; frame <= steps; frame++) {
            source.sample(frame == steps ? duration : duration * frame / steps, pose);
            frames[frame] = pose.values.clone();
            if (pose.shortened) {
                Mixing.normaliseRotations(frames[frame], pose.joints);
            }
            Mixing.alignRotations(frames[frame], frames[Math.max(0, frame - 1)], pose.joints);
        }
    }

    /** Bakes at 60 frames a second. */
    public static Clip bake(Animation source) {
        return bake(source, DEFAULT_FRAMES_PER_SECOND);
    }

    /**
     * Bakes at this rate, or a little more so that a frame falls on the end.
     *
     * @throws ProblemException if the frames would take over 64 MB
     */
    public static Clip bake(Animation source, float framesPerSecond) {
        if (!(framesPerSecond > 0 && source.duration() >= 0)) {
            throw new IllegalArgumentException("a clip needs a positive rate, and a duration that is not negative");
        }
        double steps = Math.max(1, Math.ceil((double) source.duration() * framesPerSecond - ROUNDING_FRAMES));
        if (steps + 1 > Frames.within(Frames.MAX_CLIP_MEGABYTES, source.skeleton())) {
            throw new ProblemException("a clip of " + source.duration() + " s and "
                    + source.skeleton().jointCount() + " joints is too large to bake: the limit is "
                    + Frames.MAX_CLIP_MEGABYTES + " MB");
        }
        return new Clip(source, (int) steps);
    }

    /** Returns the furthest that any joint lies from where the source puts it, in the skeleton's units, at each quarter frame. */
    public float worstError(Animation source) {
        Pose pose = skeleton.newPose();
        var exact = new ModelPose(skeleton);
        var baked = new ModelPose(skeleton);
        float worst = 0;
        int checks = CHECKS_A_FRAME * (frames.length - 1);
        for (int check = 1; check < checks; check++) {
            float seconds = duration * check / checks;
            source.sample(seconds, pose);
            exact.update(pose);
            sample(seconds, pose);
            worst = Math.max(worst, baked.update(pose).furthestFrom(exact));
        }
        return worst;
    }

    @Override
    public Skeleton skeleton() {
        return skeleton;
    }

    @Override
    public float duration() {
        return duration;
    }

    @Override
    public void sample(float seconds, Pose into) {
        into.requireOf(skeleton);
        float place = seconds > 0 ? Math.min(seconds, duration) * framesPerSecond : 0;
        int frame = Math.min((int) place, frames.length - 2);
        Mixing.mix(frames[frame], frames[frame + 1], place - frame, into.values);
        into.shortened = false;
    }
}
