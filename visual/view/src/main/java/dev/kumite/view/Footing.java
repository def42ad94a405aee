package dev.kumite.view;

import dev.kumite.anim.ModelPose;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Side;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Where one ankle belongs, in the fighter's own space, and where it was when the last clip gave way. */
final class Footing {
    private static final float STEP_LIFT_SHARE = 0.3f;
    private static final float MAX_STEP_LIFT_CM = 6;
    private static final float MAX_SQUAT_CM = 14;

    final Side side;
    final Bone bone;
    final Vector3f ankle = new Vector3f();
    private final Bone ball;
    private final Proportions size;
    private final Vector3f left = new Vector3f();
    private final Vector3f point = new Vector3f();

    Footing(Side side, Proportions size) {
        this.side = side;
        this.size = size;
        bone = side.of(Bone.FOOT_L, Bone.FOOT_R);
        ball = side.of(Bone.BALL_L, Bone.BALL_R);
    }

    /** Notes the ankle as it is shown, for the next clip to step from. */
    void leave(ModelPose shown) {
        size.find(shown, bone, left);
    }

    /** Keeps the place that it left still on the stage while the body goes on. */
    void stayBehind(Vector3fc step) {
        left.sub(step.x(), 0, step.z());
    }

    /** Goes back a share of the way to the place that it left, in an arc. */
    void linger(float share) {
        float apart = Vector3f.length(ankle.x - left.x, 0, ankle.z - left.z);
        ankle.lerp(left, share);
        keepAbove(Math.min(MAX_STEP_LIFT_CM, apart * STEP_LIFT_SHARE) * (float) Math.sqrt(4 * share * (1 - share)));
    }

    /** Keeps the sole at least this far above the body's feet. */
    void keepAbove(float heightCm) {
        ankle.y = Math.max(ankle.y, size.ankleCm + heightCm);
    }

    /** Keeps the sole, and toes that point down, out of a floor that is this far above the body's feet. */
    void clearFloor(ModelPose joints, float floorCm) {
        keepAbove(floorCm);
        if (size.has(ball)) {
            float drop = size.find(joints, bone, point).y - size.find(joints, ball, point).y;
            ankle.y = Math.max(ankle.y, floorCm + drop);
        }
    }

    /** Returns how much lower the hips must be, once shifted, for a foot on or near the floor to reach its place. */
    float squat(ModelPose joints, Vector3fc shift) {
        return Math.min(shortfall(joints, shift), MAX_SQUAT_CM);
    }

    /** Lifts a foot on the floor that the leg still cannot reach, so that it is not dragged along. */
    void rise(ModelPose joints, Vector3fc shift) {
        ankle.y += Math.min(shortfall(joints, shift), MAX_SQUAT_CM);
    }

    private float shortfall(ModelPose joints, Vector3fc shift) {
        size.find(joints, side.of(Bone.THIGH_L, Bone.THIGH_R), point).add(shift).sub(ankle);
        float tall = (float) Math.sqrt(Math.max(0, size.legCm * size.legCm - point.x * point.x - point.z * point.z));
        float planted = Ease.unit(1 - (ankle.y - size.ankleCm - 1) / MAX_STEP_LIFT_CM);
        return Math.max(0, point.y - tall) * planted;
    }
}
