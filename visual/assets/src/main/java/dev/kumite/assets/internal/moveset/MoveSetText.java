package dev.kumite.assets.internal.moveset;

import dev.kumite.anim.moveset.Coverage;
import dev.kumite.anim.moveset.Explanation;
import dev.kumite.anim.moveset.Explanation.Verdict;
import dev.kumite.anim.moveset.Facet;
import dev.kumite.anim.moveset.MoveSet;
import dev.kumite.anim.moveset.Query;
import dev.kumite.anim.moveset.Row;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Collectors;

/** Queries as authors type them, and explanations and coverage in words, for the command line and the lab alike. */
public final class MoveSetText {
    /** A term that is smaller is what rounding has left of nothing. */
    private static final double LEAST_TERM = 5e-7;

    private MoveSetText() {}

    /**
     * Adds a preference that is written {@code key=value:weight}, or {@code key=value} for a weight of 1.
     *
     * @return its facet
     * @throws ProblemException if it is neither, or the query refuses it
     */
    public static Facet prefer(Query query, String text) {
        int colon = text.lastIndexOf(':');
        double weight;
        try {
            weight = colon < 0 ? 1 : new BigDecimal(text.substring(colon + 1).strip()).doubleValue();
        } catch (NumberFormatException e) {
            throw new ProblemException("the weight in " + Wording.quote(text) + " must be a number such as 1.5");
        }
        Facet facet = Facet.parse(colon < 0 ? text : text.substring(0, colon));
        query.prefer(facet, weight);
        return facet;
    }

    /** Returns a note on each facet that no row of a set has, which is most likely misspelt. */
    public static List<String> unknown(MoveSet set, List<Facet> asked) {
        List<String> known = set.vocabulary().stream().map(Facet::toString).toList();
        return asked.stream()
                .filter(facet -> !set.vocabulary().contains(facet))
                .map(facet -> Wording.unknown("facet", facet.toString(), known))
                .toList();
    }

    /** Returns the terms of a row's score, or what it lacks. */
    public static String why(Verdict verdict) {
        if (!verdict.isEligible()) {
            return "not eligible: lacks "
                    + verdict.missing().stream().map(Facet::toString).collect(Collectors.joining(" and "));
        }
        return verdict.terms().stream()
                .filter(term -> Math.abs(term.value()) >= LEAST_TERM)
                .map(term -> term.name() + (term.value() > 0 ? " +" : " ") + figure(term.value()))
                .collect(Collectors.joining(", "));
    }

    /** Returns a sentence on what a game would play. */
    public static String outcome(Explanation explanation) {
        List<Verdict> eligible =
                explanation.verdicts().stream().filter(Verdict::isEligible).toList();
        if (eligible.isEmpty()) {
            return "No row is eligible, so a game goes on with the one that is playing.";
        }
        Verdict best = eligible.get(0);
        boolean tied = eligible.size() > 1 && best.score() == eligible.get(1).score();
        return "Plays " + Wording.plain(best.row().name()) + " at rate " + figure(best.rate())
                + (tied ? ": the tie goes to the smaller key." : ".");
    }

    /** Returns the speeds of a gap, such as {@code under 1.19}. */
    public static String interval(Coverage.Gap gap) {
        if (gap.nearest().size() == 2) {
            return "from " + exact(gap.from()) + " to " + exact(gap.to());
        }
        if (gap.nearest().isEmpty()) {
            return "always";
        }
        Row only = gap.nearest().get(0);
        return only.lowestSpeed() >= gap.to()
                ? "under " + exact(only.lowestSpeed())
                : "over " + exact(only.highestSpeed());
    }

    /** Writes a score or a rate, to three places at most. */
    public static String figure(double value) {
        return exact(BigDecimal.valueOf(value).setScale(3, RoundingMode.HALF_UP).doubleValue());
    }

    private static String exact(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }
}
