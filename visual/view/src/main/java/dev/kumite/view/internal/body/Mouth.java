package dev.kumite.view.internal.body;

import static dev.kumite.view.internal.body.Curves.clamp;
import static dev.kumite.view.internal.body.Curves.cos;
import static dev.kumite.view.internal.body.Curves.mix;
import static dev.kumite.view.internal.body.Curves.sin;
import static dev.kumite.view.internal.body.Curves.step;
import static dev.kumite.view.internal.body.Curves.steps;

import dev.kumite.view.internal.body.Curves.Curve;
import dev.kumite.view.internal.colour.Colours;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Paints a mouth in one expression, as bands from the lower lip up through the teeth and tongue to the upper lip. The bands lie
 * edge to edge, so in any mix of morphs they still do. A place across it goes from 0 to 180, and heights are centimetres.
 */
final class Mouth {
    private static final float HEIGHT = 159.8f;

    /** The skull's two rings between which it stretches as the jaw drops. */
    private static final float CHEEK_RING = 160.2f;

    private static final float JAW_RING = 158.2f;

    private static final float LIFT = 0.3f;
    private static final float RIM = 0.11f;
    private static final float[] ACROSS = steps(0, 180, 12);
    private static final int THROAT = 0x42101c;
    private static final int TONGUE = 0xd8626c;
    private static final int BLUSH = 0xa8443c;

    /**
     * How the lips are held.
     *
     * @param width is half the mouth's, in degrees round the skull
     * @param up is how far the upper lip is raised in the middle, and {@code down} how far the lower is dropped
     * @param corners is how far they are raised
     * @param square goes from 0, for an opening with pointed corners, through round to 1
     * @param pout goes from -1, for lips pressed thin, to 1, for lips pushed out
     * @param jaw is how far the chin drops
     */
    record Lips(float width, float up, float down, float corners, float square, float pout, float jaw) {}

    /** How much shows of the upper teeth, the lower teeth and the tongue. */
    record Inside(float upperTeeth, float lowerTeeth, float tongue) {
        static final Inside DARK = new Inside(0, 0, 0);
    }

    private final Face face;
    private final Lips lips;
    private final Inside inside;

    Mouth(Face face, Expression expression) {
        this.face = face;
        lips = expression.lips();
        inside = expression.inside();
    }

    /** Returns where the jaw takes a point of the head. */
    Vector3f withJaw(Vector3fc point) {
        float share = clamp((CHEEK_RING - point.y()) / (CHEEK_RING - JAW_RING), 0, 1) * step(-3, 6, point.z());
        return new Vector3f(point).sub(0, lips.jaw * share, 0);
    }

    /** Returns where the upper lip takes a point of a moustache. */
    Vector3f withLip(Vector3fc point) {
        Lips calm = Expression.CALM.lips();
        float outward = step(0.5f, 4, Math.abs(point.x()));
        float wider = 0.5f * (lips.width / calm.width - 1);
        return new Vector3f(point)
                .add(
                        wider * outward * Math.signum(point.x()),
                        mix(0.5f * lips.up, 0.8f * (lips.corners - calm.corners) + 0.4f * lips.up, outward),
                        0.4f * Math.max(0, lips.pout) - 0.5f * wider * outward);
    }

    /** Paints it as it would be before {@link #withJaw}. */
    void paint(Brush line) {
        int skin = face.swatches.get("skin");
        Brush flesh = line.in(face.spec.find(Face.LIPS).map(face.swatches::get).orElse(Colours.mix(skin, BLUSH, 0.3f)));
        float fullness = (face.spec.find(Face.LIPS).isPresent() ? 1 : 0.6f) * (1 + 0.5f * lips.pout);
        Curve bottom = across -> lower(across) - rim(across);
        Curve top = across -> upper(across) + rim(across);
        lip(flesh, bottom, across -> -0.8f * fullness * sin(across));
        band(line, bottom, this::lower);
        band(line.in(Face.IVORY).darker(0.12f), this::lower, this::lowerTeeth);
        band(line.in(TONGUE), this::lowerTeeth, this::tongue);
        band(line.in(THROAT), this::tongue, this::upperTeeth);
        band(line.in(Face.IVORY), this::upperTeeth, this::upper);
        band(line, this::upper, top);
        lip(flesh.darker(0.15f), top, across -> 0.55f * fullness * sin(across) * (across == 90 ? 0.75f : 1));
        folds(line.on(Brush.BOTH).in(skin).darker(0.33f));
    }

    /** The dark line round the opening comes to a point at the corners, where the lips meet. */
    private static float rim(float across) {
        return RIM * Math.min(1, 4 * sin(across));
    }

    private float middle(float across) {
        float out = cos(across);
        return HEIGHT + lips.corners * mix(out * out, 1, clamp(lips.pout, 0, 1));
    }

    private float opening(float across) {
        return (float) Math.pow(Math.max(0, sin(across)), mix(1.7f, 0.45f, lips.square));
    }

    private float upper(float across) {
        return middle(across) + lips.up * opening(across);
    }

    private float lower(float across) {
        return middle(across) - lips.down * opening(across);
    }

    /** Teeth end short of the corners, which stay dark. */
    private float teeth(float across, float height) {
        return height * opening(across) * step(0.2f, 0.5f, sin(across));
    }

    private float upperTeeth(float across) {
        return Math.max(lower(across), upper(across) - teeth(across, inside.upperTeeth));
    }

    private float lowerTeeth(float across) {
        return Math.min(upperTeeth(across), lower(across) + teeth(across, inside.lowerTeeth));
    }

    private float tongue(float across) {
        return Math.min(upperTeeth(across), lowerTeeth(across) + inside.tongue * step(0.6f, 1, sin(across)));
    }

    private void band(Brush brush, Curve from, Curve to) {
        brush.sheet(
                steps(0, 1, 1),
                ACROSS,
                (up, across) ->
                        place((up == 0 ? from : to).at(across), across, 0).add(0, 0, pout(across)));
    }

    /** A lip slopes from the opening, which a pout pushes out, back to the face. */
    private void lip(Brush brush, Curve inner, Curve thickness) {
        float wider = 4 * Math.max(0, lips.pout);
        brush.sheet(thickness.at(90) < 0 ? steps(1, 0, 1) : steps(0, 1, 1), ACROSS, (out, across) -> {
            float y = inner.at(across);
            return out == 0
                    ? place(y, across, 0).add(0, 0, pout(across))
                    : place(y + thickness.at(across), across, wider).sub(0, 0, 0.1f);
        });
    }

    private float pout(float across) {
        return 0.55f * Math.max(0, lips.pout) * (0.6f + 0.4f * sin(across));
    }

    /** Returns the point that the jaw will bring to a height. */
    private Vector3f place(float y, float across, float wider) {
        float stretch = CHEEK_RING - JAW_RING;
        float share = clamp((CHEEK_RING - y) / (stretch + lips.jaw), 0, 1);
        return face.skull.at(y + lips.jaw * share, -(lips.width + wider) * cos(across), LIFT);
    }

    /** The lines from the nose to the corners show as the mouth is pulled wide. */
    private void folds(Brush pen) {
        float depth = 0.3f * step(28, 35, lips.width);
        float corner = HEIGHT + 0.5f * lips.corners;
        pen.stroke(face.skull, (y, degrees) -> 0.2f, depth, 162.7f, 21, 161.6f + 0.3f * lips.corners, 34, corner, 42);
    }
}
