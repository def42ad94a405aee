package dev.kumite.view.internal.body;

import static dev.kumite.view.internal.body.Brush.BOTH;
import static dev.kumite.view.internal.body.Curves.bell;
import static dev.kumite.view.internal.body.Curves.cos;
import static dev.kumite.view.internal.body.Curves.fromFront;
import static dev.kumite.view.internal.body.Curves.mix;
import static dev.kumite.view.internal.body.Curves.point;
import static dev.kumite.view.internal.body.Curves.sin;
import static dev.kumite.view.internal.body.Curves.steps;
import static dev.kumite.view.internal.body.Curves.through;
import static dev.kumite.view.internal.body.Part.LENGTH;
import static dev.kumite.view.internal.body.Part.SIZE;

import dev.kumite.anim.rig.Side;
import dev.kumite.view.internal.body.Brush.Section;
import dev.kumite.view.internal.body.Curves.Curve;
import dev.kumite.view.internal.colour.Colours;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Hair, as a few bold shapes. */
final class Hair {
    /** The height of the hairline, from the brow round to the nape. */
    private static final Curve HAIRLINE =
            through(173.6, 174.2, 174.3, 173.6, 171, 164.6, 168.8, 168, 162.6, 161, 160, 159.4, 159);

    /** Where spikes grow: a height, an angle, and a share of the full length. */
    private static final float[][] SPIKES = {
        {177, 0, 0.85f}, {179.5f, 0, 1.05f}, {178.5f, 180, 1.15f}, {174, 180, 1.1f}, {167, 180, 0.8f},
        {176.5f, 45, 0.85f}, {178, 105, 1.1f}, {173, 88, 0.8f}, {174, 135, 1.1f}, {167.5f, 135, 0.8f}
    };

    /** Hair that is cropped closer than this has no shine. */
    private static final float GLOSSY_SIZE = 0.5f;

    private static final Curve TAPER = through(0.8, 1, 0.85, 0.5, 0);

    /** How far short hair keeps off the head, in centimetres. */
    private static final float CLOSE = 1.5f;

    private Hair() {}

    static void cap(Dummy dummy, Part part) {
        Loft skull = dummy.face.skull;
        float size = part.share(SIZE);
        Brush hair = dummy.brush(part, Binding.HEAD);
        Brush.Sheet scalp = (up, degrees) -> {
            float y = mix(HAIRLINE.at(fromFront(degrees) / 180), skull.end(), sin(90 * up));
            return skull.at(y, degrees, up == 0 ? 0 : 0.4f + size * (0.4f + 0.8f * Curves.step(164, 176, y)));
        };
        hair.sheet(new float[] {0, 0.04f, 0.2f, 0.38f, 0.58f, 0.78f, 1}, skull.columns(), scalp);
        Brush shine = dummy.marking(hair)
                .in(Colours.mix(part.colour(), 0xdfd8ff, 0.22f))
                .on(BOTH);
        for (int degrees = 30; degrees < 180 && size >= GLOSSY_SIZE; degrees += 19) {
            shine.stroke(skull, (y, round) -> 0.55f + 1.2f * size, 1.3f, 175, degrees, 177.4f, degrees + 4);
        }
    }

    private static void lock(Dummy dummy, Part part, Brush hair, Vector3fc face, float halfWidth, Vector3fc... path) {
        Brush hung = dummy.rigging.strand(hair, part, CLOSE, 1, path);
        dummy.tresses.lock(hung, new Section(4, face, 0.6f), 4, share -> halfWidth * TAPER.at(share), path);
    }

    /** Adds locks that part at one temple and sweep across the brow, and a longer one before each ear. */
    static void fringe(Dummy dummy, Part part) {
        Loft skull = dummy.face.skull;
        float length = part.number(LENGTH);
        Brush hair = dummy.brush(part, Binding.HEAD).on(part.sides(Brush.ONCE));
        for (int degrees : new int[] {-42, -10, 16, 44}) {
            float root = -24 + 0.5f * (degrees + 24);
            float tip = 178.5f - length * (degrees == -10 ? 1.1f : 0.95f);
            lock(
                    dummy,
                    part,
                    hair,
                    point(sin(degrees), 0.5, cos(degrees)),
                    2.7f,
                    skull.at(179, root, 0.4f),
                    skull.at(mix(179, tip, 0.42f), mix(root, degrees, 0.6f), 2.1f),
                    skull.at(tip, degrees + Math.signum(degrees + 24f) * 8, 1.1f));
        }
        lock(
                dummy,
                part,
                hair.on(BOTH),
                point(1, 0, 0.4),
                2,
                skull.at(176.5f, 60, 0.6f),
                skull.at(170, 73, 1.5f),
                skull.at(165, 70, 0.8f).sub(0, length * 0.8f, 0));
    }

    static void spikes(Dummy dummy, Part part) {
        Loft skull = dummy.face.skull;
        Brush hair = dummy.brush(part, Binding.HEAD);
        for (float[] spike : SPIKES) {
            float length = 2 + part.number(LENGTH) * spike[2];
            Vector3f root = skull.at(spike[0], spike[1], -0.5f);
            Vector3f out = skull.at(spike[0], spike[1], 0.5f).sub(root);
            Vector3f middle = new Vector3f(out)
                    .add(0, 0.2f, -0.3f)
                    .normalize(length * 0.5f)
                    .add(root);
            Vector3f tip = new Vector3f(out)
                    .add(0, 0.45f, -0.9f)
                    .normalize(length * 0.6f)
                    .add(middle);
            boolean central = spike[1] % 180 == 0;
            Brush hung = dummy.rigging.strand(hair.on(central ? Brush.ONCE : BOTH), part, CLOSE, 1, root, middle, tip);
            dummy.tresses.lock(hung, Section.round(5), 3, through(4, 3.3, 1.9, 0), root, middle, tip);
        }
    }

    /** Adds thick locks that rise from the brow and sweep back over the crown. */
    static void quiff(Dummy dummy, Part part) {
        Loft skull = dummy.face.skull;
        float height = part.number(LENGTH);
        for (int lane = 0; lane < 3; lane++) {
            float x = 3.1f * lane;
            float top = skull.end() + height * (1 - 0.3f * lane) - 0.7f * lane * lane;
            Brush hair = dummy.brush(part, Binding.HEAD).on(lane == 0 ? Brush.ONCE : BOTH);
            Vector3fc[] path = {
                skull.at(175.2f, 21 * lane, -1),
                point(x, top - 2, 10.5 - 1.6 * lane),
                point(x * 1.05, top - 1.2, 2),
                point(x, top - 2.5, -5.5),
                point(x * 1.1, top - 2 - lane, -14 + 1.5 * lane)
            };
            dummy.tresses.lock(
                    dummy.rigging.strand(hair, part, CLOSE, 1, path[3], path[4]),
                    new Section(6, point(1, 0, 0), 0.85f),
                    7,
                    through(1.2, 3, 3.5, 3.3, 3, 2.5, 1.6, 0),
                    path);
        }
    }

    static void buns(Dummy dummy, Part part) {
        float radius = 3.6f * part.share(SIZE);
        List<Side> sides = part.sides(BOTH);
        Vector3f centre = dummy.face.skull.at(177, 100, radius * 0.6f);
        Brush hair = dummy.brush(part, Binding.HEAD).on(sides);
        hair.ball(centre, point(1, 1, 0.8).mul(radius), 8);
        part.trim()
                .ifPresent(colour -> hair.in(colour)
                        .ball(
                                centre.add(0, 0, 0.5f * radius),
                                point(0.6, 0.6, 0.4).mul(radius),
                                6));
    }

    static void braid(Dummy dummy, Part part) {
        float size = part.share(SIZE);
        float length = part.number(LENGTH);
        Vector3fc[] path = {
            point(0, 177, -6),
            point(0, 183 - 0.06 * length, -15),
            point(0, 178 - 0.3 * length, -19.5),
            point(0, 178 - 0.56 * length, -20),
            point(0, 178 - 0.8 * length, -23)
        };
        Vector3f end = new Vector3f(path[path.length - 1]);
        Vector3f tip = point(0, -0.2 * length, -6).add(end);
        Brush hair = dummy.rigging.strand(
                dummy.hanging(part, Binding.MANE), part, 3 * size, 6, path[1], path[2], path[3], end, tip);
        dummy.tresses.lock(
                hair,
                Section.round(6),
                21,
                share -> size * mix(3.5f, 2.1f, share) * (1 + 0.3f * cos(share * 7 * 360 + 180)),
                path);
        dummy.tresses.lock(
                hair,
                Section.round(5),
                3,
                share -> size * through(1.2, 3, 2.2, 0).at(share),
                end,
                point(0, -0.1 * length, -2).add(end),
                tip);
        part.trim().ifPresent(colour -> {
            hair.in(colour).ball(end, new Vector3f(2.4f * size), 6);
            hair.in(colour).ball(Brush.spline(path, 0.12f), point(4.4, 4.4, 2.2).mul(size), 8);
        });
    }

    /** Adds long, loose hair that falls round the back of the head. */
    static void locks(Dummy dummy, Part part) {
        Loft skull = dummy.face.skull;
        float length = part.number(LENGTH);
        float halfWidth = 4 * part.share(SIZE);
        for (int degrees = 180; degrees > 100; degrees -= 24) {
            Brush hair = dummy.brush(part, Binding.MANE).on(degrees == 180 ? Brush.ONCE : BOTH);
            Vector3f pin = skull.at(170, degrees, 1.8f);
            Vector3f middle = point(pin.x * 1.1, 170 - 0.5 * length, 0.4 * pin.z - 9.5);
            Vector3f tip = point(pin.x * 1.25, 170 - length * degrees / 180, 0.2 * pin.z - 13);
            dummy.tresses.lock(
                    dummy.rigging.strand(hair, part, 2, 3, pin, middle, tip),
                    new Section(4, point(sin(degrees), 0, cos(degrees)), 0.45f),
                    9,
                    share -> halfWidth * through(0.5, 1, 1, 0.9, 0.7, 0).at(share),
                    skull.at(178, degrees, 0.6f),
                    pin,
                    middle,
                    tip);
        }
    }

    static void beard(Dummy dummy, Part part) {
        Loft skull = dummy.face.skull;
        float length = part.number(LENGTH);
        Curve edge = through(157.5, 157.5, 157.7, 159.4, 162.4, 166.5, 164);
        float bulk = 0.5f + Math.min(1.6f, 0.2f * length);
        Curve lift = through(1, 1, 1.1, 1, 0.7, 0);
        dummy.onHead(part.colour()).sheet(steps(0, 1, 5), steps(-90, 90, 12), (up, degrees) -> {
            float round = Math.abs(degrees);
            float y = mix(skull.start(), edge.at(round / 90), up * (0.4f + 0.6f * up));
            float hang = length * (1 - up) * (up == 0 ? 1 : bell(round, 0, 70) * (1 + 0.15f * cos(12 * degrees)));
            return skull.at(y, degrees, round == 90 && up > 0 ? 0 : bulk * lift.at(up))
                    .add(0, -hang, 0.3f * hang);
        });
    }

    static void moustache(Dummy dummy, Part part) {
        Loft skull = dummy.face.skull;
        float size = part.share(SIZE);
        dummy.onLip(part.colour())
                .on(BOTH)
                .strand(
                        new Section(4, point(0.3, 0, 1), 0.6f),
                        4,
                        share -> 0.95f * size * TAPER.at(share),
                        skull.at(161.4f, -5, 0.6f),
                        skull.at(161.1f, 24, 0.6f),
                        skull.at(160.6f - 1.8f * size, 44, 0.6f));
    }
}
