package dev.kumite.view.picture;

import dev.kumite.view.Triangles;
import org.joml.Matrix4fc;
import org.joml.Vector4f;

/** Fills the scenery's triangles, a row at a time. */
final class Faces {
    /** What triangles are. A shadow has no colour of its own, and darkens the floor alone. */
    enum Kind {
        FLOOR,
        BACKDROP,
        SHADOW
    }

    /** Centimetres from the camera within which nothing is drawn. */
    static final float NEAR = 60;

    // A corner's numbers. Once projected, X and Y are pixels, DEPTH is nearness, and the colour is times the nearness.
    private static final int X = 0;
    private static final int Y = 1;
    private static final int DEPTH = 2;
    private static final int RED = 3;
    private static final int GREEN = 4;
    private static final int BLUE = 5;

    private final Surface surface;
    private final float[][] triangle = new float[3][Triangles.FLOATS];
    private final float[][] polygon = new float[4][Triangles.FLOATS];
    private final float[] left = new float[Triangles.FLOATS];
    private final float[] right = new float[Triangles.FLOATS];
    private final Vector4f point = new Vector4f();

    Faces(Surface surface) {
        this.surface = surface;
    }

    void draw(Triangles triangles, Matrix4fc camera, float light, Kind kind) {
        float[] data = triangles.toArray();
        for (int at = 0; at < data.length; ) {
            for (float[] corner : triangle) {
                camera.transform(point.set(data[at], data[at + 1], data[at + 2], 1));
                corner[X] = point.x;
                corner[Y] = point.y;
                corner[DEPTH] = point.w;
                for (int part = RED; part <= BLUE; part++) {
                    corner[part] = data[at + part] * light;
                }
                at += Triangles.FLOATS;
            }
            fill(clip(), kind);
        }
    }

    /** Cuts off what is behind the near plane, and returns how many corners are left. */
    private int clip() {
        int corners = 0;
        for (int i = 0; i < triangle.length; i++) {
            float[] from = triangle[i];
            float[] to = triangle[(i + 1) % triangle.length];
            if (from[DEPTH] >= NEAR) {
                project(between(from, to, 0, polygon[corners++]));
            }
            if ((from[DEPTH] >= NEAR) != (to[DEPTH] >= NEAR)) {
                project(between(from, to, (NEAR - from[DEPTH]) / (to[DEPTH] - from[DEPTH]), polygon[corners++]));
            }
        }
        return corners;
    }

    private void project(float[] corner) {
        float nearness = 1 / corner[DEPTH];
        corner[X] = (1 + corner[X] * nearness) * surface.width / 2;
        corner[Y] = (1 - corner[Y] * nearness) * surface.height / 2;
        corner[DEPTH] = nearness;
        for (int part = RED; part <= BLUE; part++) {
            corner[part] *= nearness;
        }
    }

    private void fill(int corners, Kind kind) {
        float top = surface.height;
        float bottom = 0;
        for (int i = 0; i < corners; i++) {
            top = Math.min(top, polygon[i][Y]);
            bottom = Math.max(bottom, polygon[i][Y]);
        }
        for (int y = (int) Math.max(0, top); y < Math.min(surface.height, bottom); y++) {
            int crossings = 0;
            for (int i = 0; i < corners; i++) {
                // Each edge is taken from its upper end, so that neighbours agree on it and leave no crack.
                float[] one = polygon[i];
                float[] other = polygon[(i + 1) % corners];
                float[] upper = one[Y] < other[Y] ? one : other;
                float[] lower = one[Y] < other[Y] ? other : one;
                if (upper[Y] <= y && y < lower[Y]) {
                    between(upper, lower, (y - upper[Y]) / (lower[Y] - upper[Y]), crossings++ == 0 ? left : right);
                }
            }
            if (crossings > 1) {
                fillRow(y, left[X] < right[X] ? left : right, left[X] < right[X] ? right : left, kind);
            }
        }
    }

    private void fillRow(int y, float[] from, float[] to, Kind kind) {
        int end = (int) Math.min(surface.width, Math.ceil(to[X]));
        float perPixel = 1 / (to[X] - from[X]);
        for (int x = (int) Math.max(0, Math.ceil(from[X])); x < end; x++) {
            float share = (x - from[X]) * perPixel;
            float nearness = from[DEPTH] + (to[DEPTH] - from[DEPTH]) * share;
            int at = y * surface.width + x;
            if (kind == Kind.SHADOW) {
                surface.darken(at);
            } else if (nearness >= surface.nearness[at]) {
                float depth = 1 / nearness;
                surface.nearness[at] = nearness;
                surface.litFloor[at] = kind == Kind.FLOOR;
                surface.colours[at] = Surface.rgb(
                        (from[RED] + (to[RED] - from[RED]) * share) * depth,
                        (from[GREEN] + (to[GREEN] - from[GREEN]) * share) * depth,
                        (from[BLUE] + (to[BLUE] - from[BLUE]) * share) * depth);
            }
        }
    }

    private static float[] between(float[] from, float[] to, float share, float[] into) {
        for (int i = 0; i < into.length; i++) {
            into[i] = from[i] + (to[i] - from[i]) * share;
        }
        return into;
    }
}
