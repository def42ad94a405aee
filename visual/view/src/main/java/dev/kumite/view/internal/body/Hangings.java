package dev.kumite.view.internal.body;

import static dev.kumite.view.internal.body.Brush.BOTH;
import static dev.kumite.view.internal.body.Brush.ONCE;
import static dev.kumite.view.internal.body.Curves.cos;
import static dev.kumite.view.internal.body.Curves.mix;
import static dev.kumite.view.internal.body.Curves.point;
import static dev.kumite.view.internal.body.Curves.sin;
import static dev.kumite.view.internal.body.Curves.steps;
import static dev.kumite.view.internal.body.Curves.through;
import static dev.kumite.view.internal.body.Garments.WAIST;
import static dev.kumite.view.internal.body.Part.LENGTH;
import static dev.kumite.view.internal.body.Part.SIZE;

import dev.kumite.anim.rig.Side;
import dev.kumite.view.internal.body.Brush.Section;
import dev.kumite.view.internal.body.Curves.Curve;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** What hangs from the waist or the neck. Each kind is a mesh of its own. */
final class Hangings {
    /** The shortest thing that hangs, in centimetres. */
    static final float SHORTEST = 4;

    /** The centimetres between a ribbon's joints. */
    private static final float LINK = 9;

    private static final int MOST_LINKS = 6;

    private Hangings() {}

    /** Adds a flat streamer that widens toward a pointed end. */
    static void ribbon(Dummy dummy, Part part, Brush brush, Vector3fc face, float halfWidth, Vector3fc... path) {
        Curve width = through(0.4, 0.65, 0.8, 0.92, 1, 1, 0);
        int links = Math.round(Curves.clamp(part.number(LENGTH) / LINK, 2, MOST_LINKS));
        dummy.rigging
                .strand(brush, part, 0.8f + 0.4f * halfWidth, links, path)
                .strand(
                        new Section(4, face, 0.25f),
                        Math.max(6, 2 * links),
                        share -> halfWidth * width.at(share),
                        path);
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
                    dummy,
                    part,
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

    /** Adds the loose end of a belt, if it has a length. */
    static void beltTail(Dummy dummy, Part part) {
        float length = part.number(LENGTH);
        if (length >= SHORTEST) {
            ribbon(
                    dummy,
                    part,
                    dummy.hanging(part, Binding.SKIRT).on(List.of(Side.RIGHT)),
                    point(sin(40), 0, cos(40)),
                    2.8f * (float) Math.sqrt(part.share(SIZE)),
                    dummy.trunk.loft.at(WAIST, 38, dummy.trunk.clothes().at(WAIST) + 0.5f),
                    besideThigh(dummy, WAIST - length * 0.45f, 40, 4),
                    besideThigh(dummy, WAIST - length, 40, 5));
        }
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
                    dummy,
                    part,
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
        Vector3fc[] front = {Brush.spline(path, 0.56f), path[2].lerp(path[1], 0.5f, new Vector3f()), path[1], path[0]};
        Brush beads = dummy.rigging.loop(dummy.hanging(part, Binding.TRUNK), part, 1.2f * size, 3, front);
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
