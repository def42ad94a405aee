package dev.kumite.assets.internal;

import dev.kumite.anim.Animation;
import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.rig.Retargeter;
import dev.kumite.anim.rig.Rig;
import dev.kumite.core.problem.ProblemException;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Puts an animation on the skeleton that will play it. */
public final class Fitting {
    private static final float SAME_LENGTH = 1e-4f;

    private Fitting() {}

    /**
     * Copies it joint for joint to a twin of its own skeleton, such as another export of one model, and otherwise retargets it.
     *
     * @throws ProblemException if the skeletons differ and are not both human-shaped
     */
    public static Animation onto(Skeleton skeleton, Animation animation) {
        return onto(skeleton, () -> Rig.of(skeleton), animation);
    }

    /** Does the same for a skeleton whose rig is known, which may have a joint map of its own. */
    public static Animation onto(Rig rig, Animation animation) {
        return onto(rig.skeleton(), () -> rig, animation);
    }

    private static Animation onto(Skeleton skeleton, Supplier<Rig> rig, Animation animation) {
        if (animation.skeleton() == skeleton) {
            return animation;
        }
        if (areTwins(skeleton, animation.skeleton())) {
            return new Copy(skeleton, animation);
        }
        try {
            return Retargeter.between(Rig.of(animation.skeleton()), rig.get()).apply(animation);
        } catch (ProblemException refusal) {
            throw new ProblemException("it is of another skeleton, and cannot be retargeted: " + refusal.getMessage());
        }
    }

    private static boolean areTwins(Skeleton a, Skeleton b) {
        Pose restOfA = a.newPose();
        Pose restOfB = b.newPose();
        return a.names().equals(b.names())
                && IntStream.range(0, a.jointCount())
                        .allMatch(joint -> a.parent(joint) == b.parent(joint)
                                && restOfA.translation(joint, new Vector3f())
                                        .equals(restOfB.translation(joint, new Vector3f()), SAME_LENGTH));
    }

    private record Copy(Skeleton skeleton, Animation source) implements Animation {
        @Override
        public float duration() {
            return source.duration();
        }

        @Override
        public void sample(float seconds, Pose into) {
            Pose from = source.skeleton().newPose();
            source.sample(seconds, from);
            into.reset();
            for (int joint = 0; joint < skeleton.jointCount(); joint++) {
                into.setTranslation(joint, from.translation(joint, new Vector3f()));
                into.setRotation(joint, from.rotation(joint, new Quaternionf()));
                into.setScale(joint, from.scale(joint, new Vector3f()));
            }
            if (skeleton.morphs().equals(source.skeleton().morphs())) {
                IntStream.range(0, skeleton.morphs().size()).forEach(morph -> into.setMorph(morph, from.morph(morph)));
            }
        }
    }
}
