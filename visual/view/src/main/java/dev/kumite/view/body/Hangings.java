package dev.kumite.view.body;

import static dev.kumite.view.body.Brush.BOTH;
import static dev.kumite.view.body.Brush.ONCE;
import static dev.kumite.view.body.Curves.cos;
import static dev.kumite.view.body.Curves.mix;
import static dev.kumite.view.body.Curves.point;
import static dev.kumite.view.body.Curves.sin;
import static dev.kumite.view.body.Curves.step;
import static dev.kumite.view.body.Curves.steps;
import static dev.kumite.view.body.Curves.through;
import static dev.kumite.view.body.Garments.WAIST;
import static dev.kumite.view.body.Part.FLARE;
import static dev.kumite.view.body.Part.LENGTH;
import static dev.kumite.view.body.Part.OPEN;
import static dev.kumite.view.body.Part.SIZE;

import dev.kumite.view.body.Brush.Section;
import dev.kumite.view.body.Brush.Sheet;
import dev.kumite.view.body.Curves.Curve;
import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** What hangs from the waist or the neck. Each kind is a mesh of its own. */
final class Hangings {
    /** The shortest thing that hangs, in centimetres. */
    static final float SHORTEST = 4;

    private Hangings() {}

    /** Adds a flat streamer that widens toward a pointed end. */
    static void ribbon(Brush brush, Vector3fc face, float halfWidth, Vector3fc... path) {
        Curve width = through(0.4, 0.65, 0.8, 0.92, 1, 1, 0);
        brush.strand(new Section(4, face, 0.25f), 6, share -> halfWidth * width.at(share), path);
    }

    static void sash(Dummy dummy, Part part) {
        float size = part.share(SIZE);
        float length = part.number(LENGTH);
        Garments.waistband(dummy, part.colour(), 3.2f * size).bands(part.colour(), 1);
        if (length < SHORTEST) {
            return;
        }
        Brush cloth = dummy.hanging(part, Binding.SKIRT).on(part.sides(ONCE));
        Vector3f knot = dummy.trunk.loft.at(WAIST, 48, dummy.trunk.clothes().at(WAIST) + 0.8f);
        cloth.bound(Binding.TRUNK).ball(knot, new Vector3f(2.9f * size), 6);
        for (int end = 0; end < 2; end++) {
            float drop = length * (1 - 0.22f * end);
            float degrees = 25 + 55 * end;
            ribbon(
                    end == 0 ? cloth : cloth.in(part.trimOrColour()),
                    point(sin(degrees), 0, cos(degrees)),
                    3.6f * size,
                    knot,
                    besideThigh(dummy, WAIST - drop * 0.45f, degrees, 3),
                    besideThigh(dummy, WAIST - drop, degrees, 5));
        }
    }

    private static Vector3f besideThigh(Dummy dummy, float y, float degrees, float clearance) {
        Region leg = dummy.leg(ONCE.get(0));
        return leg.loft.at(85, degrees, leg.clothes().at(y) + clearance).setComponent(1, y);
    }

    static void coatTails(Dummy dummy, Part part) {
        float length = part.number(LENGTH);
        float flare = part.number(FLARE);
        float gap = 2 + 2 * part.number(OPEN);
        float top = WAIST - 3;
        float worn = dummy.trunk.clothes().at(top) - 0.2f;
        Sheet outside = (up, round) -> {
            float down = 1 - up;
            float degrees = mix(gap + 14 * down, 179 - 8 * down, round);
            float drop = length * down * (0.84f + 0.16f * round);
            float pleat = 1 + 0.3f * sin(round * 1080);
            float lift = worn + 5.2f * step(0, 11, drop) + flare * down * pleat;
            return dummy.trunk.loft.at(Math.max(99, top - drop), degrees, lift).setComponent(1, top - drop);
        };
        linedPanel(dummy.hanging(part, Binding.SKIRT).on(part.sides(BOTH)), part.trimOrColour(), outside);
    }

    /** Adds an edged panel whose lining meets it all round, so that it has an outline from either side. */
    private static void linedPanel(Brush cloth, int trim, Sheet outside) {
        float edge = 0.06f;
        float[] rows = {0, edge, 0.4f, 0.68f, 0.87f, 1};
        float[] columns = {0, edge, 0.22f, 0.38f, 0.54f, 0.68f, 0.82f, 1 - edge, 1};
        float[] upper = Arrays.copyOfRange(rows, 1, rows.length);
        Brush edging = cloth.in(trim);
        cloth.sheet(upper, Arrays.copyOfRange(columns, 1, columns.length - 1), outside);
        edging.sheet(upper, steps(0, edge, 1), outside);
        edging.sheet(upper, steps(1 - edge, 1, 1), outside);
        edging.sheet(steps(0, edge, 1), columns, outside);
        cloth.darker(0.45f).sheet(rows, steps(columns.length - 1, 0, columns.length - 1), (up, column) -> {
            float round = columns[Math.round(column)];
            float inset = up == 0 || round == 0 || round == 1 ? 1 : 0.95f;
            return outside.at(up, round).mul(inset, 1, inset);
        });
    }

    static void scarf(Dummy dummy, Part part) {
        float size = part.share(SIZE);
        float length = part.number(LENGTH);
        Brush cloth = dummy.hanging(part, Binding.TRUNK);
        cloth.sheet(steps(-180, 180, 5), steps(0, 360, 12), (round, degrees) -> {
            float reach = 7.8f + 3f * size * cos(round);
            return point(
                    reach * sin(degrees), 152.4 - 2.4 * cos(degrees) + 3 * size * sin(round), reach * cos(degrees));
        });
        for (int side = -1; side <= 1 && length >= SHORTEST; side += 2) {
            float reach = length * (0.9f + 0.1f * side);
            ribbon(
                    cloth,
                    point(1, 0.3, 0.4 * side),
                    4 * size,
                    point(2 * side, 153, -8),
                    point(4 * side, 151 - reach * 0.14, -13 - reach * 0.2),
                    point(6 * side, 151 - reach * (0.48 - 0.08 * side), -14 - reach * 0.38),
                    point(8 * side, 151 - reach * (0.7 - 0.14 * side), -14 - reach * 0.68));
        }
    }

    static void necklace(Dummy dummy, Part part) {
        float size = part.share(SIZE);
        float bottom = 152 - part.number(LENGTH);
        Curve clothes = dummy.trunk.clothes();
        Vector3f[] path = new Vector3f[5];
        Curve height = through(bottom, mix(bottom, 151, 0.3f), mix(bottom, 151, 0.85f), 153.6, 153);
        Curve degrees = through(0, 15, 26, 95, 180);
        for (int i = 0; i < path.length; i++) {
            float y = height.at(i / 4f);
            path[i] = dummy.trunk.loft.at(y, degrees.at(i / 4f), clothes.at(y) + 0.9f * size);
        }
        Brush beads = dummy.hanging(part, Binding.TRUNK);
        beads.on(BOTH).strand(Section.round(3), 8, share -> 0.4f, path);
        for (float share : steps(0.09f, 0.72f, 5)) {
            beads.on(BOTH).ball(Brush.spline(path, share), new Vector3f(1.2f * size), 5);
        }
        part.trim()
                .ifPresent(colour -> beads.in(colour)
                        .ball(
                                new Vector3f(path[0]).add(0, -1.8f * size, 0.4f),
                                point(2, 2.8, 1).mul(size),
                                6));
    }
}
