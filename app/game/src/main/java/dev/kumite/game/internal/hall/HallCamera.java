package dev.kumite.game.internal.hall;

import static dev.kumite.game.internal.hall.Quarter.CM;

import org.joml.FrustumIntersection;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Follows the player from the front and above. It never turns, so up on the stick is always away. Takes metres, and
 * allocates nothing.
 */
public final class HallCamera {
    private static final float FIELD_RADIANS = 0.66f;
    private static final float BEHIND = 8.2f;
    private static final float ABOVE = 3.6f;
    private static final float FOCUS_HEIGHT = 1.65f;
    private static final float NEAREST_CM = 150;
    private static final float FURTHEST_CM = 60_000;

    /** The share of the way to the player that it goes in a tick. */
    private static final float EAGERNESS = 0.09f;

    /** It stops this far short of the sides and the front, where there is little to see. */
    private static final float SIDE_MARGIN = 3.5f;

    private static final float FRONT_MARGIN = 1;

    /** A ball of this radius about the chest holds any body. */
    private static final float BODY_REACH = 1.5f;

    private final Vector3f focus = new Vector3f();
    private final Vector3f goal = new Vector3f();
    private final Matrix4f matrix = new Matrix4f();
    private final FrustumIntersection frustum = new FrustumIntersection();
    private float aspect = 16 / 9f;

    /** Starts on the middle of a room. */
    public HallCamera() {
        aim();
    }

    /** Moves for one tick, or with {@code cut} all the way. */
    public void follow(Vector3fc player, Quarter room, boolean cut) {
        float side = room.halfWidth - SIDE_MARGIN;
        goal.set(Math.max(-side, Math.min(side, player.x())), 0, Math.min(room.halfDepth - FRONT_MARGIN, player.z()));
        focus.lerp(goal, cut ? 1 : EAGERNESS);
        aim();
    }

    /** Sets the picture's width over its height, and returns the view and projection, from centimetres. */
    public Matrix4fc viewProjection(float widthOverHeight) {
        aspect = widthOverHeight;
        aim();
        return matrix;
    }

    private void aim() {
        float x = focus.x * CM;
        matrix.setPerspective(FIELD_RADIANS, aspect, NEAREST_CM, FURTHEST_CM)
                .lookAt(x, ABOVE * CM, (focus.z + BEHIND) * CM, x, FOCUS_HEIGHT * CM, focus.z * CM, 0, 1, 0);
        frustum.set(matrix);
    }

    /** Returns whether any of a body that stands at a place can be in the picture. */
    public boolean sees(Vector3fc feet) {
        return frustum.testSphere(feet.x() * CM, (feet.y() + 1) * CM, feet.z() * CM, BODY_REACH * CM);
    }

    /** Turns a place into shares of the picture from its top left, and returns whether it is in the picture. */
    public boolean project(Vector3f place) {
        boolean seen = frustum.testPoint(place.mul(CM));
        matrix.transformProject(place);
        place.set((1 + place.x) / 2, (1 - place.y) / 2, 0);
        return seen;
    }
}
