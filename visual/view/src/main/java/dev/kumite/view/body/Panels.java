package dev.kumite.view.body;

import static dev.kumite.view.body.Brush.BOTH;
import static dev.kumite.view.body.Curves.mix;
import static dev.kumite.view.body.Curves.sin;
import static dev.kumite.view.body.Curves.step;
import static dev.kumite.view.body.Curves.steps;
import static dev.kumite.view.body.Garments.WAIST;
import static dev.kumite.view.body.Part.FLARE;
import static dev.kumite.view.body.Part.LENGTH;
import static dev.kumite.view.body.Part.OPEN;

import dev.kumite.anim.rig.Bone;
import dev.kumite.view.body.Brush.Sheet;
import dev.kumite.view.body.Curves.Curve;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.joml.Vector3fc;

/** Wide cloth, which hangs as strands that are sewn together. */
final class Panels {
    private static final float THICKNESS = 2.6f;
    private static final int LINKS = 4;

    /** The height at which the back stands out most, and from which a cape falls straight. */
    private static final float SHOULDER_BLADES = 138;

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
        linedPanel(hung(dummy, cloth, part, 5, outside), part.trimOrColour(), outside);
    }

    static void cape(Dummy dummy, Part part) {
        float length = part.number(LENGTH);
        float flare = part.number(FLARE);
        Loft trunk = dummy.trunk.loft;
        Curve worn = dummy.trunk.clothes();
        Sheet outside = (up, round) -> {
            float down = 1 - up;
            float drop = length * down * (0.9f + 0.1f * sin(180 * round));
            float y = 152.5f - drop;
            float over = Math.max(y, SHOULDER_BLADES);
            float lift =
                    worn.at(over) + 0.6f + 2.4f * step(0, 12, drop) + flare * down * (1 + 0.3f * sin(round * 1260));
            return trunk.at(over, 180 + (2 * round - 1) * mix(75, 52, step(0, 14, drop)), lift)
                    .setComponent(1, y + 1);
        };
        Brush cloth = dummy.hanging(part, (point, weights) -> weights.toward(Bone.SPINE_03, 1));
        linedPanel(hung(dummy, cloth, part, 5, outside), part.trimOrColour(), outside);
    }

    private static Brush hung(Dummy dummy, Brush cloth, Part part, int strands, Sheet sheet) {
        return dummy.rigging.panel(
                cloth,
                part,
                THICKNESS,
                IntStream.range(0, strands)
                        .mapToObj(strand -> IntStream.rangeClosed(0, LINKS)
                                .<Vector3fc>mapToObj(row -> sheet.at(1 - row / (float) LINKS, strand / (strands - 1f)))
                                .toList())
                        .toList());
    }

    /** Adds an edged panel whose lining meets it all round, so that it has an outline from either side. */
    private static void linedPanel(Brush cloth, int trim, Sheet outside) {
        float edge = 0.06f;
        float[] rows = {0, edge, 0.25f, 0.5f, 0.75f, 0.88f, 1};
        float[] columns = {0, edge, 0.25f, 0.375f, 0.5f, 0.625f, 0.75f, 1 - edge, 1};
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
}
