package dev.kumite.anim.moveset;

import dev.kumite.core.problem.ProblemException;
import java.util.HashMap;
import java.util.Map;

/**
 * A transition for each pair of rows that is listed, by name, over another policy for the rest. Immutable. Looking a pair up
 * allocates nothing.
 */
public final class PairTable implements TransitionPolicy {
    private final MoveSet set;
    private final TransitionPolicy otherwise;
    private final Map<String, Map<String, Transition>> pairs;

    private PairTable(MoveSet set, TransitionPolicy otherwise, Map<String, Map<String, Transition>> pairs) {
        this.set = set;
        this.otherwise = otherwise;
        this.pairs = pairs;
    }

    /** Returns a table with no pairs yet. */
    public static PairTable over(MoveSet set, TransitionPolicy otherwise) {
        return new PairTable(set, otherwise, Map.of());
    }

    /**
     * Returns this table with one more pair, which holds in this direction only.
     *
     * @throws ProblemException if the set has no such row
     */
    public PairTable with(String from, String to, Transition transition) {
        var targets = new HashMap<>(pairs.getOrDefault(set.row(from).name(), Map.of()));
        targets.put(set.row(to).name(), transition);
        var more = new HashMap<>(pairs);
        more.put(from, targets);
        return new PairTable(set, otherwise, more);
    }

    @Override
    public Transition between(Row from, Row to) {
        Transition listed = pairs.getOrDefault(from.name(), Map.of()).get(to.name());
        return listed == null ? otherwise.between(from, to) : listed;
    }
}
