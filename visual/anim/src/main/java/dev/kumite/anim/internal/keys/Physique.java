package dev.kumite.anim.internal.keys;

import dev.kumite.anim.Ik;
import dev.kumite.anim.JointMask;
import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Pose;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Retargeter;
import dev.kumite.anim.rig.Rig;
import dev.kumite.anim.rig.Side;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;

/** What a rig measures against the base body, and the poses that solving starts from. */
final class Physique {
    static final float BASE_ARM_CM = 57;
    static final float BASE_LEG_CM = 86;
    private static final float BASE_HIP_WIDTH_CM = 20;

    /** How far the pelvis is above the ankles when the hips' dial is at 0. */
    private static final float BASE_HIPS_OVER_ANKLE_CM = -12;

    /** Limbs start a little bent, which tells IK which way they hinge. */
    private static final float HINGE_RADIANS = 0.4f;

    final Rig rig;
    final Pose open;
    final Pose fists;
    final JointMask leftHand;
    final JointMask rightHand;

    /** The rig's units in one of an author's centimetres. */
    final float arm;

    final float leg;
    final float width;
    final float ankleHeight;
    final float hipsOffset;
    private final Map<Bone, Quaternionfc> upright = new EnumMap<>(Bone.class);
    private final ModelPose uprightJoints;

    Physique(Rig rig) {
        this.rig = rig;
        Rig base = BodyType.BASE.rig();
        Pose straight = retargeted(base.skeleton().newPose());
        uprightJoints = new ModelPose(rig.skeleton()).update(straight);
        var reader = new Ik(straight, uprightJoints);
        for (Bone bone : Bone.values()) {
            upright.put(
                    bone, reader.rotation(rig.joint(bone), new Quaternionf()).premul(rig.toStandard()));
        }
        open = retargeted(hinged(base, 0.15f));
        fists = retargeted(hinged(base, 1.45f));
        leftHand = hand(Side.LEFT);
        rightHand = hand(Side.RIGHT);
        arm = length(Bone.UPPERARM_L, Bone.LOWERARM_L, Bone.HAND_L) / BASE_ARM_CM;
        leg = length(Bone.THIGH_L, Bone.CALF_L, Bone.FOOT_L) / BASE_LEG_CM;
        width = Math.max(leg, at(Bone.THIGH_L).distance(at(Bone.THIGH_R)) / BASE_HIP_WIDTH_CM);
        ankleHeight = at(Bone.FOOT_L).y;
        hipsOffset = ankleHeight + BASE_HIPS_OVER_ANKLE_CM * leg + at(Bone.PELVIS).y - at(Bone.THIGH_L).y;
    }

    /** Returns a bone's rotation in the T pose, along the standard axes. */
    Quaternionfc uprightRotation(Bone bone) {
        return Objects.requireNonNull(upright.get(bone));
    }

    private JointMask hand(Side side) {
        return JointMask.under(rig.skeleton(), List.of()).with(rig.joint(side.of(Bone.HAND_L, Bone.HAND_R)), 1);
    }

    private Pose retargeted(Pose ofBase) {
        Pose pose = rig.skeleton().newPose();
        Retargeter.between(BodyType.BASE.rig(), rig).apply(ofBase, pose);
        return pose;
    }

    private static Pose hinged(Rig base, float curlRadians) {
        Pose pose = base.skeleton().newPose();
        for (Side side : Side.values()) {
            pose.setRotation(
                    base.joint(side.of(Bone.LOWERARM_L, Bone.LOWERARM_R)),
                    new Quaternionf().rotationY(-side.sign() * HINGE_RADIANS));
            pose.setRotation(base.joint(side.of(Bone.CALF_L, Bone.CALF_R)), new Quaternionf().rotationX(HINGE_RADIANS));
            int hand = base.joint(side.of(Bone.HAND_L, Bone.HAND_R));
            for (int joint = hand + 1; base.skeleton().isUnder(joint, hand); joint++) {
                float curl = curlRadians * side.sign();
                boolean thumb = base.skeleton().names().get(joint).startsWith("thumb");
                pose.setRotation(
                        joint,
                        thumb
                                ? new Quaternionf()
                                        .rotationY(joint == hand + 1 ? 0 : 0.55f * curl)
                                        .rotateX(joint == hand + 1 ? 0.55f * curlRadians : 0)
                                        .rotateZ(-0.15f * curl)
                                : new Quaternionf().rotationZ(-curl));
            }
        }
        return pose;
    }

    private float length(Bone root, Bone middle, Bone end) {
        return at(root).distance(at(middle)) + at(middle).distance(at(end));
    }

    private Vector3f at(Bone bone) {
        return rig.toStandard().transform(uprightJoints.position(rig.joint(bone), new Vector3f()));
    }
}
