package dev.kumite.anim.cloth;

import org.joml.Matrix3f;
import org.joml.Matrix4x3fc;
import org.joml.Vector3f;

/** Follows where a model is in the world, and tells travelling and turning from jumps that cloth should not feel. */
final class Place {
    private static final float TELEPORT_METRES = 0.3f;
    private static final float TELEPORT_METRES_A_SECOND = 20;

    /** The trace of a turn by 60 degrees. A greater turn in one frame has a smaller trace, as has any mirroring. */
    private static final float SNAP_TRACE = 2;

    /** From the model's space to metres along the world's axes, and back. */
    final Matrix3f axes = new Matrix3f();

    final Matrix3f toModel = new Matrix3f();

    /** From the last frame's axes to this one's. */
    final Matrix3f turn = new Matrix3f();

    /** The origin's velocity, in metres a second. */
    final Vector3f travel = new Vector3f();

    private final float metresAUnit;
    private final Vector3f origin = new Vector3f();
    private final Vector3f moved = new Vector3f();
    private float metresAWorldUnit;

    Place(float metresAUnit) {
        this.metresAUnit = metresAUnit;
    }

    /** Takes this frame's transform, and returns whether it is one that a model can have. */
    boolean follow(Matrix4x3fc toWorld, float seconds) {
        metresAWorldUnit = metresAUnit / (float) Math.cbrt(Math.abs(toWorld.determinant()));
        axes.set(toWorld).scale(metresAWorldUnit).mul(toModel, turn);
        axes.invert(toModel);
        toWorld.getTranslation(moved).sub(origin).mul(metresAWorldUnit);
        toWorld.getTranslation(origin);
        if (seconds > 0 && moved.length() < TELEPORT_METRES + TELEPORT_METRES_A_SECOND * seconds) {
            moved.div(seconds, travel);
        }
        return origin.isFinite() && toModel.isFinite();
    }

    /** Returns whether the model has just been mirrored, or turned further than anything turns in a frame. */
    boolean snapped() {
        return turn.m00 + turn.m11 + turn.m22 < SNAP_TRACE;
    }

    /** Returns how many metres a height in the world is over the origin. */
    float over(float worldY) {
        float metres = (worldY - origin.y) * metresAWorldUnit;
        return metres > -Stance.FURTHEST_METRES ? Math.min(metres, Stance.FURTHEST_METRES) : -Stance.FURTHEST_METRES;
    }
}
