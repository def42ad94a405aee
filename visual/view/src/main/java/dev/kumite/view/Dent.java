package dev.kumite.view;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A soft-body dent in this frame, in the stage's centimetres. Skin at its centre is moved inward by its depth, and skin
 * further off by less. It reaches twice its radius inward, so that the far side bulges, and 0.8 of it outward, so that a
 * guard stays where it is. It is reused from frame to frame. Allocates nothing. Not thread-safe.
 */
public final class Dent {
    private static final float INWARD_REACH = 2;
    private static final float OUTWARD_REACH = 0.8f;

    final Vector3f centre = new Vector3f();
    final Vector3f inward = new Vector3f();
    float radius;
    float depth;

    private final Vector3f off = new Vector3f();

    Dent() {}

    /** Returns the place struck. */
    public Vector3fc centre() {
        return centre;
    }

    /** Returns the way that the blow goes, as a unit vector. */
    public Vector3fc inward() {
        return inward;
    }

    /** Returns how far the place struck is moved: below 0 as it springs out, and 0 when there is no dent. */
    public float depth() {
        return depth;
    }

    /** Returns how far to each side of the centre anything moves. */
    public float radius() {
        return radius;
    }

    /** Moves a skinned vertex and turns its unit normal, as the game's shader does. */
    public void deform(Vector3f place, Vector3f normal) {
        if (depth == 0) {
            return;
        }
        float along = place.sub(centre, off).div(radius).dot(inward);
        float reach = along > 0 ? INWARD_REACH : OUTWARD_REACH;
        float stretch = 1 / (reach * reach) - 1;
        float inside = 1 - off.lengthSquared() - stretch * along * along;
        if (inside > 0) {
            Vector3f slope = off.fma(stretch * along, inward).mul(-4 * inside * depth / radius);
            normal.fma(-normal.dot(inward) / (1 + slope.dot(inward)), slope).normalize();
            place.fma(inside * inside * depth, inward);
        }
    }
}
