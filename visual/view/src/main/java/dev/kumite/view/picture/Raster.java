package dev.kumite.view.picture;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/** Visits the pixels of one small triangle after another, and knows each corner's share in the pixel being visited. */
final class Raster {
    /** Receives each pixel that a triangle covers. */
    interface Pixels {
        void cover(int at, float nearness);
    }

    /** A triangle with a corner within so many centimetres of the camera is left out. */
    private static final float NEAR = 5;

    /** Pixels this far outside an edge, as a share of the triangle, are in it, so that rounding leaves no crack. */
    private static final float SLACK = -1e-4f;

    private final Surface surface;
    private final int[] corners = new int[3];
    private final Vector4f a = new Vector4f();
    private final Vector4f b = new Vector4f();
    private final Vector4f c = new Vector4f();
    private final Vector3f shares = new Vector3f();
    private float area;

    Raster(Surface surface) {
        this.surface = surface;
    }

    /** Turns a point in clip space into x and y in pixels, nearness in z and depth in w. */
    Vector4f project(Vector4f point) {
        float nearness = 1 / point.w;
        return point.set(
                (1 + point.x * nearness) * surface.width / 2,
                (1 - point.y * nearness) * surface.height / 2,
                nearness,
                point.w);
    }

    /** Takes three projected points, and returns whether they make a triangle that can be seen. */
    boolean set(Vector4f[] points, int first, int second, int third) {
        corners[0] = first;
        corners[1] = second;
        corners[2] = third;
        a.set(points[first]);
        b.set(points[second]);
        c.set(points[third]);
        area = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
        return Math.abs(area) > 1e-4f && Math.min(a.w, Math.min(b.w, c.w)) > NEAR;
    }

    boolean isAnticlockwise() {
        return area < 0;
    }

    void fill(Pixels pixels) {
        int left = (int) Math.max(0, Math.ceil(Math.min(a.x, Math.min(b.x, c.x))));
        int top = (int) Math.max(0, Math.ceil(Math.min(a.y, Math.min(b.y, c.y))));
        int right = (int) Math.min(surface.width - 1, Math.max(a.x, Math.max(b.x, c.x)));
        int bottom = (int) Math.min(surface.height - 1, Math.max(a.y, Math.max(b.y, c.y)));
        float perArea = 1 / area;
        for (int y = top; y <= bottom; y++) {
            for (int x = left; x <= right; x++) {
                float ofB = ((x - a.x) * (c.y - a.y) - (y - a.y) * (c.x - a.x)) * perArea;
                float ofC = ((b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x)) * perArea;
                if (ofB >= SLACK && ofC >= SLACK && 1 - ofB - ofC >= SLACK) {
                    shares.set((1 - ofB - ofC) * a.z, ofB * b.z, ofC * c.z);
                    pixels.cover(y * surface.width + x, shares.x + shares.y + shares.z);
                }
            }
        }
    }

    /** Reads, at the pixel being visited, something that each vertex has. */
    Vector3f mix(Vector3fc[] values, Vector3f into) {
        return values[corners[0]]
                .mul(shares.x, into)
                .fma(shares.y, values[corners[1]])
                .fma(shares.z, values[corners[2]])
                .div(shares.x + shares.y + shares.z);
    }
}
