package dev.kumite.view.internal.body;

import static dev.kumite.view.internal.body.Brush.BOTH;
import static dev.kumite.view.internal.body.Curves.cos;
import static dev.kumite.view.internal.body.Curves.fromFront;
import static dev.kumite.view.internal.body.Curves.mix;
import static dev.kumite.view.internal.body.Curves.point;
import static dev.kumite.view.internal.body.Curves.sin;
import static dev.kumite.view.internal.body.Curves.steps;
import static dev.kumite.view.internal.body.Curves.through;
import static dev.kumite.view.internal.body.Part.FLARE;
import static dev.kumite.view.internal.body.Part.LENGTH;
import static dev.kumite.view.internal.body.Part.OPEN;
import static dev.kumite.view.internal.body.Part.SIZE;

import dev.kumite.anim.rig.Side;
import dev.kumite.view.internal.body.Curves.Curve;
import org.joml.Vector3f;

/** What is worn on the head, neck and shoulders. */
final class Ornaments {
    private Ornaments() {}

    static void collar(Dummy dummy, Part part) {
        float height = 6.5f * part.share(SIZE);
        float flare = part.number(FLARE);
        float gap = 4 * part.number(OPEN);
        Curve rise = through(0, 0.8, 1, 0.95, 0);
        Curve thickness = through(2, 1.5, 1.5, 0.7, 0.2);
        Brush.Sheet band = (round, degrees) -> {
            float y = 150 - 2.2f * cos(degrees) + height * rise.at(round);
            return dummy.neck
                    .at(151, degrees, thickness.at(round) + flare * mix(0.3f, 1, rise.at(round)))
                    .setComponent(1, y);
        };
        Brush cloth = dummy.brush(part, Binding.TRUNK);
        float[] columns = steps(gap, 360 - gap, 10);
        cloth.sheet(steps(0, 0.25f, 1), columns, band);
        cloth.in(part.trimOrColour()).sheet(steps(0.25f, 1, 3), columns, band);
    }

    static void pauldrons(Dummy dummy, Part part) {
        float size = part.share(SIZE);
        for (Side side : part.sides(BOTH)) {
            Region arm = dummy.arm(side);
            Curve worn = arm.clothes();
            for (int plate = 0; plate < 2; plate++) {
                float from = plate == 0 ? arm.loft.start() : 22;
                float to = 25 + 7 * plate;
                Curve lift = through(0.6, 1.3, 1.8, 2.4, 2.8, 0);
                Brush.Sheet shell = (share, degrees) -> {
                    float along = mix(from, to, Math.min(1, share / 0.8f));
                    return arm.loft.at(
                            along, degrees, worn.at(along) + size * lift.at(share) * cos((degrees + 90) * 0.75f));
                };
                arm.skin.in(part.colour()).sheet(steps(0, 0.6f, 3), steps(-210, 30, 8), shell);
                arm.skin.in(part.trimOrColour()).sheet(steps(0.6f, 1, 2), steps(-210, 30, 8), shell);
            }
        }
    }

    static void headband(Dummy dummy, Part part) {
        Loft skull = dummy.face.skull;
        float length = part.number(LENGTH);
        Brush cloth = dummy.brush(part, Binding.HEAD);
        Curve rise = through(-1.4, -1.3, 1.3, 1.5);
        Curve lift = through(0, 1, 1, 0);
        cloth.sheet(
                steps(0, 1, 3),
                steps(0, 360, 16),
                (up, degrees) -> skull.at(
                        172.8f + 2 * cos(degrees) + rise.at(up), degrees, lift.at(up) * (1.6f - 0.5f * cos(degrees))));
        Vector3f knot = skull.at(170.8f, 180, 2.6f);
        cloth.ball(knot, new Vector3f(1.9f), 6);
        for (int side = -1; side <= 1 && length >= Hangings.SHORTEST; side += 2) {
            Hangings.ribbon(
                    dummy,
                    part,
                    dummy.hanging(part, Binding.HEAD),
                    point(1, 0, 0.3 * side),
                    2,
                    knot,
                    point(2 * side, length * (0.08 * side - 0.2), -0.42 * length)
                            .add(knot),
                    point(4 * side, length * (0.2 * side - 0.52), -0.75 * length)
                            .add(knot));
        }
    }

    /** Adds a wrestler's hood, which leaves the nose, mouth and chin bare. */
    static void mask(Dummy dummy, Part part) {
        Loft skull = dummy.face.skull;
        Curve edge = through(164.2, 163.6, 163, 162.6, 162.2, 161, 160, 159, 158.4, 158.2, 158.2, 158.2, 158.2);
        Brush hood = dummy.onHead(part.colour());
        hood.sheet(
                skull.rows(158.2f, skull.end()),
                skull.columns(),
                (y, degrees) -> skull.at(Math.max(y, edge.at(fromFront(degrees) / 180)), degrees, 0.06f));
        part.trim().ifPresent(colour -> {
            Brush paint = dummy.marking(hood).in(colour).on(BOTH);
            Curve lower = through(166, 164.4, 164.1, 164.6, 166.8, 173.6);
            Curve upper = through(168, 170.6, 171.6, 172.2, 172.8, 174);
            paint.sheet(
                    steps(0, 1, 5),
                    steps(0, 1, 10),
                    (up, across) -> skull.at(mix(lower.at(across), upper.at(across), up), 7.5f + 75 * across, 0.23f));
            paint.on(Brush.ONCE)
                    .sheet(
                            skull.rows(171, 179),
                            steps(-1, 1, 4),
                            (y, across) -> skull.at(y, across * (y - 170.5f) * 3, 0.2f));
        });
    }

    static void earrings(Dummy dummy, Part part) {
        float radius = 1.7f * part.share(SIZE);
        Brush metal = dummy.hanging(part, Binding.HEAD).on(part.sides(BOTH));
        dummy.rigging
                .strand(metal, part, 0.3f, 1, point(8.8, 163.9, 0), point(8.8, 163.4 - 2 * radius, 0))
                .sheet(steps(0, 360, 8), steps(0, 360, 3), (round, tube) -> {
                    float reach = radius + 0.5f * cos(tube);
                    return point(8.8 + 0.5 * sin(tube), 163.4 - radius + reach * sin(round), reach * cos(round));
                });
    }
}
