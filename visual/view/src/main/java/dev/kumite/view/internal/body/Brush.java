package dev.kumite.view.internal.body;

import static dev.kumite.view.internal.body.Curves.cos;
import static dev.kumite.view.internal.body.Curves.mix;
import static dev.kumite.view.internal.body.Curves.sin;
import static dev.kumite.view.internal.body.Curves.steps;

import dev.kumite.anim.rig.Side;
import dev.kumite.view.internal.body.Curves.Curve;
import dev.kumite.view.internal.colour.Colours;
import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Adds shapes of one colour to a piece. Shapes are given for the left of the body, and land on each of its sides. */
record Brush(Piece piece, Binding binding, int colour, List<Side> sides) {
    static final List<Side> ONCE = List.of(Side.LEFT);
    static final List<Side> BOTH = List.of(Side.values());

    /** A sheet, seen from its front when columns run to the right and rows upward. */
    interface Sheet {
        Vector3f at(float row, float column);
    }

    /** A strand's cross-section: it is {@code flatness} times as thick toward {@code face} as it is wide. */
    record Section(int sides, Vector3fc face, float flatness) {
        static Section round(int sides) {
            return new Section(sides, new Vector3f(0.9f, 0.3f, 0.2f), 1);
        }
    }

    Brush in(int other) {
        return new Brush(piece, binding, other, sides);
    }

    /** Returns one in a deeper shade of its colour, from 0 to 1. */
    Brush darker(float share) {
        return in(Colours.mix(colour, 0x1c0c1e, share));
    }

    Brush bound(Binding other) {
        return new Brush(piece, other, colour, sides);
    }

    Brush on(List<Side> others) {
        return new Brush(piece, binding, colour, others);
    }

    Brush into(Piece other) {
        return new Brush(other, binding, colour, sides);
    }

    void sheet(float[] rows, float[] columns, Sheet sheet) {
        for (Side side : sides) {
            boolean mirrored = side == Side.RIGHT;
            int width = columns.length;
            for (int row = 0; row < rows.length; row++) {
                for (int column = 0; column < width; column++) {
                    int last = piece.add(sheet.at(rows[row], columns[column]), colour, binding, mirrored);
                    if (row > 0 && column > 0) {
                        int first = last - width - 1;
                        piece.triangle(first, mirrored ? last : first + 1, mirrored ? first + 1 : last);
                        piece.triangle(first, mirrored ? last - 1 : last, mirrored ? last : last - 1);
                    }
                }
            }
        }
    }

    void loft(Loft loft) {
        loft(loft, loft.start(), loft.end());
    }

    void loft(Loft loft, float from, float to) {
        sheet(loft.rows(from, to), loft.columns(), (along, degrees) -> loft.at(along, degrees, 0));
    }

    void ball(Vector3fc centre, Vector3fc radii, int around) {
        sheet(
                steps(-90, 90, around / 2 + 1),
                steps(0, 360, around),
                (up, round) -> new Vector3f(cos(up) * sin(round), sin(up), cos(up) * cos(round))
                        .mul(radii)
                        .add(centre));
    }

    /** Adds a tube that curves through some points, and whose half-width goes by the share of its length. */
    void strand(Section section, int rows, Curve radius, Vector3fc... path) {
        sheet(steps(0, 1, rows), steps(0, 360, section.sides), (share, degrees) -> {
            Vector3f along = spline(path, share + 0.01f).sub(spline(path, share - 0.01f));
            Vector3f aside = along.cross(section.face, new Vector3f()).normalize();
            Vector3f ahead = aside.cross(along, new Vector3f()).normalize();
            float reach = radius.at(share);
            return spline(path, share)
                    .fma(reach * sin(degrees), aside)
                    .fma(reach * cos(degrees) * section.flatness, ahead);
        });
    }

    /** Returns a point of the Catmull-Rom curve through a path. */
    static Vector3f spline(Vector3fc[] path, float share) {
        int last = path.length - 1;
        int i = (int) Curves.clamp(share * last, 0, last - 1);
        Vector3f leaving = path[i + 1].sub(path[Math.max(0, i - 1)], new Vector3f());
        Vector3f arriving = path[Math.min(last, i + 2)].sub(path[i], new Vector3f());
        return path[i].hermite(
                leaving.mul(i == 0 ? 1 : 0.5f),
                path[i + 1],
                arriving.mul(i + 1 == last ? 1 : 0.5f),
                share * last - i,
                new Vector3f());
    }

    /** Paints on a loft between two angles, and between two edges that go by the share of the way across. */
    void patch(Loft loft, float lift, float[] degrees, Curve lower, Curve upper) {
        float first = degrees[0];

        float span = degrees[degrees.length - 1] - first;
        sheet(steps(0, 1, 2), degrees, (up, angle) -> {
            float across = (angle - first) / span;
            return loft.at(mix(lower.at(across), upper.at(across), up), angle, lift);
        });
    }

    /** Draws a line that tapers to both ends, through places that are each a distance along a loft and an angle. */
    void stroke(Loft loft, Loft.Relief lift, float width, float... places) {
        Vector3fc[] path = new Vector3fc[places.length / 2];
        float scale = loft.degreesPerCentimetre(places[0], places[1]);
        for (int i = 0; i < path.length; i++) {
            path[i] = new Vector3f(places[2 * i + 1] / scale, places[2 * i], 0);
        }
        sheet(steps(-1, 1, 1), steps(0, 1, 2 * path.length - 1), (across, share) -> {
            Vector3f along = spline(path, share + 0.01f).sub(spline(path, share - 0.01f));
            Vector3f place = spline(path, share)
                    .fma(
                            across * width / 2 * (0.15f + 0.85f * sin(180 * share)),
                            along.set(-along.y, along.x, 0).normalize());
            return loft.at(place.y, place.x * scale, lift.at(place.y, place.x * scale));
        });
    }
}
