package dev.kumite.anim.moveset;

import org.jspecify.annotations.Nullable;

/**
 * Picks the row that answers a query. A player calls it on its own thread. {@link #BEST_SCORE} is immutable and allocates
 * nothing.
 */
public interface Selector {
    /** Picks the eligible row with the highest score. A tie goes to the smaller key, compared unsigned. */
    Selector BEST_SCORE = (set, query, scorer) -> {
        Row best = null;
        double bestScore = 0;
        for (int i = 0; i < set.rows().size(); i++) {
            Row row = set.rows().get(i);
            if (query.admits(row)) {
                double score = query.score(row, scorer);
                if (best == null || compare(row, score, best, bestScore) < 0) {
                    best = row;
                    bestScore = score;
                }
            }
        }
        return best;
    };

    /** Orders scored rows with the best first: the result is negative if the first of these two beats the second. */
    static int compare(Row first, double firstScore, Row second, double secondScore) {
        int byScore = Double.compare(secondScore, firstScore);
        return byScore == 0 ? Long.compareUnsigned(first.key(), second.key()) : byScore;
    }

    /** Returns one of the set's rows, or null to go on with what is playing. It should allocate nothing. */
    @Nullable
    Row select(MoveSet set, Query query, Scorer scorer);

    /** Returns the phase, from 0 to under 1, at which a row that it picked starts, given the one that the transition gives. */
    default double startPhase(Row row, Query query, double synced) {
        return synced;
    }
}
