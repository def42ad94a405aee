package dev.kumite.anim.moveset;

/**
 * Says how well a row answers a query, as named terms whose sum is the score. Higher is better. A player calls it on its own
 * thread. {@link #STANDARD} is immutable and allocates nothing.
 */
public interface Scorer {

    /**
     * The weights of the preferred facets that the row has, less the distance of the wanted speed from those that the row can
     * match, less 0.3 times the error in turn rate, less the repeat penalty.
     */
    Scorer STANDARD = (row, query, terms) -> {
        query.addPreferences(row, terms);
        if (query.hasSpeed()) {
            double wanted = query.speed();
            terms.add("speed", Math.min(0, Math.min(wanted - row.lowestSpeed(), row.highestSpeed() - wanted)));
        }
        terms.add("turn", -0.3 * Math.abs(query.turnRate() - row.turnRate()));
        terms.add("repeat", query.isPrevious(row) ? -query.repeatPenalty() : 0);
    };

    /** Takes the terms of a score. Selection adds them up, and an {@link Explanation} lists them. */
    interface Terms {
        /** Takes one term. */
        void add(String name, double value);
    }

    /** Gives a row's terms. It should change nothing and allocate nothing. */
    void score(Row row, Query query, Terms terms);

    /** Hears that a row has played to the end of its clip, at a time on the player's clock. */
    default void played(Row row, double seconds) {}
}
