package dev.kumite.view.internal.body;

import static dev.kumite.view.internal.body.Curves.mix;
import static dev.kumite.view.internal.body.Curves.sin;
import static dev.kumite.view.internal.body.Curves.steps;

import dev.kumite.view.internal.body.Curves.Curve;
import java.util.OptionalInt;

/** A garment being cut to a stretch of the trunk or a limb, over whatever is already worn there. */
final class Cloth {
    private static final float THICKNESS = 0.55f;
    private static final float TRIM_WIDTH = 2.4f;

    /** The width of the dark bevel that closes each edge, and reads as a drawn line. */
    private static final float HEM = 0.5f;

    private final Dummy dummy;
    private final Region region;
    private final Loft loft;
    private final float from;
    private final float to;
    private final Curve under;
    private Curve slack = along -> 0;
    private Curve gap = along -> 0;
    private OptionalInt trim = OptionalInt.empty();

    /** Begins one between two distances along a region, in either order. */
    Cloth(Dummy dummy, Region region, float one, float other) {
        this.dummy = dummy;
        this.region = region;
        loft = region.loft;
        from = Math.min(one, other);
        to = Math.max(one, other);
        under = region.clothes();
    }

    /** Sets how far it stands off what is beneath it. */
    Cloth slack(Curve centimetres) {
        slack = centimetres;
        return this;
    }

    /** Leaves it open for so many degrees to either side of the front. */
    Cloth gap(Curve degrees) {
        gap = degrees;
        return this;
    }

    Cloth trim(OptionalInt colour) {
        trim = colour;
        return this;
    }

    private float lift(float along) {
        return under.at(along) + THICKNESS + slack.at(along);
    }

    /** Slack cloth falls in pleats, which break up its shadow. */
    private float pleated(float along, float degrees) {
        return lift(along) - 0.16f * slack.at(along) * (1 + sin(4 * degrees + 5 * along));
    }

    /** Adds it to the body. */
    Cloth sew(int colour) {
        Brush brush = region.skin.in(colour);
        Brush edging = brush.in(trim.orElse(colour));
        float band = trim.isPresent() ? Math.min(TRIM_WIDTH, (to - from) / 4) : 0;
        float low = from > loft.start() ? from + band : from;
        float high = to < loft.end() ? to - band : to;
        panel(brush, low, high);
        panel(edging, from, low);
        panel(edging, high, to);
        if (from > loft.start()) {
            hem(edging, from, -HEM);
        }
        if (to < loft.end()) {
            hem(edging, to, HEM);
        }
        float closedTo = from;
        for (float along : loft.rows(from, to)) {
            closedTo = gap.at(along) == 0 ? along : closedTo;
        }
        if (closedTo < to) {
            lapels(edging.on(Brush.BOTH), closedTo);
        }
        region.wear(from, to, this::lift, false);
        if (closedTo > from) {
            region.wear(from, closedTo, this::lift, true);
        }
        return this;
    }

    private float degrees(float along, float round) {
        return mix(gap.at(along), 360 - gap.at(along), round);
    }

    private void panel(Brush brush, float low, float high) {
        if (high > low) {
            brush.sheet(loft.rows(low, high), steps(0, 1, loft.sides()), (along, round) -> {
                float degrees = degrees(along, round);
                return loft.at(along, degrees, pleated(along, degrees));
            });
        }
    }

    private void hem(Brush brush, float edge, float outward) {
        float[] rows = {Math.min(0, outward), Math.max(0, outward)};
        brush.darker(0.7f).sheet(rows, steps(0, 1, loft.sides()), (past, round) -> {
            float degrees = degrees(edge, round);
            return loft.at(edge + past, degrees, past == 0 ? pleated(edge, degrees) : -0.1f);
        });
    }

    private void lapels(Brush brush, float bottom) {
        float[] rows = loft.rows(bottom, Math.min(to, loft.end() - 2));
        Brush.Sheet lapel = (along, across) -> {
            float degrees = gap.at(along) + across * loft.degreesPerCentimetre(along, gap.at(along));
            return loft.at(along, degrees, across < 0 ? -0.1f : lift(along) + 0.3f);
        };
        brush.darker(0.7f).sheet(rows, new float[] {-HEM, 0}, lapel);
        brush.sheet(rows, new float[] {0, trim.isPresent() ? TRIM_WIDTH : HEM}, lapel);
    }

    /** Draws a crease through places that are each a share of its length and an angle. */
    void crease(int colour, float... places) {
        float[] onLoft = places.clone();
        for (int i = 0; i < places.length; i += 2) {
            onLoft[i] = mix(from, to, places[i]);
        }
        pen(colour).stroke(loft, (along, degrees) -> pleated(along, degrees) + 0.3f, 0.9f, onLoft);
    }

    /** Draws lines that wind round it, as on a bandage. */
    void bands(int colour, int count) {
        float pitch = (to - from) / (count + 1);
        for (int band = 1; band <= count; band++) {
            float middle = from + band * pitch;
            float tilt = (band % 2 == 0 ? 0.35f : -0.35f) * pitch;
            pen(colour).sheet(steps(-0.3f, 0.3f, 1), loft.columns(), (across, degrees) -> {
                float along = middle + across + tilt * sin(degrees + 40);
                return loft.at(along, degrees, lift(along) + Dummy.MARKING_LIFT);
            });
        }
    }

    private Brush pen(int colour) {
        return dummy.marking(region.skin).in(colour).darker(0.45f);
    }
}
