package dev.kumite.view.internal.avatar;

import dev.kumite.anim.Ik;
import dev.kumite.anim.ModelPose;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Side;
import dev.kumite.view.PosedModel;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Vector3f;

/** Keeps both feet where they were put down, whatever plays, and lowers the hips as far as that needs. */
final class Feet {
    /** On the base body, as are the lengths below, in metres. */
    private static final float MAX_DROP = 0.07f;

    /** A foot that is further than this from its place in the clip steps there, if the other is down: at rest, and moving. */
    private static final float RESTING_ERROR = 0.045f;

    private static final float MOVING_ERROR = 0.12f;

    /** Past this it steps even if the other is up. */
    private static final float MAX_ERROR = 0.4f;

    /** Feet stay on the floor under a seat that is this much too high, and dangle from a higher one. */
    private static final float STRETCH = 0.06f;

    private static final float RECOVERY_SECONDS = 0.1f;
    private static final float UNSEEN_DROP = 1e-4f;

    private final ModelPose joints;
    private final Stature stature;
    private final Ik ik;
    private final Foot left;
    private final Foot right;
    private final Matrix4x3f toModel = new Matrix4x3f();
    private final Vector3f point = new Vector3f();
    private float drop;

    Feet(PosedModel shown, Stature stature) {
        this.stature = stature;
        joints = shown.joints();
        ik = new Ik(shown.pose(), joints);
        left = new Foot(Side.LEFT, stature, joints, ik);
        right = new Foot(Side.RIGHT, stature, joints, ik);
    }

    void snap() {
        left.snap();
        right.snap();
        drop = 0;
    }

    /** Bends the shown pose. The rise is how far a seat lifts the hips, in metres. */
    void plant(float seconds, Matrix4x3fc toWorld, Course course, float rise) {
        float scale = stature.legScale;
        float dangle = Math.max(0, rise - STRETCH * scale);
        left.read(seconds, toWorld, course.position.y, dangle);
        right.read(seconds, toWorld, course.position.y, dangle);
        float tolerance = (course.isStill() ? RESTING_ERROR : MOVING_ERROR) * scale;
        Foot worse = left.error() >= right.error() ? left : right;
        if (left.isPlanted() && right.isPlanted() && worse.error() > tolerance) {
            worse.step(seconds);
        }
        float needed = Math.max(settle(left, seconds, rise), settle(right, seconds, rise));
        drop = Math.max(needed, drop * (1 - Amounts.share(seconds, RECOVERY_SECONDS)));

        toWorld.invert(toModel);
        boolean shifts = Math.abs(rise - drop) > UNSEEN_DROP;
        if (shifts) {
            int pelvis = stature.rig.joint(Bone.PELVIS);
            toWorld.transformPosition(joints.position(pelvis, point)).add(0, rise - drop, 0);
            ik.place(pelvis, toModel.transformPosition(point));
        }
        left.bend(toModel, shifts);
        right.bend(toModel, shifts);
    }

    /** Returns how far the hips must drop for a foot, starting before it lands. One that would need too much is picked up instead. */
    private float settle(Foot foot, float seconds, float rise) {
        float most = MAX_DROP * stature.legScale;
        if (foot.isPlanted() && (foot.shortfall(rise) > most || foot.error() > MAX_ERROR * stature.legScale)) {
            foot.step(seconds);
        }
        foot.advance(seconds);
        return Math.max(0, Math.min(most, foot.shortfall(rise))) * (foot.isPlanted() ? 1 : foot.nearness());
    }
}
