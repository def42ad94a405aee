package dev.kumite.view;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;

/**
 * An X-ray in this frame, in the stage's centimetres: a round window that faces the camera, in which the body is dark
 * and its bones show. It opens from the place struck and closes there. It is reused from frame to frame. Allocates
 * nothing. Not thread-safe.
 */
public final class XRay {
    final Vector3f centre = new Vector3f();
    float radius;
    float gentleRadius;

    @Nullable
    PosedModel bones;

    XRay() {}

    /** Returns the middle of the window. */
    public Vector3fc centre() {
        return centre;
    }

    /** Returns the radius of the window, which snaps open, or 0 when there is none. */
    public float radius() {
        return radius;
    }

    /** Returns the radius for a player who wants no flashes, which opens and closes slowly. */
    public float gentleRadius() {
        return gentleRadius;
    }

    /** Returns the bones, which are posed while the window is open, or null if this match can never show them. */
    public @Nullable PosedModel bones() {
        return bones;
    }
}
