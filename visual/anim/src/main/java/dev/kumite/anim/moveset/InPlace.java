package dev.kumite.anim.moveset;

import dev.kumite.anim.Animation;
import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** An animation less its steady travel, with its sway left in. The game moves the character, so the clip must not. */
final class InPlace implements Animation {
    private final Animation source;
    private final int joint;
    private final Vector3f travel;

    private InPlace(Animation source, int joint, Vector3f travel) {
        this.source = source;
        this.joint = joint;
        this.travel = travel;
    }

    /** Stills the first joint that carries most of the body and ends away from where it began, if there is one. */
    static Animation of(Animation source) {
        Skeleton skeleton = source.skeleton();
        Pose first = skeleton.newPose();
        Pose last = skeleton.newPose();
        source.sample(0, first);
        source.sample(source.duration(), last);
        for (int joint = 0; joint < skeleton.jointCount(); joint++) {
            Vector3f travel = last.translation(joint, new Vector3f()).sub(first.translation(joint, new Vector3f()));
            if (travel.length() > 1e-4f && carriesMost(skeleton, joint)) {
                return new InPlace(source, joint, travel);
            }
        }
        return source;
    }

    private static boolean carriesMost(Skeleton skeleton, int joint) {
        long carried = IntStream.range(joint, skeleton.jointCount())
                .filter(other -> skeleton.isUnder(other, joint))
                .count();
        return 2 * carried > skeleton.jointCount();
    }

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
        float share = Math.max(0, Math.min(1, seconds / duration()));
        into.setTranslation(joint, into.translation(joint, new Vector3f()).fma(-share, travel));
    }
}
