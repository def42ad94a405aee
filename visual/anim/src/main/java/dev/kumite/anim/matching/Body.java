package dev.kumite.anim.matching;

import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Rig;
import org.joml.Vector3f;

/**
 * Reads a rig in the space in which everything here is measured: y up, z ahead, x to the left, and in metres on a body of the base
 * type's size. Immutable.
 */
final class Body {
    static final int FEET = 2;

    /** The joints of a leg, and how high the last two are when it stands on the floor. A rig with no ball has its ankle for one. */
    record Leg(int hip, int knee, int ankle, int ball, float ankleHeight, float ballHeight) {
        /** Returns how far off the floor a foot is. */
        float clearance(Vector3f ankleAt, Vector3f ballAt) {
            return Math.min(ankleAt.y - ankleHeight, ballAt.y - ballHeight);
        }
    }

    final Rig rig;
    final int pelvis;

    /** How long one of the skeleton's units is in this space. */
    final float unit;

    /** How far the rest pose must rise to stand on the floor. It is 0 for most rigs, but a capture's rests about its hips. */
    final float sunk;

    private final Leg[] legs;

    Body(Rig rig) {
        this.rig = rig;
        pelvis = rig.joint(Bone.PELVIS);
        unit = BodyType.BASE.rig().hipHeight() / rig.hipHeight();
        sunk = rig.hipHeight() * unit - position(new ModelPose(rig.skeleton()), pelvis, new Vector3f()).y;
        legs = new Leg[] {
            leg(Bone.THIGH_L, Bone.CALF_L, Bone.FOOT_L, Bone.BALL_L),
            leg(Bone.THIGH_R, Bone.CALF_R, Bone.FOOT_R, Bone.BALL_R)
        };
    }

    /** Returns the left leg for 0, and the right for 1. */
    Leg leg(int foot) {
        return legs[foot];
    }

    Vector3f position(ModelPose model, int joint, Vector3f into) {
        return rig.toStandard().transform(model.position(joint, into)).mul(unit);
    }

    /** Changes a point or a direction into the model's own axes and units. */
    Vector3f toModel(Vector3f vector) {
        return rig.toStandard().transformInverse(vector.div(unit));
    }

    private Leg leg(Bone hip, Bone knee, Bone foot, Bone toes) {
        var rest = new ModelPose(rig.skeleton());
        int ankle = rig.joint(foot);
        int ball = rig.joint(toes) == Skeleton.NONE ? ankle : rig.joint(toes);
        return new Leg(
                rig.joint(hip),
                rig.joint(knee),
                ankle,
                ball,
                position(rest, ankle, new Vector3f()).y + sunk,
                position(rest, ball, new Vector3f()).y + sunk);
    }
}
