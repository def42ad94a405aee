package dev.kumite.anim.moveset;

import dev.kumite.anim.internal.Limits;
import dev.kumite.core.problem.ProblemException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * The speeds that no row can match, at which a set falls back on a near one and the feet slide. The intervals come from the
 * rows' own figures and not from samples, so they are exact. It is advice: a set with gaps still plays. Immutable.
 */
public final class Coverage {
    /** The fastest speed that is swept by default, in metres a second. */
    public static final double DEFAULT_TOP_SPEED = Limits.mayChange(8);

    /** The speeds between two others. Immutable. */
    public static final class Gap {
        private final double from;
        private final double to;
        private final List<Row> nearest;

        Gap(double from, double to, List<Row> nearest) {
            this.from = from;
            this.to = to;
            this.nearest = nearest;
        }

        /** Returns the lower speed, in metres a second. */
        public double from() {
            return from;
        }

        /** Returns the higher speed, in metres a second. */
        public double to() {
            return to;
        }

        /** Returns the rows on either side of it, the slower first: two, one, or none if no row is eligible. */
        public List<Row> nearest() {
            return nearest;
        }
    }

    /** What a query that requires some facets can get. Immutable. */
    public static final class Line {
        private final List<Facet> required;
        private final List<Row> rows;
        private final List<Gap> gaps;

        Line(List<Facet> required, List<Row> rows, List<Gap> gaps) {
            this.required = required;
            this.rows = rows;
            this.gaps = gaps;
        }

        /** Returns the facets. */
        public List<Facet> required() {
            return required;
        }

        /** Returns the eligible rows, the slowest first. */
        public List<Row> rows() {
            return rows;
        }

        /** Returns the speeds that none of those can match, the slowest first. */
        public List<Gap> gaps() {
            return gaps;
        }
    }

    private final double from;
    private final double to;
    private final List<Line> lines;

    private Coverage(MoveSet set, double from, double to) {
        this.from = from;
        this.to = to;
        List<Row> slowestFirst = set.rows().stream()
                .sorted(Comparator.comparingDouble(Row::lowestSpeed))
                .toList();
        lines = sweep(set.vocabulary())
                .map(required -> line(slowestFirst, required))
                .toList();
    }

    /** Sweeps from 0 to 8 m/s. */
    public static Coverage of(MoveSet set) {
        return of(set, 0, DEFAULT_TOP_SPEED);
    }

    /**
     * Sweeps between two speeds, in metres a second.
     *
     * @throws ProblemException unless the first is under the second, and a row could have both
     */
    public static Coverage of(MoveSet set, double from, double to) {
        double low = Limits.within("the lowest speed", from, -Row.MAX_SPEED, Row.MAX_SPEED);
        double high = Limits.within("the highest speed", to, -Row.MAX_SPEED, Row.MAX_SPEED);
        if (low >= high) {
            throw new ProblemException(
                    "the lowest speed, " + Limits.plain(low) + ", must be under the highest, " + Limits.plain(high));
        }
        return new Coverage(set, low, high);
    }

    private static Stream<List<Facet>> sweep(List<Facet> vocabulary) {
        List<Facet> roles = vocabulary.stream().filter(Facet::isRole).toList();
        List<Facet> others =
                vocabulary.stream().filter(facet -> !facet.isRole()).toList();
        var sweep = new ArrayList<List<Facet>>();
        sweep.add(List.of());
        roles.forEach(role -> sweep.add(List.of(role)));
        for (Facet other : others) {
            sweep.add(List.of(other));
            roles.forEach(role -> sweep.add(List.of(role, other)));
        }
        return sweep.stream();
    }

    private Line line(List<Row> slowestFirst, List<Facet> required) {
        var query = new Query();
        required.forEach(query::require);
        List<Row> rows = slowestFirst.stream().filter(query::admits).toList();
        var gaps = new ArrayList<Gap>();
        Row below = null;
        double reached = from;
        for (Row row : rows) {
            if (row.lowestSpeed() > reached && reached < to) {
                List<Row> nearest =
                        Stream.of(below, row).filter(Objects::nonNull).toList();
                gaps.add(new Gap(reached, Math.min(row.lowestSpeed(), to), nearest));
            }
            below = below == null || row.highestSpeed() > below.highestSpeed() ? row : below;
            reached = Math.max(reached, row.highestSpeed());
        }
        if (reached < to) {
            gaps.add(new Gap(reached, to, Stream.ofNullable(below).toList()));
        }
        return new Line(required, rows, List.copyOf(gaps));
    }

    /** Returns the lowest speed swept, in metres a second. */
    public double from() {
        return from;
    }

    /** Returns the highest speed swept, in metres a second. */
    public double to() {
        return to;
    }

    /** Returns the whole set first, then each role, then each other facet alone and with each role. */
    public List<Line> lines() {
        return lines;
    }
}
