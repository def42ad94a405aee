package dev.kumite.lab.combo;

import java.util.List;

/**
 * What a {@link ComboSearch} found. Immutable.
 *
 * @param results by position, then meter, then starter in the fighter's order
 * @param infinites the shortest loop that was found for each position and set of moves
 * @param unopened attacks that started no combo: follow-ups, and those that miss a standing opponent or are never paid for
 * @param ticks how many ticks were simulated
 */
public record ComboReport(List<Result> results, List<Infinite> infinites, List<String> unopened, long ticks) {
    /** The best combo that one search found, and how far that search got. */
    public record Result(FoundCombo combo, Coverage coverage) {}

    public ComboReport {
        results = List.copyOf(results);
        infinites = List.copyOf(infinites);
        unopened = List.copyOf(unopened);
    }

    /** Returns the combos of the results. */
    public List<FoundCombo> best() {
        return results.stream().map(Result::combo).toList();
    }
}
