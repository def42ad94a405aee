package dev.kumite.anim.moveset;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** How every row of a set fares against a query, worked out by the code that selects. Immutable. */
public final class Explanation {
    /** One part of a score. */
    public record Term(String name, double value) {}

    /** How one row fares. Immutable. */
    public static final class Verdict {
        private final Row row;
        private final List<Facet> missing;
        private final List<Term> terms;
        private final double score;
        private final double rate;

        private Verdict(Row row, List<Facet> missing, List<Term> terms, double score, double rate) {
            this.row = row;
            this.missing = missing;
            this.terms = terms;
            this.score = score;
            this.rate = rate;
        }

        /** Returns the row. */
        public Row row() {
            return row;
        }

        /** Returns the required facets that it lacks. */
        public List<Facet> missing() {
            return missing;
        }

        /** Returns the parts of its score, in the scorer's order. */
        public List<Term> terms() {
            return terms;
        }

        /** Returns their sum, which counts only if the row is eligible. */
        public double score() {
            return score;
        }

        /** Returns how fast it would play, where 1 is as made. */
        public double rate() {
            return rate;
        }

        /** Returns whether the row can be picked. */
        public boolean isEligible() {
            return missing.isEmpty();
        }
    }

    private static final Comparator<Verdict> BEST_FIRST = Comparator.comparing((Verdict one) -> !one.isEligible())
            .thenComparing((a, b) -> Selector.compare(a.row(), a.score(), b.row(), b.score()));

    private final List<Verdict> verdicts;

    private Explanation(List<Verdict> verdicts) {
        this.verdicts = verdicts;
    }

    /** Explains a query. */
    public static Explanation of(MoveSet set, Query query, Scorer scorer) {
        return new Explanation(set.rows().stream()
                .map(row -> verdict(row, query, scorer))
                .sorted(BEST_FIRST)
                .toList());
    }

    private static Verdict verdict(Row row, Query query, Scorer scorer) {
        var terms = new ArrayList<Term>();
        scorer.score(row, query, (name, value) -> terms.add(new Term(name, value)));
        return new Verdict(
                row, query.missingFrom(row), List.copyOf(terms), query.score(row, scorer), row.rateFor(query));
    }

    /** Returns a verdict for each row: the eligible ones, led by {@link Selector#BEST_SCORE}'s pick, and then the rest. */
    public List<Verdict> verdicts() {
        return verdicts;
    }
}
