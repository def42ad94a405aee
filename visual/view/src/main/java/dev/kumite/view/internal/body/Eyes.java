package dev.kumite.view.internal.body;

import static dev.kumite.view.internal.body.Curves.clamp;
import static dev.kumite.view.internal.body.Curves.cos;
import static dev.kumite.view.internal.body.Curves.mix;
import static dev.kumite.view.internal.body.Curves.sin;
import static dev.kumite.view.internal.body.Curves.steps;
import static dev.kumite.view.internal.body.Curves.through;
import static dev.kumite.view.internal.body.Face.EYE_HEIGHT;

import dev.kumite.fight.spec.Spec;
import dev.kumite.view.internal.body.Curves.Curve;
import dev.kumite.view.internal.body.Loft.Relief;
import dev.kumite.view.internal.colour.Colours;

/** Paints eyes and brows in one expression. Heights are centimetres, and places across the face are degrees round the skull. */
final class Eyes {
    private static final float INNER_CORNER = 13;
    private static final float OUTER_CORNER = 56;
    private static final float PUPIL_DEGREES = 30;
    private static final float[] SPAN = steps(INNER_CORNER, OUTER_CORNER, 10);
    private static final Relief CREASE_LIFT = (along, degrees) -> 0.3f;

    /**
     * How the eyes are held.
     *
     * @param top is how far the upper lid arches above the corners. The eye is shut when it is minus {@code bottom}
     * @param glare lowers the upper lid's inner end, or below 0 its outer
     * @param iris is a share of the iris's usual size
     * @param crinkle is how deep the lines beside the eyes are, from 0 to 1
     */
    record Lids(float top, float bottom, float glare, float iris, float crinkle) {}

    /** How far the brows' ends and middles are raised, and how deep the furrow between them is, from 0 to 1. */
    record Brows(float inner, float outer, float arch, float furrow) {}

    private final Loft skull;
    private final Spec<Face> spec;
    private final Swatches swatches;
    private final Lids lids;
    private final Brows brows;
    private final float size;

    Eyes(Face face, Expression expression) {
        skull = face.skull;
        spec = face.spec;
        swatches = face.swatches;
        lids = expression.lids();
        brows = expression.brows();
        size = Part.share(spec, Face.EYES);
    }

    void paint(Brush line) {
        line.in(Face.IVORY).patch(skull, 0.29f, SPAN, this::lower, this::upper);
        iris(line);
        lashes(line);
        brows(line.in(swatches.get("hair")).darker(0.6f));
        creases(line.in(swatches.get("skin")).darker(0.55f));
    }

    private float corners(float across) {
        return EYE_HEIGHT - 0.4f + 0.9f * across + lids.crinkle * (0.7f * across - 0.6f);
    }

    private static float bulge(float across) {
        return (float) Math.pow(Math.max(0, sin(180 * across)), 0.7);
    }

    private float lower(float across) {
        return corners(across) - size * lids.bottom * bulge(across);
    }

    private float upper(float across) {
        return corners(across) + size * bulge(across) * (lids.top + lids.glare * (2 * across - 1));
    }

    private void iris(Brush line) {
        float wide = 9.5f * lids.iris;
        float high = 1.5f * size * lids.iris;
        float y = EYE_HEIGHT + 0.15f;
        Brush colour = line.in(swatches.get("eyes"));
        oval(colour.darker(0.55f), 0.34f, new Oval(PUPIL_DEGREES, y, wide, high), 8);
        oval(colour, 0.38f, new Oval(PUPIL_DEGREES, y - 0.15f * high, 0.8f * wide, 0.73f * high), 8);
        oval(line, 0.42f, new Oval(PUPIL_DEGREES - 0.3f, y, 0.45f * wide, 0.48f * high), 6);
        oval(line.in(Colours.WHITE), 0.46f, new Oval(PUPIL_DEGREES + 0.36f * wide, y + 0.2f * high, 2, 0.3f), 4);
    }

    /** A middle, with a half-width and a half-height. */
    private record Oval(float degrees, float y, float wide, float high) {}

    /** Paints what the lids leave of an oval. */
    private void oval(Brush brush, float lift, Oval oval, int columns) {
        brush.sheet(steps(-1, 1, 1), steps(0, 180, columns), (up, round) -> {
            float degrees = oval.degrees - oval.wide * cos(round);
            float across = (degrees - INNER_CORNER) / (OUTER_CORNER - INNER_CORNER);
            float y = oval.y + up * oval.high * sin(round);
            return skull.at(clamp(y, lower(across), upper(across)), degrees, lift);
        });
    }

    private void lashes(Brush line) {
        boolean isLong = spec.get(Face.LASHES);
        Curve weight = isLong ? through(0.15, 0.4, 0.5, 0.55, 0.65, 0.8, 1.1) : through(0.2, 0.4, 0.45, 0.45, 0.55);
        band(line, 0.5f, SPAN, across -> upper(across) - 0.1f, across -> upper(across) + weight.at(across));
        if (isLong) {
            float corner = corners(1);
            band(
                    line,
                    0.5f,
                    steps(OUTER_CORNER, OUTER_CORNER + 9, 1),
                    through(corner - 0.1, corner + 1.3),
                    through(corner + 1.1, corner + 1.4));
        }
        Brush shade = line.in(swatches.get("skin")).darker(0.55f);
        band(shade, 0.29f, SPAN, across -> lower(across) - 0.06f - 0.2f * across, this::lower);
    }

    private void brows(Brush hair) {
        float scowl = Part.share(spec, Face.SCOWL);
        float thickness = Part.share(spec, Face.BROWS);
        float rest = EYE_HEIGHT + 1.9f + 1.2f * size;
        Curve slope = through(-1.2, -0.6, 0, 0.5, 0.35);
        Curve weight = through(0.9, 1.1, 1.05, 0.9, 0.15);
        // A brow that rises at its inner end loses its scowl first, so that every face can look sad.
        float kept = mix(scowl, 1, clamp(brows.inner / 2, 0, 1));
        Curve lower = across ->
                rest + kept * slope.at(across) + mix(brows.inner, brows.outer, across) + brows.arch * sin(180 * across);
        float[] span = steps(9 - 3 * brows.furrow, 60, 8);
        band(hair, 0.55f, span, lower, across -> lower.at(across) + thickness * weight.at(across));
    }

    /** At rest these have no width. */
    private void creases(Brush pen) {
        float brow = EYE_HEIGHT + 1.6f + 0.5f * size;
        pen.stroke(skull, CREASE_LIFT, 0.3f * brows.furrow, brow, 2.2f, brow + 2.6f, 3.6f);
        float y = corners(1);
        pen.stroke(skull, CREASE_LIFT, 0.3f * lids.crinkle, y - 0.3f, OUTER_CORNER + 1, y - 1.2f, OUTER_CORNER + 11);
        pen.stroke(skull, CREASE_LIFT, 0.3f * lids.crinkle, y - 1.7f, 18, y - 1.3f, 34, y - 1.5f, 50);
    }

    /** Paints a patch that is too thin to need a row down its middle. */
    private void band(Brush brush, float lift, float[] degrees, Curve lower, Curve upper) {
        float first = degrees[0];
        float span = degrees[degrees.length - 1] - first;
        brush.sheet(steps(0, 1, 1), degrees, (up, angle) -> {
            Curve edge = up == 0 ? lower : upper;
            return skull.at(edge.at((angle - first) / span), angle, lift);
        });
    }
}
