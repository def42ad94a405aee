package dev.kumite.view.body;

import static dev.kumite.view.body.Brush.BOTH;
import static dev.kumite.view.body.Brush.ONCE;
import static dev.kumite.view.body.Curves.clamp;
import static dev.kumite.view.body.Curves.mix;
import static dev.kumite.view.body.Curves.point;
import static dev.kumite.view.body.Curves.sin;
import static dev.kumite.view.body.Curves.step;
import static dev.kumite.view.body.Curves.steps;
import static dev.kumite.view.body.Curves.through;

import dev.kumite.anim.model.Mesh;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.Spec;
import dev.kumite.view.Colours;
import dev.kumite.view.body.Curves.Curve;
import dev.kumite.view.body.Loft.Ring;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A head and the features painted on it. Each expression is the same painting, done again in another mood. */
final class Face {
    static final Shape<Face> SHAPE = new Shape<>("face");

    static final Key<Face, Decimal> JAW = percent("jaw", 0, 200, "How heavy the jaw is.");
    static final Key<Face, Decimal> NOSE = percent("nose", 50, 150, "The nose's size.");
    static final Key<Face, Decimal> EYES = percent("eyes", 50, 150, "The eyes' height.");
    static final Key<Face, Decimal> BROWS = percent("brows", 30, 200, "The brows' thickness.");
    static final Key<Face, Decimal> SCOWL = percent("scowl", 0, 200, "How steeply the brows slope.");
    static final Key<Face, Boolean> LASHES = SHAPE.flag("lashes").or(false).is("Whether the lashes are long.");
    static final Key<Face, String> LIPS = SHAPE.text("lips").is("The lips' colour, if they show.");

    static final float EYE_HEIGHT = 166.6f;

    private static final float MOUTH_HEIGHT = 160;
    private static final float JAW_DROP = 1.7f;
    private static final float INNER_CORNER = 13;
    private static final float OUTER_CORNER = 56;
    private static final int LINE = 0x1d1016;
    private static final int IVORY = 0xfffaf0;
    private static final int THROAT = 0x5a1420;

    /** How open the eyes and mouth are, how far the brows knit, how wide the mouth is, and what share of it is teeth. */
    private record Mood(float eyes, float knit, float mouth, float width, float teeth) {
        static final Mood CALM = new Mood(1, 0, 0, 22, 0);

        float pain() {
            return Math.max(0, -knit / 2);
        }

        static Mood of(Expression expression) {
            return switch (expression) {
                case BLINK -> new Mood(0, 0.1f, 0, 22, 0);
                case SHOUT -> new Mood(0.92f, 0.7f, 1, 30, 0.3f);
                case WINCE -> new Mood(0, -1.9f, 0.7f, 35, 0.9f);
            };
        }
    }

    final Loft skull;
    private final Spec<Face> spec;
    private final Swatches swatches;

    Face(Spec<Face> spec, Swatches swatches) {
        this.spec = spec;
        this.swatches = swatches;
        skull = Anatomy.head(Part.share(spec, JAW));
    }

    private static Key<Face, Decimal> percent(String name, int least, int most, String meaning) {
        return SHAPE.decimal(name, least, most).orAsWritten("100").is(meaning);
    }

    /** Returns where a point of the head is in a shout. */
    static Vector3f withJawDropped(Vector3fc point) {
        float share = step(MOUTH_HEIGHT + 0.2f, MOUTH_HEIGHT - 1.8f, point.y()) * step(-3, 6, point.z());
        return new Vector3f(point).sub(0, JAW_DROP * share, 0);
    }

    /** Adds the skull, nose and ears. */
    void shape(Brush skin) {
        skin.loft(skull);
        float size = Part.share(spec, NOSE);
        skin.loft(new Loft(
                Loft.Axis.upright(0),
                6,
                1,
                List.of(
                        new Ring(161.9, 0, 0, 0, 9.6),
                        new Ring(162.6, 1.5 * size, 2 * size, 1, 9.6),
                        new Ring(163.5, 1.4 * size, 2.8 * size, 1, 9.6),
                        new Ring(166, 0.9 * size, 1.2 * size, 1, 9.5),
                        new Ring(169, 0, 0, 0, 9.3)),
                Loft.Relief.NONE));
        skin.on(BOTH).ball(point(8.1, 165.6, -0.2), point(1.2, 2.4, 1.6), 6);
        skin.on(BOTH).darker(0.3f).ball(point(8.95, 165.6, 0.1), point(0.65, 1.4, 0.9), 4);
    }

    Mesh features(Fit fit) {
        Piece calm = paint(Mood.CALM);
        Mesh.Builder mesh = calm.mesh("detail-face", fit);
        for (Expression expression : Expression.values()) {
            Piece moved = paint(Mood.of(expression));
            Piece.Places places = expression == Expression.SHOUT ? i -> withJawDropped(moved.point(i)) : moved::point;
            mesh.withMorph(expression.morph(), calm.offsets(fit, places));
        }
        return mesh.build();
    }

    private Piece paint(Mood mood) {
        var brush = new Brush(new Piece(), Binding.HEAD, LINE, BOTH);
        eyes(brush, mood);
        brows(brush, mood);
        mouth(brush.on(ONCE), mood);
        return brush.piece();
    }

    private void eyes(Brush line, Mood mood) {
        float size = Part.share(spec, EYES);
        Curve slant = across -> EYE_HEIGHT - 0.4f + (0.9f - mood.pain()) * across;
        Curve lowerShape = through(0, 0.6, 0.9, 1, 0.95, 0.65, 0);
        Curve upperShape = through(0, 0.6, 0.88, 1, 1, 0.8, 0);
        Curve lower = across ->
                slant.at(across) - size * lowerShape.at(across) * mix(0.35f - 0.9f * mood.pain(), 1.1f, mood.eyes);
        Curve upper =
                across -> mix(lower.at(across), slant.at(across) + 1.3f * size * upperShape.at(across), mood.eyes);
        float[] span = steps(INNER_CORNER, OUTER_CORNER, 6);
        line.in(IVORY).patch(skull, 0.27f, span, lower, upper);
        disc(line.in(swatches.get("eyes")), 0.33f, new Vector3f(30, 9.5f, 1.6f * size), lower, upper);
        disc(line, 0.38f, new Vector3f(29.5f, 4.8f, 0.8f * size), lower, upper);
        boolean lashes = spec.get(LASHES);
        Curve weight =
                lashes ? through(0.2, 0.45, 0.6, 0.65, 0.75, 0.9, 1.3) : through(0.3, 0.45, 0.5, 0.5, 0.5, 0.55, 0.7);
        line.patch(
                skull, 0.43f, span, across -> upper.at(across) - 0.1f, across -> upper.at(across) + weight.at(across));
        if (lashes) {
            float corner = slant.at(1);
            line.patch(
                    skull,
                    0.43f,
                    steps(OUTER_CORNER, OUTER_CORNER + 9, 1),
                    through(corner - 0.1, corner + 1.3),
                    through(corner + 1.3, corner + 1.4));
        }
        line.in(swatches.get("skin"))
                .darker(0.5f)
                .patch(skull, 0.24f, span, across -> lower.at(across) - 0.25f * across, lower);
    }

    /** Paints an oval between the lids, given its middle and half-width in degrees and its half-height. */
    private void disc(Brush brush, float lift, Vector3fc oval, Curve lower, Curve upper) {
        brush.sheet(steps(-1, 1, 1), steps(0, 180, 5), (up, round) -> {
            float degrees = oval.x() - oval.y() * Curves.cos(round);
            float across = (degrees - INNER_CORNER) / (OUTER_CORNER - INNER_CORNER);
            float y = EYE_HEIGHT + 0.25f + up * oval.z() * sin(round);
            return skull.at(clamp(y, lower.at(across), upper.at(across)), degrees, lift);
        });
    }

    private void brows(Brush brush, Mood mood) {
        float scowl = Part.share(spec, SCOWL) + mood.knit;
        float thickness = Part.share(spec, BROWS);
        float rest = EYE_HEIGHT + 1.9f + 1.2f * Part.share(spec, EYES);
        Curve arch = through(-1.2, -0.6, 0, 0.5, 0.35);
        Curve weight = through(0.9, 1.1, 1.05, 0.9, 0.15);
        Curve lower = across -> rest + scowl * arch.at(across);
        brush.in(swatches.get("hair"))
                .darker(0.5f)
                .patch(
                        skull,
                        0.45f,
                        steps(8, 60, 4),
                        lower,
                        across -> lower.at(across) + thickness * weight.at(across));
    }

    private void mouth(Brush line, Mood mood) {
        float[] span = steps(-mood.width, mood.width, 6);
        Curve oval = through(0, 0.8, 1, 1, 1, 0.8, 0);
        Curve middle = across -> MOUTH_HEIGHT + 0.1f - (0.4f + mood.pain()) * (1 - sin(180 * across));
        Curve upper = across -> middle.at(across) + 0.9f * mood.mouth * oval.at(across);
        Curve lower = across -> middle.at(across) - 1.5f * mood.mouth * oval.at(across);
        spec.find(LIPS)
                .ifPresent(lips -> line.in(swatches.get(lips))
                        .patch(
                                skull,
                                0.2f,
                                span,
                                across -> lower.at(across) - 0.95f * sin(180 * across),
                                across -> upper.at(across) + 0.6f * sin(180 * across)));
        line.in(Colours.mix(THROAT, LINE, 0.4f))
                .patch(skull, 0.28f, span, across -> lower.at(across) - 0.2f, across -> upper.at(across) + 0.2f);
        line.in(IVORY).patch(skull, 0.36f, span, across -> mix(upper.at(across), lower.at(across), mood.teeth), upper);
    }
}
