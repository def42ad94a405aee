package dev.kumite.view.internal.body;

import static dev.kumite.view.internal.body.Brush.BOTH;
import static dev.kumite.view.internal.body.Curves.mix;
import static dev.kumite.view.internal.body.Curves.sin;
import static dev.kumite.view.internal.body.Curves.step;
import static dev.kumite.view.internal.body.Curves.steps;
import static dev.kumite.view.internal.body.Curves.through;
import static dev.kumite.view.internal.body.Garments.WAIST;
import static dev.kumite.view.internal.body.Part.FLARE;
import static dev.kumite.view.internal.body.Part.LENGTH;
import static dev.kumite.view.internal.body.Part.OPEN;

import dev.kumite.anim.rig.Bone;
import dev.kumite.view.internal.body.Brush.Sheet;
import dev.kumite.view.internal.body.Curves.Curve;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Wide cloth, which hangs as strands that are sewn together. */
final class Panels {
    private static final float THICKNESS = 3.2f;
    private static final int LINKS = 4;
    private static final int STRANDS = 5;

    /** The share of a panel that its edging takes. */
    private static final float EDGE = 0.06f;

    private static final float CAPE_TOP = 153;

    /** The height at which the back stands out most, and from which a cape falls straight. */
    private static final float SHOULDER_BLADES = 140;

    private Panels() {}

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
        Brush cloth = dummy.hanging(part, Binding.SKIRT).on(part.sides(BOTH));
        float[] rows = {0, EDGE, 0.25f, 0.5f, 0.75f, 0.88f, 1};
        linedPanel(hung(dummy, cloth, part, outside), part.trimOrColour(), rows, outside);
    }

    /** Adds a cape, which lies on the shoulders and hangs from the shoulder blades. */
    static void cape(Dummy dummy, Part part) {
        float length = part.number(LENGTH);
        float flare = part.number(FLARE);
        Curve worn = dummy.trunk.clothes();
        float yoke = CAPE_TOP - SHOULDER_BLADES;
        Sheet fall = (drop, round) -> {
            float down = Math.max(0, drop - yoke) / length;
            float over = Math.max(CAPE_TOP - drop, SHOULDER_BLADES);
            float lift = worn.at(over) + 1.4f + step(0, yoke, drop) + flare * down * (1 + 0.3f * sin(round * 1260));
            Vector3f point = dummy.trunk.loft.at(over, 180 + (2 * round - 1) * mix(85, 48, step(0, yoke, drop)), lift);
            return point.mul(1 + 0.4f * down, 1, 1).sub(0, length * down * (0.9f + 0.1f * sin(180 * round)), 0);
        };
        Brush cloth = dummy.hanging(part, (point, weights) -> weights.toward(Bone.SPINE_03, 1));
        Curve drops = through(length, 0.75 * length, 0.5 * length, 0.25 * length, 0, -0.3 * yoke, -0.65 * yoke, -yoke);
        float[] rows = {0, 0.03f, 1 / 7f, 2 / 7f, 3 / 7f, 4 / 7f, 5 / 7f, 6 / 7f, 1};
        linedPanel(
                hung(dummy, cloth, part, (up, round) -> fall.at(yoke + length * (1 - up), round)),
                part.trimOrColour(),
                rows,
                (up, round) -> fall.at(yoke + drops.at(up), round));
    }

    private static Brush hung(Dummy dummy, Brush cloth, Part part, Sheet sheet) {
        return dummy.rigging.panel(
                cloth,
                part,
                THICKNESS,
                IntStream.range(0, STRANDS)
                        .mapToObj(strand -> IntStream.rangeClosed(0, LINKS)
                                .<Vector3fc>mapToObj(row -> sheet.at(1 - row / (float) LINKS, strand / (STRANDS - 1f)))
                                .toList())
                        .toList());
    }

    /** Adds an edged panel whose lining meets it all round, so that it has an outline from either side. */
    private static void linedPanel(Brush cloth, int trim, float[] rows, Sheet outside) {
        float[] columns = {0, EDGE, 0.25f, 0.375f, 0.5f, 0.625f, 0.75f, 1 - EDGE, 1};
        float[] upper = Arrays.copyOfRange(rows, 1, rows.length);
        Brush edging = cloth.in(trim);
        cloth.sheet(upper, Arrays.copyOfRange(columns, 1, columns.length - 1), outside);
        edging.sheet(upper, steps(0, EDGE, 1), outside);
        edging.sheet(upper, steps(1 - EDGE, 1, 1), outside);
        edging.sheet(steps(0, rows[1], 1), columns, outside);
        // Swapping rows and columns turns it to face inward, and cuts each quad along the same diagonal as the outside.
        cloth.darker(0.25f).sheet(columns, rows, (round, up) -> {
            float inset = up == 0 || round == 0 || round == 1 ? 1 : 0.94f;
            return outside.at(up, round).mul(inset, 1, inset);
        });
    }
}
