package dev.kumite.view;

import dev.kumite.fight.Body;
import dev.kumite.fight.Match;
import java.util.List;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A perspective camera that keeps every fighter in the picture, whatever the window's shape. */
public final class MatchCamera {
    private static final float FIELD_OF_VIEW = Ease.radians(32);
    private static final float TAN_HALF_VIEW = (float) Math.tan(FIELD_OF_VIEW / 2);
    private static final float NEAR = 60;
    private static final float FAR = 60_000;
    private static final float SIDE_MARGIN = 125;

    /** Room for the HUD, above the highest head and under the feet. */
    private static final float HEAD_ROOM = 85;

    private static final float FOOT_ROOM = 48;
    private static final float LOWEST_TOP = 285;
    private static final float EASE = 0.14f;

    private final Match match;
    private final Ground ground;
    private final Vector3f side = new Vector3f(1, 0, 0);
    private final Vector3f centre = new Vector3f();
    private final Vector3f extent = new Vector3f();
    private final Vector3f low = new Vector3f();
    private final Vector3f high = new Vector3f();
    private final Vector3f point = new Vector3f();
    private final Vector3f eye = new Vector3f();
    private final Matrix4f matrix = new Matrix4f();
    private float shake;
    private boolean mirrored;

    MatchCamera(Match match, Ground ground) {
        this.match = match;
        this.ground = ground;
    }

    /** Returns the projection times the view, for a picture of this width over height. The matrix is reused. */
    public Matrix4fc viewProjection(float aspect) {
        float pitch = Ease.radians(ground.kind().pitch);
        float halfHeight = extent.y + extent.z * Ease.sin(pitch);
        float distance = Math.max(extent.x / aspect, halfHeight) / TAN_HALF_VIEW + extent.z * Ease.cos(pitch);
        Vector3f target = point.set(centre).add(0, shake, 0);
        if (ground.kind() == Ground.Kind.LINE && ground.walled()) {
            // Stopping short of the wall shows a cornered fighter that it is cornered.
            float limit = Math.max(0, ground.halfWidth() + SIDE_MARGIN - distance * TAN_HALF_VIEW * aspect);
            target.x = Ease.clamp(target.x, -limit, limit);
        }
        eye.set(-side.z * Ease.cos(pitch), Ease.sin(pitch), side.x * Ease.cos(pitch))
                .mul(distance)
                .add(target);
        return matrix.setPerspective(FIELD_OF_VIEW, aspect, NEAR, FAR)
                .scale(mirrored ? -1 : 1, 1, 1)
                .lookAt(eye.x, eye.y, eye.z, target.x, target.y, target.z, 0, 1, 0);
    }

    /** Returns where the camera stood for the last {@link #viewProjection}. */
    public Vector3fc eye() {
        return eye;
    }

    /** Returns the unit vector along the floor that points to the picture's right, before any mirroring. */
    public Vector3fc side() {
        return side;
    }

    /** Returns whether left and right are swapped, which also reverses the winding of every triangle. */
    public boolean isMirrored() {
        return mirrored;
    }

    /** Swaps the picture's left and right, or stops doing so. Whoever plays by it needs a mirrored stick too. */
    public void setMirrored(boolean swapped) {
        mirrored = swapped;
    }

    void steady() {
        shake = 0;
    }

    void reset() {
        shake = 0;
        side.set(1, 0, 0);
        follow(true);
    }

    void jolt(float centimetres) {
        shake = Math.max(Math.abs(shake), centimetres);
    }

    /** Moves toward the fighters; with {@code cut}, all the way. */
    void follow(boolean cut) {
        float ease = cut ? 1 : EASE;
        shake *= -0.78f;
        float turn = point.set(match.sideX(), 0, -match.sideZ()).lengthSquared() == 0
                ? 0
                : side.angleSigned(point.x, 0, point.z, 0, 1, 0);
        side.rotateY(turn * ease).normalize();
        if (measure()) {
            Vector3f middle = low.lerp(high, 0.5f, point);
            middle.set(middle.x * side.x - middle.z * side.z, middle.y, middle.x * side.z + middle.z * side.x);
            centre.lerp(middle, cut ? 1 : EASE * 1.5f);
            extent.lerp(high.sub(low).mul(0.5f), cut ? 1 : EASE * 1.5f);
        }
    }

    /** Bounds the fighters in the camera's terms: across, up, and toward it. Returns whether any is on the stage. */
    private boolean measure() {
        low.set(Float.MAX_VALUE, -FOOT_ROOM, Float.MAX_VALUE);
        high.set(-Float.MAX_VALUE, LOWEST_TOP, -Float.MAX_VALUE);
        List<Body> bodies = match.bodies();
        for (int i = 0; i < bodies.size(); i++) {
            Body body = bodies.get(i);
            if (body.onStage()) {
                float x = Ease.centimetres(body.x());
                float z = -Ease.centimetres(body.z());
                float top = Ease.centimetres(body.y() + body.fighter().height()) + HEAD_ROOM;
                point.set(x * side.x + z * side.z, top, z * side.x - x * side.z);
                low.min(point);
                high.max(point);
            }
        }
        boolean any = low.x <= high.x;
        low.x -= SIDE_MARGIN;
        high.x += SIDE_MARGIN;
        return any;
    }
}
