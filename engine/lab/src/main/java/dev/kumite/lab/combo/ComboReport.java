package dev.kumite.lab.combo;

import java.util.List;

/** What a {@link ComboSearch} found. Immutable. */
public sealed interface ComboReport permits Findings.Gathered {
    /** Returns the best of each search: by position, then meter, then starter in the fighter's order. */
    List<Result> results();

    /** Returns the shortest loop that was found for each position and set of moves. */
    List<Infinite> infinites();

    /** Returns the attacks that started no combo: follow-ups, and those that miss a standing opponent or are never paid for. */
    List<String> unopened();

    /** Returns how many ticks were simulated. */
    long ticks();

    /** Returns the combos of the results, in a new list. */
    default List<FoundCombo> best() {
        return results().stream().map(Result::combo).toList();
    }

    /** The best combo that one search found, and how far that search got. Immutable. */
    sealed interface Result permits Findings.Best {
        /** Returns the combo. */
        FoundCombo combo();

        /** Returns how far the search got. */
        Coverage coverage();
    }
}
