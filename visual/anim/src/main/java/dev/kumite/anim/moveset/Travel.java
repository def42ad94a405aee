package dev.kumite.anim.moveset;

import dev.kumite.anim.Animation;
import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * How far an animation carries the body from its start to its end. Taking that out evenly leaves the sway in.
 *
 * @param joint is the one that travels furthest, of those that carry most of the body
 * @param local is the travel in the space of that joint's parent
 * @param model is the same in the model's space
 */
record Travel(int joint, Vector3fc local, Vector3fc model) {
    private static final Travel NONE = new Travel(0, new Vector3f(), new Vector3f());
    private static final float LEAST = 1e-4f;

    /** A loop must end where it began. What plays once may end higher or lower, so only its way across the floor counts. */
    static Travel of(Animation animation, boolean playsOnce) {
        Skeleton skeleton = animation.skeleton();
        Pose first = skeleton.newPose();
        Pose last = skeleton.newPose();
        animation.sample(0, first);
        animation.sample(animation.duration(), last);
        ModelPose start = new ModelPose(skeleton).update(first);
        ModelPose end = new ModelPose(skeleton).update(last);
        var counted = new Vector3f(1, playsOnce ? 0 : 1, 1);
        Travel furthest = NONE;
        float most = LEAST;
        int[] carried = carried(skeleton);
        for (int joint = 0; joint < skeleton.jointCount(); joint++) {
            Matrix4x3f parent = end.transform(skeleton.parent(joint), new Matrix4x3f());
            Vector3f own = last.translation(joint, new Vector3f()).sub(first.translation(joint, new Vector3f()));
            float distance = parent.transformDirection(own).mul(counted).length();
            if (distance > most && 2 * carried[joint] > carried.length) {
                Vector3f model = end.position(joint, new Vector3f())
                        .sub(start.position(joint, new Vector3f()))
                        .mul(counted);
                Vector3f local = parent.invert().transformDirection(model, new Vector3f());
                furthest = local.isFinite() ? new Travel(joint, local, model) : furthest;
                most = distance;
            }
        }
        return furthest;
    }

    /** Returns how many joints hang from each. */
    private static int[] carried(Skeleton skeleton) {
        int[] counts = new int[skeleton.jointCount()];
        for (int joint = counts.length - 1; joint >= 0; joint--) {
            counts[joint]++;
            if (skeleton.parent(joint) != Skeleton.NONE) {
                counts[skeleton.parent(joint)] += counts[joint];
            }
        }
        return counts;
    }

    boolean isNone() {
        return model.lengthSquared() == 0;
    }

    /** Takes a share of it out of a pose. Allocates nothing. */
    void takeOutOf(Pose pose, float share, Vector3f scratch) {
        if (!isNone()) {
            pose.setTranslation(joint, pose.translation(joint, scratch).fma(-share, local));
        }
    }

    /** Returns the animation that it was measured on, in place. */
    Animation takenOutOf(Animation source) {
        return isNone() ? source : new InPlace(source, this);
    }

    private record InPlace(Animation source, Travel travel) implements Animation {
        @Override
        public Skeleton skeleton() {
            return source.skeleton();
        }

        @Override
        public float duration() {
            return source.duration();
        }

        @Override
        public void sample(float seconds, Pose into) {
            source.sample(seconds, into);
            travel.takeOutOf(into, Math.max(0, Math.min(1, seconds / duration())), new Vector3f());
        }
    }
}
