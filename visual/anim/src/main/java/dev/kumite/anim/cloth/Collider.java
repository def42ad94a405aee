package dev.kumite.anim.cloth;

import java.util.Arrays;
import java.util.stream.Stream;
import org.joml.Vector3f;

/** Has the last word on where particles are: within their length of the one above, out of the body and off the floor. */
final class Collider {
    private static final int ROUNDS = 7;

    /** A strand gives a little more each time that its particle is pushed, so that the two come to agree. */
    private static final float GIVE_A_ROUND = 0.012f;

    private static final int MENDING_ROUNDS = 12;

    /** A stride frees a snagged piece by itself and with no jump, so it is given this many steps or frames to do so. */
    private static final int PATIENCE = 30;

    /** A seam is drawn in to so many times its length, again and again until it is under the second figure. */
    private static final float SEAM_GIVE = 1.02f;

    private static final float SEAM_STRAIN = 1.05f;
    private static final float SEAM_SNAG = 1.1f;

    /** An overlap this small is left alone, so that a particle that was pushed out counts as out. */
    private static final float SLOP_METRES = 2e-4f;

    /** The most that a push is lengthened to slide along the surface that the particle last met. */
    private static final float LONGEST_SLIDE = 5;

    /** How far the floor gives way under a body that lies on it. */
    private static final float SINK_METRES = 0.15f;

    private static final float ESCAPE_METRES = 0.01f;

    private final Weave weave;

    /** The box round each capsule. */
    private final Vector3f[] lows;

    private final Vector3f[] highs;

    /** For each piece, how many times in a row its seams could not be mended. */
    private final int[] strains;

    private final float thickest;
    private final Vector3f normal = new Vector3f();
    private final Vector3f lastNormal = new Vector3f();
    private final Vector3f trapped = new Vector3f();
    private final Vector3f free = new Vector3f();
    private final Vector3f onFloor = new Vector3f();

    Collider(Weave weave) {
        this.weave = weave;
        strains = new int[weave.pieces.length];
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
        for (int p = 0; p < strains.length; p++) {
            Piece piece = weave.pieces[p];
            if (strains[p] >= PATIENCE) {
                unsnag(piece, points, body);
            }
            int round = 0;
            do {
                mend(piece, points);
                place(piece, points, body);
            } while (++round < MENDING_ROUNDS && isStrained(piece, points));
            strains[p] = round < MENDING_ROUNDS ? 0 : strains[p] % PATIENCE + 1;
        }
    }

    void forget() {
        Arrays.fill(strains, 0);
    }

    /** Draws together the strands that the body has forced apart. */
    private static void mend(Piece piece, Vector3f[] points) {

        for (int s = 0; s < piece.seams().size(); s++) {
            Link seam = piece.seams().get(s);
            if (seam.isOver(points, SEAM_GIVE)) {
                seam.solve(points, SEAM_GIVE);
            }
        }
    }

    /** A seam that will not close has a limb through it, so the end that has strayed further is brought across. */
    private void unsnag(Piece piece, Vector3f[] points, Stance body) {
        for (int s = 0; s < piece.seams().size(); s++) {
            Link seam = piece.seams().get(s);
            int one = seam.one();
            int other = seam.other();
            if (seam.isOver(points, SEAM_SNAG) && !weave.particles[other].isPin()) {
                boolean strayed = points[one].distanceSquared(body.targets[one])
                        > points[other].distanceSquared(body.targets[other]);
                Points.tether(points[strayed ? one : other], points[strayed ? other : one], seam.length() / 4);
            }
        }
    }

    private static boolean isStrained(Piece piece, Vector3f[] points) {
        for (int s = 0; s < piece.seams().size(); s++) {
            if (piece.seams().get(s).isOver(points, SEAM_STRAIN)) {
                return true;
            }
        }
        return false;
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
            Points.tether(point, points[i - 1], weave.particles[i].length() * (1 + round * GIVE_A_ROUND));
            if (!pushOut(point, weave.clearances[i], body, floor)) {
                return;
            }
        }
        if (pushOut(free.set(points[i - 1]), weave.clearances[i], body, floor)) {
            // A limb covers the way back too, as a thigh does a coat's pins, and to stretch is better than to jump.
            for (int round = 0; round < 2 * ROUNDS; round++) {
                if (!pushOut(point, weave.clearances[i], body, floor)) {
                    return;
                }
            }
        }
        Points.tether(point, points[i - 1], weave.particles[i].length());
        escape(point, points[i - 1], weave.clearances[i], body, floor);
    }

    /** Frees a particle that is wedged: back along its strand, or failing that straight up, where there is always room. */
    private void escape(Vector3f point, Vector3f above, float[] clearances, Stance body, float floor) {
        trapped.set(free.set(point));
        for (int round = 0; pushOut(point.set(free), clearances, body, floor); round++) {
            trapped.set(free);
            if (round < ROUNDS) {
                free.lerp(above, 1f / (ROUNDS - round));
            } else {
                free.add(0, ESCAPE_METRES, 0);
            }
        }
        // Halving finds the very edge, without which it would hop from one try to another in each step.
        for (int round = 0; round < ROUNDS; round++) {
            if (pushOut(free.lerp(trapped, 0.5f, point), clearances, body, floor)) {
                trapped.lerp(free, 0.5f);
            } else {
                free.set(point);
            }
        }
        point.set(free);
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
        float lowest = point.y < floor && isLainOn(point, clearances, body, floor) ? floor - SINK_METRES : floor;
        if (point.y < lowest - SLOP_METRES) {
            push(point, normal.set(0, 1, 0), lowest - point.y);
            moved = true;
        }
        return moved;
    }

    /** The floor gives way under a body that lies on it, or a cape would be squeezed up through its wearer's chest. */
    private boolean isLainOn(Vector3f point, float[] clearances, Stance body, float floor) {
        onFloor.set(point.x, floor, point.z);
        for (int c = 0; c < clearances.length; c++) {
            if (Points.offSegment(onFloor, body.froms[c], body.tos[c], normal).length() < clearances[c]) {
                return true;
            }
        }
        return false;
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
