package dev.kumite.view.internal.body;

import static dev.kumite.view.internal.body.Curves.clamp;
import static dev.kumite.view.internal.body.Curves.cos;
import static dev.kumite.view.internal.body.Curves.sin;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * A skin stretched over rings along an axis. A place on it is a distance along the axis and an angle from its front. Clothes
 * and markings are the same places, lifted off it.
 */
final class Loft {
    /** Raises the skin off its rings, by centimetres. */
    interface Relief {
        Relief NONE = (along, degrees) -> 0;

        float at(float along, float degrees);
    }

    /** A cross-section: how far it reaches from its centre, which lies {@code shift} ahead of the axis. */
    record Ring(double along, double side, double front, double back, double shift) {
        static Ring round(double along, double radius) {
            return new Ring(along, radius, radius, radius, 0);
        }
    }

    /** Where a loft lies. Its angles run from the front toward {@code direction × front}. */
    record Axis(Vector3fc origin, Vector3fc direction, Vector3fc front) {
        static Axis upright(float x) {
            return new Axis(new Vector3f(x, 0, 0), new Vector3f(0, 1, 0), new Vector3f(0, 0, 1));
        }

        Vector3f at(double along, double aside, double ahead) {
            return direction
                    .cross(front, new Vector3f())
                    .mul((float) aside)
                    .add(origin)
                    .fma((float) along, direction)
                    .fma((float) ahead, front);
        }
    }

    /** Rows nearer than this to the end of a stretch would only make slivers. */
    private static final float CLOSEST_ROWS = 0.8f;

    private final List<Ring> rings;
    private final int sides;
    private final Vector3f[][] points;
    private final Vector3f[][] outward;

    /** Makes one whose rings are ellipses at a roundness of 1, and squarer below that. */
    Loft(Axis axis, int sides, float roundness, List<Ring> rings, Relief relief) {
        this.rings = rings;
        this.sides = sides;
        points = new Vector3f[rings.size()][sides + 1];
        outward = new Vector3f[rings.size()][sides + 1];
        float dome = (float) Math.min(
                (end() - start()) / 2,
                rings.stream().mapToDouble(Ring::side).max().orElse(0));
        for (int row = 0; row < rings.size(); row++) {
            Ring ring = rings.get(row);
            float along = (float) ring.along;
            Vector3f core = axis.at(clamp(along, start() + dome, end() - dome), 0, ring.shift);
            for (int column = 0; column <= sides; column++) {
                float degrees = 360f * (column % sides) / sides;
                double ahead = squared(cos(degrees), roundness);
                Vector3f point = axis.at(
                        along,
                        squared(sin(degrees), roundness) * ring.side,
                        ring.shift + ahead * (ahead > 0 ? ring.front : ring.back));
                outward[row][column] = new Vector3f(point).sub(core).normalize();
                points[row][column] = point.fma(ring.side == 0 ? 0 : relief.at(along, degrees), outward[row][column]);
            }
        }
    }

    private static double squared(float value, float roundness) {
        return Math.abs(value) < 1e-4 ? 0 : Math.copySign(Math.pow(Math.abs(value), roundness), value);
    }

    float start() {
        return (float) rings.get(0).along;
    }

    float end() {
        return (float) rings.get(rings.size() - 1).along;
    }

    int sides() {
        return sides;
    }

    /** Returns the angles of its columns, all the way round. */
    float[] columns() {
        return Curves.steps(0, 360, sides);
    }

    /** Returns two distances, with those of the rings between them. */
    float[] rows(float from, float to) {
        double[] between = rings.stream()
                .mapToDouble(Ring::along)
                .filter(along -> along > from + (from > start() ? CLOSEST_ROWS : 0)
                        && along < to - (to < end() ? CLOSEST_ROWS : 0))
                .toArray();
        float[] rows = new float[between.length + 2];
        for (int i = 0; i < between.length; i++) {
            rows[i + 1] = (float) between[i];
        }
        rows[0] = from;
        rows[rows.length - 1] = to;
        return rows;
    }

    /** Returns the point so many centimetres above a place. */
    Vector3f at(float along, float degrees, float lift) {
        int row = 0;
        while (row < rings.size() - 2 && rings.get(row + 1).along < along) {
            row++;
        }
        double below = rings.get(row).along;
        float up = clamp((float) ((along - below) / (rings.get(row + 1).along - below)), 0, 1);
        float round = (degrees % 360 + 360) % 360 * sides / 360;
        int column = Math.min((int) round, sides - 1);
        return between(points, row, up, column, round - column)
                .fma(lift, between(outward, row, up, column, round - column).normalize());
    }

    private static Vector3f between(Vector3f[][] grid, int row, float up, int column, float across) {
        Vector3f upper = grid[row + 1][column].lerp(grid[row + 1][column + 1], across, new Vector3f());
        return grid[row][column]
                .lerp(grid[row][column + 1], across, new Vector3f())
                .lerp(upper, up);
    }

    /** Returns how many degrees a centimetre round it is, near a place. */
    float degreesPerCentimetre(float along, float degrees) {
        return 10 / Math.max(0.1f, at(along, degrees - 5, 0).distance(at(along, degrees + 5, 0)));
    }
}
