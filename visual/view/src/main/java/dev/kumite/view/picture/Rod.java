package dev.kumite.view.picture;

import org.joml.Matrix4fc;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/** One capsule as the camera sees it: a ball swept between two places in the picture. */
final class Rod {
    /** Receives each pixel that a rod covers. */
    interface Pixels {
        /** The normal is right, up and toward the camera. Within the rim, its z is 0. */
        void cover(int at, float depth, Vector3fc normal);
    }

    private static final float SHORTEST = 0.01f;

    private final Surface surface;
    private final Matrix4fc camera;
    private final Vector3f right;
    private final Vector3f up;
    private final float focalLength;

    /** An end: x and y in pixels, z its depth in centimetres, and w its radius in pixels. */
    private final Vector4f from = new Vector4f();

    private final Vector4f to = new Vector4f();
    private final Vector2f stretchAxis = new Vector2f(1, 0);
    private final Vector2f offset = new Vector2f();
    private final Vector3f normal = new Vector3f();
    private float stretch = 1;

    Rod(Surface surface, Matrix4fc camera) {
        this.surface = surface;
        this.camera = camera;
        right = camera.getRow(0, new Vector3f()).normalize();
        up = camera.getRow(1, new Vector3f());
        focalLength = up.length() * surface.height / 2;
        up.normalize();
    }

    /** Sets the ends, each a place with its radius in w. */
    void place(Vector4f start, Vector4f end) {
        project(start, from);
        project(end, to);
    }

    private void project(Vector4f end, Vector4f into) {
        camera.transform(into.set(end.x, end.y, end.z, 1));
        float depth = into.w;
        into.set(
                (1 + into.x / depth) * surface.width / 2,
                (1 - into.y / depth) * surface.height / 2,
                depth,
                end.w * focalLength / depth);
    }

    /** Makes it so many times wider along a unit vector, as far as that shows from the camera. */
    void widen(Vector3fc side, float times) {
        float seen = stretchAxis.set(side.dot(right), -side.dot(up)).lengthSquared();
        stretch = (float) Math.sqrt(Math.max(SHORTEST * SHORTEST, 1 + (times * times - 1) * seen));
        if (seen < SHORTEST) {
            stretchAxis.set(1, 0);
        }
        stretchAxis.normalize();
    }

    /** Visits its pixels, and those of a rim this many centimetres wide. */
    void sweep(float rimCentimetres, Pixels pixels) {
        if (Math.min(from.z, to.z) < Faces.NEAR) {
            return;
        }
        float scale = 2 * focalLength / (from.z + to.z);
        float rim = rimCentimetres * scale;
        float reach = (Math.max(from.w, to.w) + rim) * Math.max(1, stretch);
        Vector2f axis = unstretch(to.x - from.x, to.y - from.y, new Vector2f()).add(SHORTEST, 0);
        float length = Math.max(SHORTEST, axis.length());
        float slope = (to.z - from.z) * scale / length;
        float lean = slope / (float) Math.sqrt(1 + slope * slope);
        int left = (int) Math.max(0, Math.min(from.x, to.x) - reach);
        int top = (int) Math.max(0, Math.min(from.y, to.y) - reach);
        int width = (int) Math.min(surface.width, Math.max(from.x, to.x) + reach + 1);
        int height = (int) Math.min(surface.height, Math.max(from.y, to.y) + reach + 1);
        for (int y = top; y < height; y++) {
            for (int x = left; x < width; x++) {
                unstretch(x - from.x, y - from.y, offset);
                float along = offset.dot(axis) / length;
                float share = unit(along / length);
                float radius = from.w + (to.w - from.w) * share;
                float squared = offset.distanceSquared(axis.x * share, axis.y * share);
                if (squared < (radius + rim) * (radius + rim)) {
                    // Where the rod leans away, the ball that is met first lies toward its nearer end.
                    float rise = (float) Math.sqrt(Math.max(0, radius * radius - squared));
                    share = unit((along - rise * lean) / length);
                    offset.fma(-share, axis);
                    rise = rise == 0
                            ? 0
                            : (float) Math.sqrt(Math.max(SHORTEST, radius * radius - offset.lengthSquared()));
                    normal.set(offset.x, -offset.y, rise).div(Math.max(SHORTEST, radius));
                    pixels.cover(y * surface.width + x, from.z + (to.z - from.z) * share - rise / scale, normal);
                }
            }
        }
    }

    private Vector2f unstretch(float x, float y, Vector2f into) {
        return into.set(x, y).fma(into.dot(stretchAxis) * (1 / stretch - 1), stretchAxis);
    }

    static float unit(float value) {
        return value < 0 ? 0 : value > 1 ? 1 : value;
    }
}
