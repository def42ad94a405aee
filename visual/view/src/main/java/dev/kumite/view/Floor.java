package dev.kumite.view;

import dev.kumite.view.internal.colour.Colours;
import dev.kumite.view.internal.prop.Face;
import dev.kumite.view.internal.prop.Face.Corner;
import dev.kumite.view.internal.prop.Face.Finish;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The arena itself: its paving and markings, the sides of its platform, and its walls. */
final class Floor {
    private static final float EDGE = 16;
    private static final int SIDES = 48;
    private static final int MAX_PIECES = 900;

    /** Room at a wall for limbs that overhang the push box. */
    private static final float CLEARANCE = 14;

    /** How far paving runs on beyond a wall. */
    private static final float APRON = 420;

    /** The least fall beyond an open edge. */
    private static final float LEAST_DROP = 120;

    /** What is level, and takes shadows. */
    final List<Face> top = new ArrayList<>();

    /** The same with no joints between its pieces, in a fifth of the faces. */
    final List<Face> plainTop = new ArrayList<>();

    final List<Face> sides = new ArrayList<>();

    /** The height of the land. */
    final float level;

    private final Ground ground;
    private final StageLook look;
    private final Random random = new Random(7);
    private final List<Vector3f> outline;

    Floor(Ground ground, StageLook look) {
        this.ground = ground;
        this.look = look;
        level = -Math.max(look.drop, ground.walled() ? 3 : LEAST_DROP);
        outline = outline(ground.walled() ? CLEARANCE + (isRaised() ? 50 : APRON) : 0);
        pave();
        float room = Math.min(ground.halfDepth(), outline(0).get(0).z);
        float radius = Math.min(ground.halfWidth() * 0.42f, room * 0.78f);
        int paint = Colours.mix(look.floor, look.trim, 0.6f);
        band(circle(radius), circle(radius * 0.93f), paint);
        band(circle(radius * 0.86f), circle(radius * 0.84f), paint);
        band(circle(radius * 0.3f), circle(radius * 0.2f), paint);
        if (!ground.walled() || ground.kind() != Ground.Kind.LINE) {
            band(outline(ground.walled() ? CLEARANCE : 0), outline(-EDGE), look.trim);
        }
        if (isRaised()) {
            platform();
        }
        if (ground.walled() && ground.kind() != Ground.Kind.ROUND) {
            walls();
        }
    }

    boolean isRaised() {
        return level < -10;
    }

    /** Returns the arena's edge moved outward, anticlockwise from above. */
    private List<Vector3f> outline(float margin) {
        if (ground.kind() == Ground.Kind.ROUND) {
            return circle(ground.halfWidth() + margin);
        }
        boolean line = ground.kind() == Ground.Kind.LINE;
        float right = ground.halfWidth() + margin;
        float back = -ground.halfDepth() - margin;
        float front = (line ? (ground.walled() ? 420 : 130) : ground.halfDepth()) + margin;
        return List.of(
                new Vector3f(-right, 0, front),
                new Vector3f(right, 0, front),
                new Vector3f(right, 0, back),
                new Vector3f(-right, 0, back));
    }

    private static List<Vector3f> circle(float radius) {
        return IntStream.range(0, SIDES)
                .mapToObj(i -> new Vector3f(0, 0, radius).rotateY(i * Ease.TURN / SIDES))
                .toList();
    }

    private void pave() {
        var low = new Vector3f();
        var high = new Vector3f();
        outline.forEach(low::min);
        outline.forEach(high::max);
        Paving paving = look.paving;
        float pieces = (high.x - low.x) * (high.z - low.z) / (paving.width * paving.depth);
        float scale = Math.max(1, (float) Math.sqrt(pieces / MAX_PIECES));
        float width = paving.width * scale;
        float depth = paving.depth * scale;
        for (int row = (int) (low.z / depth) - 2; row * depth < high.z; row++) {
            for (int column = (int) (low.x / width) - 2; column * width < high.x; column++) {
                // Planks break joint along their length, and stones along their course.
                float x =
                        column + (paving == Paving.PLANKS || paving == Paving.MATS ? 0 : Math.floorMod(row, 2) * 0.5f);
                float z = row + (paving == Paving.PLANKS ? Math.floorMod(column * 2, 5) * 0.2f : 0);
                piece(new Vector3f((x + 0.5f) * width, 0, (z + 0.5f) * depth), width / 2, depth / 2);
            }
        }
    }

    private void piece(Vector3f centre, float halfWidth, float halfDepth) {
        Paving paving = look.paving;
        int tone = toned(look.floor, paving.variety);
        var outer = new Corner[4];
        var inner = new Corner[4];
        for (int i = 0; i < 4; i++) {
            int x = i == 1 || i == 2 ? 1 : -1;
            int z = i < 2 ? 1 : -1;
            Vector3f place = new Vector3f(centre).add(x * halfWidth, 0, z * halfDepth);
            outer[i] = new Corner(place, Colours.mix(tone, Colours.INK, paving.jointDarkness));
            inner[i] = new Corner(
                    new Vector3f(place).sub(x * paving.joint, 0, z * paving.joint * 1.5f),
                    toned(tone, paving.variety / 2));
        }
        lay(Stream.of(outer).map(corner -> new Corner(corner.place(), tone)).toList(), plainTop);
        lay(List.of(inner), top);
        for (int i = 0; i < 4; i++) {
            lay(List.of(outer[i], outer[(i + 1) % 4], inner[(i + 1) % 4], inner[i]), top);
        }
    }

    private int toned(int colour, float most) {
        float share = (2 * random.nextFloat() - 1) * most;
        return share < 0 ? Colours.mix(colour, Colours.INK, -1.5f * share) : Colours.mix(colour, look.sun, share);
    }

    /** Adds as much of a polygon as is within the outline. */
    private void lay(List<Corner> polygon, List<Face> faces) {
        List<Corner> kept = polygon;
        for (int edge = 0; edge < outline.size(); edge++) {
            Vector3f from = outline.get(edge);
            Vector3f to = outline.get((edge + 1) % outline.size());
            List<Corner> cut = new ArrayList<>();
            for (int i = 0; i < kept.size(); i++) {
                Corner one = kept.get(i);
                Corner next = kept.get((i + 1) % kept.size());
                float here = inside(from, to, one.place());
                float there = inside(from, to, next.place());
                if (here >= 0) {
                    cut.add(one);
                }
                if ((here >= 0) != (there >= 0)) {
                    float share = here / (here - there);
                    cut.add(new Corner(
                            new Vector3f(one.place()).lerp(next.place(), share),
                            Colours.mix(one.colour(), next.colour(), share)));
                }
            }
            kept = cut;
        }
        if (kept.size() > 2) {
            faces.add(new Face(kept, Finish.MATT, 0));
        }
    }

    private static float inside(Vector3fc from, Vector3fc to, Vector3fc point) {
        return (to.z() - from.z()) * (point.x() - from.x()) - (to.x() - from.x()) * (point.z() - from.z());
    }

    /** Paints between two outlines. */
    private void band(List<Vector3f> outer, List<Vector3f> inner, int colour) {
        for (List<Face> faces : List.of(top, plainTop)) {
            strip(faces, raised(outer, 0.3f, 1), raised(inner, 0.3f, 1), colour, colour);
        }
    }

    private static List<Vector3f> raised(List<Vector3f> ring, float y, float scale) {
        return ring.stream()
                .map(point -> new Vector3f(point.x * scale, y, point.z * scale))
                .toList();
    }

    private static void strip(List<Face> faces, List<Vector3f> from, List<Vector3f> to, int first, int last) {
        for (int i = 0; i < from.size(); i++) {
            int next = (i + 1) % from.size();
            faces.add(new Face(
                    List.of(
                            new Corner(from.get(i), first),
                            new Corner(from.get(next), first),
                            new Corner(to.get(next), last),
                            new Corner(to.get(i), last)),
                    Finish.MATT,
                    0));
        }
    }

    /** A lip, a painted frieze, and a body that narrows toward the land. */
    private void platform() {
        int stone = Colours.mix(look.floor, Colours.INK, 0.25f);
        int dark = Colours.mix(look.floor, Colours.INK, 0.6f);
        float lip = Math.max(level, -14);
        float frieze = Math.max(level, -48);
        strip(sides, raised(outline, lip, 1), outline, stone, look.floor);
        strip(
                sides,
                raised(outline, frieze, 0.99f),
                raised(outline, lip, 0.99f),
                look.trim,
                Colours.mix(look.trim, dark, 0.35f));
        strip(sides, raised(outline, level, 0.8f), raised(outline, frieze, 0.98f), stone, dark);
    }

    /** Low enough to see over where fighters move in depth, and otherwise high enough to be thrown against. */
    private void walls() {
        boolean line = ground.kind() == Ground.Kind.LINE;
        float height = line ? 200 : 64;
        float back = -ground.halfDepth() - CLEARANCE;
        float front = line ? 110 : -back;
        int bays = Math.max(1, Math.round((front - back) / 125));
        float bay = (front - back) / bays;
        int panel = Colours.mix(look.floor, 0xf0e6d2, 0.55f);
        int frame = Colours.mix(look.trim, Colours.INK, 0.3f);
        for (int sign = -1; sign <= 1; sign += 2) {
            float x = sign * (ground.halfWidth() + CLEARANCE + 14);
            block(new Vector3f(x, 0, (back + front) / 2), 16, height, front - back, panel);
            block(new Vector3f(x, 0, (back + front) / 2), 22, height * 0.22f, front - back, frame);
            block(new Vector3f(x, height, (back + front) / 2), 38, 12, front - back + 30, frame);
            for (int post = 0; post <= bays; post++) {
                block(new Vector3f(x, 0, back + post * bay), 28, height + 24, 18, frame);
            }
        }
    }

    private void block(Vector3f base, float width, float height, float depth, int colour) {
        List<Vector3f> foot = IntStream.range(0, 4)
                .mapToObj(i -> new Vector3f(i == 1 || i == 2 ? width : -width, 0, i < 2 ? depth : -depth)
                        .mul(0.5f)
                        .add(base))
                .toList();
        List<Vector3f> lid = raised(foot, base.y + height, 1);
        strip(sides, foot, lid, Colours.mix(colour, Colours.INK, 0.2f), colour);
        sides.add(new Face(lid.stream().map(point -> new Corner(point, colour)).toList(), Finish.MATT, 0));
    }
}
