package dev.kumite.view.internal.prop;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A flat, convex piece of scenery, whose front winds anticlockwise.
 *
 * @param phase where in its movement it starts, in turns. A negative one makes it travel one way and start again, where
 *     others swing to and fro
 */
public record Face(List<Corner> corners, Finish finish, float phase) {
    /** How it takes light. */
    public enum Finish {
        MATT,
        /** Matt, and seen from both sides. */
        CLOTH,
        /** It keeps its colour, as a lamp does, and casts no shadow. */
        BRIGHT,
        /** Bright, and seen through. */
        VEIL
    }

    /** A corner, with the furthest that it moves. */
    public record Corner(Vector3fc place, int colour, float opacity, Vector3fc motion) {
        private static final Vector3fc STILL = new Vector3f();

        /** Makes one that is opaque and still. */
        public Corner(Vector3fc place, int colour) {
            this(place, colour, 1, STILL);
        }
    }

    /** Returns the unit vector out of its front, or zero if it has no area. */
    public Vector3f normal() {
        var sum = new Vector3f();
        Vector3fc first = corners.get(0).place();
        for (int i = 2; i < corners.size(); i++) {
            sum.add(new Vector3f(corners.get(i - 1).place())
                    .sub(first)
                    .cross(new Vector3f(corners.get(i).place()).sub(first)));
        }
        return sum.lengthSquared() == 0 ? sum : sum.normalize();
    }
}
