package dev.kumite.view.internal.avatar;

import dev.kumite.anim.Ik;
import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Side;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Quaternionf;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * One foot, as an offset and a twist from where the clip has it. On the floor they grow so that its lowest point stays put, and
 * in the air they die away. Contact is read from the sole's height, so any clip will do. It works in the world's metres.
 */
final class Foot {
    /** A sole that is lower than this is on the floor. */
    private static final float CONTACT_HEIGHT = 0.007f;

    /** On the base body, as are the lengths below. A sole that is lower than this is about to land. */
    private static final float NEAR_HEIGHT = 0.06f;

    private static final float HEEL_BEHIND = 0.05f;
    private static final float BALL_AHEAD = 0.14f;
    private static final float STEP_HEIGHT = 0.05f;
    private static final float STEP_SECONDS = 0.22f;

    /** How quickly an offset dies away in the air, as a critically damped spring's radians a second. */
    private static final float STIFFNESS = 28;

    /** A leg is never pulled quite straight, where its knee would snap. */
    private static final float REACH = 0.998f;

    private static final float UNSEEN = 3e-4f;

    /** A point of the sole. */
    private static final class Spot {
        final Vector3fc own;
        final float restHeight;
        final Vector3f played = new Vector3f();
        final Vector3f shown = new Vector3f();
        float height;

        Spot(Vector3f atRest, Matrix4x3fc intoFoot) {
            restHeight = atRest.y;
            own = intoFoot.transformPosition(atRest);
        }

        void read(Matrix4x3fc foot, float floor) {
            height = foot.transformPosition(own, played).y - floor - restHeight;
        }
    }

    private final ModelPose joints;
    private final Ik ik;
    private final int hipJoint;
    private final int kneeJoint;
    private final int ankleJoint;
    private final float scale;
    private final float legLength;
    private final Spot heel;
    private final Spot ball;
    private final Vector3fc ownLeft;
    private final Matrix4x3f own = new Matrix4x3f();
    private final Matrix4x3f frame = new Matrix4x3f();
    private final Quaternionf rotation = new Quaternionf();
    private final Vector3f hip = new Vector3f();
    private final Vector3f ankle = new Vector3f();
    private final Vector3f point = new Vector3f();
    private final Vector3f pole = new Vector3f();
    private final Vector3f up = new Vector3f();

    /** Metres along x, radians about y, and metres along z. */
    private final Vector3f offset = new Vector3f();

    private final Vector3f offsetRate = new Vector3f();
    private float playedYaw;
    private float shownYaw;
    private float lift;
    private float stepLeft;
    private boolean planted;

    Foot(Side side, Stature stature, ModelPose joints, Ik ik) {
        this.joints = joints;
        this.ik = ik;
        Bone thigh = side.of(Bone.THIGH_L, Bone.THIGH_R);
        Bone calf = side.of(Bone.CALF_L, Bone.CALF_R);
        Bone foot = side.of(Bone.FOOT_L, Bone.FOOT_R);
        Bone toes = side.of(Bone.BALL_L, Bone.BALL_R);
        hipJoint = stature.rig.joint(thigh);
        kneeJoint = stature.rig.joint(calf);
        ankleJoint = stature.rig.joint(foot);
        scale = stature.legScale;
        Vector3f knee = stature.atRest(calf);
        Vector3f rest = stature.atRest(foot);
        legLength = REACH * (knee.distance(stature.atRest(thigh)) + knee.distance(rest));
        Matrix4x3f intoFoot = stature.into(foot);
        heel = new Spot(new Vector3f(rest.x, 0, rest.z - HEEL_BEHIND * scale), intoFoot);
        ball = new Spot(
                stature.rig.joint(toes) == Skeleton.NONE
                        ? new Vector3f(rest.x, 0, rest.z + BALL_AHEAD * scale)
                        : stature.atRest(toes),
                intoFoot);
        ownLeft = intoFoot.transformDirection(new Vector3f(1, 0, 0));
    }

    void snap() {
        planted = false;
        stepLeft = 0;
        offset.zero();
        offsetRate.zero();
    }

    /** Finds where the clip has it, and holds it back if it was on the floor and still is. */
    void read(float seconds, Matrix4x3fc toWorld, float floor, float raised) {
        toWorld.transformPosition(joints.position(hipJoint, hip));
        toWorld.mul(joints.transform(ankleJoint, own), frame).getTranslation(ankle);
        heel.read(frame, floor);
        ball.read(frame, floor);
        frame.transformDirection(ownLeft, point);
        playedYaw = (float) Math.atan2(-point.z, point.x);
        Spot lowest = heel.height < ball.height ? heel : ball;
        stepLeft = Math.max(0, stepLeft - seconds);
        lift = Math.max(0, -lowest.height) + raised + stepHeight();
        boolean down = stepLeft < STEP_SECONDS / 2 && lowest.height + lift < CONTACT_HEIGHT;
        if (down && planted) {
            offset.set(0, Amounts.shortWay(shownYaw - playedYaw), 0);
            moved(lowest.played, point);
            offset.add(lowest.shown.x - point.x, 0, lowest.shown.z - point.z);
        }
        if (error() > legLength) { // The body has been put somewhere else, and no leg stretches after it.
            snap();
        }
        planted = down;
    }

    boolean isPlanted() {
        return planted;
    }

    /** Returns 1 on the floor, and less and less as it rises. */
    float nearness() {
        return Amounts.eased(1 - (Math.min(heel.height, ball.height) + lift) / (NEAR_HEIGHT * scale));
    }

    /** Returns about how far its toes are from where the clip has them. */
    float error() {
        return Vector3f.length(offset.x, offset.y * BALL_AHEAD * scale, offset.z);
    }

    /** Returns how far the hip, once raised, must come down for the leg to reach. */
    float shortfall(float rise) {
        float across = Vector3f.lengthSquared(ankle.x + offset.x - hip.x, 0, ankle.z + offset.z - hip.z);
        return hip.y + rise - ankle.y - lift - (float) Math.sqrt(Math.max(0, legLength * legLength - across));
    }

    /** Picks it up, to put it down where the clip has it. */
    void step(float seconds) {
        lift -= stepHeight();
        stepLeft = Math.max(STEP_SECONDS / 2, STEP_SECONDS - seconds);
        lift += stepHeight();
        planted = false;
    }

    private float stepHeight() {
        return STEP_HEIGHT * scale * (float) Math.sin(Math.PI * stepLeft / STEP_SECONDS);
    }

    void advance(float seconds) {
        if (planted) {
            offsetRate.zero();
        } else {
            float decay = (float) Math.exp(-STIFFNESS * seconds);
            offsetRate.fma(STIFFNESS, offset, point);
            offset.fma(seconds, point).mul(decay);
            offsetRate.fma(-STIFFNESS * seconds, point).mul(decay);
        }
        moved(heel.played, heel.shown);
        moved(ball.played, ball.shown);
        shownYaw = playedYaw + offset.y;
    }

    /** Bends the leg to it, if it or the hips have left the clip's place. */
    void bend(Matrix4x3fc toModel, boolean hipsShifted) {
        if (hipsShifted || error() + lift > UNSEEN) {
            toModel.transformDirection(up.set(0, 1, 0)).normalize();
            // The knee goes on pointing as it did, and turns half way with the foot.
            joints.position(kneeJoint, pole)
                    .mul(2)
                    .sub(joints.position(hipJoint, point))
                    .sub(joints.position(ankleJoint, point));
            toModel.transformDirection(frame.transformDirection(ownLeft, point).cross(0, 1, 0));
            pole.fma(BALL_AHEAD * scale, point).rotateAxis(offset.y / 2, up.x, up.y, up.z);
            toModel.transformPosition(point.set(ankle).add(offset.x, lift, offset.z));
            ik.reach(hipJoint, kneeJoint, ankleJoint, point, pole);
            ik.rotate(ankleJoint, rotation.rotationAxis(offset.y, up));
        }
    }

    private void moved(Vector3fc played, Vector3f into) {
        played.sub(ankle, into).rotateY(offset.y).add(ankle).add(offset.x, 0, offset.z);
    }
}
