package dev.kumite.anim.cloth;

import java.util.stream.Stream;
import org.joml.Vector3f;

/** Has the last word on where particles are: within their length of the one above, out of the body and off the floor. */
final class Collider {
    private static final int ROUNDS = 6;
    private static final int MENDING_ROUNDS = 8;

    /** The share by which a seam may be stretched before it is mended. */
    private static final float SEAM_GIVE = 0.06f;

    /** An overlap this small is left alone, so that a particle that was pushed out counts as out. */
    private static final float SLOP_METRES = 2e-4f;

    /** The most that a push is lengthened to slide along the surface that the particle last met. */
    private static final float LONGEST_SLIDE = 5;

    private static final float ESCAPE_METRES = 0.01f;

    private final Weave weave;

    /** The box round each capsule. */
    private final Vector3f[] lows;

    private final Vector3f[] highs;
    private final float thickest;
    private final Vector3f normal = new Vector3f();
    private final Vector3f lastNormal = new Vector3f();
    private final Vector3f trapped = new Vector3f();

    Collider(Weave weave) {
        this.weave = weave;
        lows = Points.of(weave.capsules.length);
        highs = Points.of(weave.capsules.length);
        thickest = Stream.of(weave.pieces).map(Piece::thickness).reduce(0f, Math::max);
    }

    void resolve(Vector3f[] points, Stance body) {
        for (int c = 0; c < lows.length; c++) {
            float margin = weave.capsules[c].radius() + thickest;
            body.froms[c].min(body.tos[c], lows[c]).sub(margin, margin, margin);
            body.froms[c].max(body.tos[c], highs[c]).add(margin, margin, margin);
        }
        for (Piece piece : weave.pieces) {
            place(piece, points, body);
            for (int round = 0; round < MENDING_ROUNDS && mend(piece, points); round++) {
                place(piece, points, body);
            }
        }
    }

    /** Draws together the strands that the body has forced apart, and returns whether there were any. */
    private static boolean mend(Piece piece, Vector3f[] points) {
        boolean any = false;
        for (int s = 0; s < piece.seams().size(); s++) {
            Link seam = piece.seams().get(s);
            if (seam.isStretched(points, SEAM_GIVE)) {
                seam.solve(points);
                any = true;
            }
        }
        return any;
    }

    private void place(Piece piece, Vector3f[] points, Stance body) {
        float floor = body.floor + piece.thickness();
        float lowest = floor;
        for (int i = piece.first(); i < piece.end(); i++) {
            if (weave.particles[i].isPin()) {
                // What is pinned under the floor cannot reach up out of it without being stretched.
                lowest = Math.min(floor, points[i].y);
            } else {
                place(points, i, body, lowest);
            }
        }
    }

    private void place(Vector3f[] points, int i, Stance body, float floor) {
        Vector3f point = points[i];
        lastNormal.zero();
        for (int round = 0; round < ROUNDS; round++) {
            if (round < ROUNDS / 2) {
                Points.tether(point, points[i - 1], weave.particles[i].length());
            }
            if (!pushOut(point, weave.clearances[i], body, floor)) {
                return;
            }
        }
        escape(point, points[i - 1], weave.clearances[i], body, floor);
    }

    /** Frees a particle that is wedged: back along its strand, or failing that straight up, where there is always room. */
    private void escape(Vector3f point, Vector3f above, float[] clearances, Stance body, float floor) {
        trapped.set(point);
        for (int round = 0; pushOut(point, clearances, body, floor); round++) {
            point.set(round < ROUNDS ? trapped.lerp(above, 1f / (ROUNDS - round)) : trapped.add(0, ESCAPE_METRES, 0));
        }
    }

    /** Returns whether it had to move the point. */
    private boolean pushOut(Vector3f point, float[] clearances, Stance body, float floor) {
        boolean moved = false;
        for (int c = 0; c < clearances.length; c++) {
            if (isInBox(point, lows[c], highs[c])) {
                float distance = Points.offSegment(point, body.froms[c], body.tos[c], normal)
                        .length();
                if (distance < clearances[c] - SLOP_METRES) {
                    push(
                            point,
                            distance > SLOP_METRES ? normal.div(distance) : normal.set(0.6f, 0, 0.8f),
                            clearances[c] - distance);
                    moved = true;
                }
            }
        }
        if (point.y < floor - SLOP_METRES) {
            push(point, normal.set(0, 1, 0), floor - point.y);
            moved = true;
        }
        return moved;
    }

    /** In a crease, pushing straight out of one side only leads into the other, so it slides along that side instead. */
    private void push(Vector3f point, Vector3f outward, float depth) {
        float against = Math.min(0, outward.dot(lastNormal));
        float slide = depth / Math.max(1 / LONGEST_SLIDE, 1 - against * against);
        point.fma(slide, outward).fma(-slide * against, lastNormal);
        lastNormal.set(outward);
    }

    private static boolean isInBox(Vector3f point, Vector3f low, Vector3f high) {
        return point.y > low.y
                && point.y < high.y
                && point.x > low.x
                && point.x < high.x
                && point.z > low.z
                && point.z < high.z;
    }
}
