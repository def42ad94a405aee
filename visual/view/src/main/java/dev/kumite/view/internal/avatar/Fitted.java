package dev.kumite.view.internal.avatar;

import dev.kumite.anim.Animation;
import dev.kumite.anim.Ik;
import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Retargeter;
import dev.kumite.anim.rig.Rig;
import dev.kumite.anim.rig.Side;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A clip on another body, with hands that meet where the performer's do. Retargeting alone copies angles, with which broad
 * shoulders clap the air and narrow ones cross their wrists. Sampling allocates.
 */
final class Fitted implements Animation {
    /** Wrists within the first of these, in arm lengths, keep their distance; from the second they are left alone. */
    private static final float TOGETHER = 0.3f;

    private static final float APART = 0.8f;

    private final Animation source;
    private final Rig from;
    private final Rig to;
    private final Retargeter retargeter;

    Fitted(Animation source, Rig to) {
        this.source = source;
        this.to = to;
        from = Rig.of(source.skeleton());
        retargeter = Retargeter.between(from, to);
    }

    @Override
    public Skeleton skeleton() {
        return to.skeleton();
    }

    @Override
    public float duration() {
        return source.duration();
    }

    @Override
    public void sample(float seconds, Pose into) {
        Pose performed = from.skeleton().newPose();
        source.sample(seconds, performed);
        retargeter.apply(performed, into);
        var performer = new Arms(from, new ModelPose(from.skeleton()).update(performed));
        float gap = performer.gap().length() / performer.length();
        float weight = Amounts.eased((APART - gap) / (APART - TOGETHER));
        if (weight > 0) {
            var own = new Arms(to, new ModelPose(to.skeleton()).update(into));
            Vector3f shift = performer
                    .gap()
                    .mul(own.length() / performer.length())
                    .sub(own.gap())
                    .mul(weight / 2);
            to.toStandard().transformInverse(shift);
            var ik = new Ik(into, own.joints());
            own.shift(Side.LEFT, shift, ik);
            own.shift(Side.RIGHT, shift.negate(), ik);
        }
    }

    private record Arms(Rig rig, ModelPose joints) {
        /** Returns the way from the right wrist to the left, along the standard axes. */
        Vector3f gap() {
            return rig.toStandard().transform(at(Bone.HAND_L).sub(at(Bone.HAND_R)));
        }

        float length() {
            return at(Bone.LOWERARM_L).distance(at(Bone.UPPERARM_L))
                    + at(Bone.LOWERARM_L).distance(at(Bone.HAND_L));
        }

        void shift(Side side, Vector3fc by, Ik ik) {
            Bone shoulder = side.of(Bone.UPPERARM_L, Bone.UPPERARM_R);
            Bone elbow = side.of(Bone.LOWERARM_L, Bone.LOWERARM_R);
            Bone wrist = side.of(Bone.HAND_L, Bone.HAND_R);
            ik.reach(
                    rig.joint(shoulder),
                    rig.joint(elbow),
                    rig.joint(wrist),
                    at(wrist).add(by),
                    at(elbow).sub(at(shoulder)));
        }

        private Vector3f at(Bone bone) {
            return joints.position(rig.joint(bone), new Vector3f());
        }
    }
}
