package dev.kumite.anim.moveset;

import dev.kumite.anim.Animation;
import dev.kumite.anim.Skeleton;
import dev.kumite.core.Hashes;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Rows and rules, with their overlays composed. It needs no rig and no clips to be queried or explained. Immutable. */
public final class MoveSet {
    /** The index of a key that no row has. */
    public static final int NONE = -1;

    /** The most rows, and the most rules, with those of the bases. */
    static final int MAX_ROWS = 1024;

    /** The most different facets in all its rows. */
    static final int MAX_VOCABULARY = 256;

    private final String name;
    private final List<Row> rows;
    private final List<Row> replaced;
    private final List<Facet> vocabulary;
    private final TransitionPolicy policy;
    private final long[] sortedKeys;
    private final int[] indexBySortedKey;
    final List<Rule> rules;

    private MoveSet(String name, Collection<Row> rows, Collection<Row> replaced, Collection<Rule> rules) {
        this.name = name;
        this.rows = List.copyOf(rows);
        this.replaced = List.copyOf(replaced);
        this.rules = List.copyOf(rules);
        policy = new RuleList(this.rules);
        vocabulary =
                rows.stream().flatMap(row -> row.facets().stream()).distinct().toList();
        sortedKeys = rows.stream().mapToLong(Row::key).sorted().toArray();
        indexBySortedKey = new int[sortedKeys.length];
        IntStream.range(0, sortedKeys.length).forEach(index -> {
            indexBySortedKey[
                    Arrays.binarySearch(sortedKeys, this.rows.get(index).key())] = index;
        });
    }

    /** Begins a set with nothing in it. */
    public static Builder builder(String name) {
        return new Builder(name);
    }

    /** Returns its name. */
    public String name() {
        return name;
    }

    /** Returns its rows, in the order in which their names first came. */
    public List<Row> rows() {
        return rows;
    }

    /** Returns the rows of its bases that gave way to another of the same name. */
    public List<Row> replaced() {
        return replaced;
    }

    /** Returns each facet that a row has, once. */
    public List<Facet> vocabulary() {
        return vocabulary;
    }

    /** Returns its rules, without their masks. */
    public TransitionPolicy policy() {
        return policy;
    }

    /** Returns the place in {@link #rows} of the row with a key, or {@link #NONE}. Allocates nothing. */
    public int indexOf(long key) {
        int found = Arrays.binarySearch(sortedKeys, key);
        return found < 0 ? NONE : indexBySortedKey[found];
    }

    /**
     * Returns a row by name.
     *
     * @throws ProblemException if there is none
     */
    public Row row(String rowName) {
        int index = indexOf(Row.keyOf(rowName));
        if (index == NONE) {
            throw new ProblemException(
                    Wording.unknown("row", rowName, rows.stream().map(Row::name).toList()));
        }
        return rows.get(index);
    }

    /**
     * Loads the clips and resolves the masks for the skeleton that will play. A row with a speed plays in place: any steady
     * travel is taken out of its clip. A row is dropped if its clip would take over 64 MB, or take those baked past 128.
     *
     * @param clips gives a row's animation, or throws {@link ProblemException}, which drops the row
     * @throws ProblemException if a mask names a joint that the skeleton lacks
     */
    public BakedMoveSet bake(Skeleton skeleton, Function<Row, Animation> clips) {
        return new BakedMoveSet(this, skeleton, clips);
    }

    MoveSet keeping(List<Row> kept) {
        return new MoveSet(name, kept, replaced, rules);
    }

    /** Collects bases, rows and rules. Not thread-safe. */
    public static final class Builder {
        private final String name;
        private final List<MoveSet> bases = new ArrayList<>();
        private final List<Row> rows = new ArrayList<>();
        private final List<Rule> rules = new ArrayList<>();

        private Builder(String name) {
            this.name = name;
        }

        /** Adds a base. Its rows replace those of earlier bases by name, and its rules come before theirs. */
        public Builder base(MoveSet base) {
            bases.add(base);
            return this;
        }

        /** Adds a row, which replaces any of its name in the bases. */
        public Builder row(Row row) {
            rows.add(row);
            return this;
        }

        /** Adds a rule, after those added so far and before all the bases'. */
        public Builder rule(Rule rule) {
            rules.add(rule);
            return this;
        }

        /**
         * Composes the set.
         *
         * @throws ProblemException with every repeated name and colliding key, or past 1,024 rows, 1,024 rules or
         *     256 different facets
         */
        public MoveSet build() {
            var byName = new LinkedHashMap<String, Row>();
            var replaced = new LinkedHashSet<Row>();
            for (MoveSet base : bases) {
                replaced.addAll(base.replaced);
                replaced.addAll(base.rows);
                base.rows.forEach(row -> byName.put(row.name(), row));
            }
            rows.forEach(row -> byName.put(row.name(), row));
            byName.values().forEach(replaced::remove);
            var allRules = new LinkedHashSet<>(rules);
            for (int i = bases.size() - 1; i >= 0; i--) {
                allRules.addAll(bases.get(i).rules);
            }
            requireDistinct(byName.values());
            var set = new MoveSet(name, byName.values(), replaced, allRules);
            requireAtMost(set.rows.size(), MAX_ROWS, "rows");
            requireAtMost(set.rules.size(), MAX_ROWS, "rules");
            requireAtMost(set.vocabulary.size(), MAX_VOCABULARY, "different facets");
            return set;
        }

        private void requireDistinct(Collection<Row> composed) {
            var problems = new Problems();
            Map<String, Row> names = new HashMap<>();
            for (Row row : rows) {
                Row first = names.putIfAbsent(row.name(), row);
                if (first != null) {
                    int line = first.where().line();
                    problems.add(
                            row.where(),
                            "the name " + Wording.quote(row.name()) + " is given twice"
                                    + (line > 0 ? "; the first is on line " + line : ""));
                }
            }
            Map<Long, Row> keys = new HashMap<>();
            for (Row row : composed) {
                Row first = keys.putIfAbsent(row.key(), row);
                if (first != null) {
                    problems.add(
                            row.where(),
                            Wording.quote(row.name()) + " and " + Wording.quote(first.name()) + " have the same key, "
                                    + Hashes.hex(row.key()) + "; rename one");
                }
            }
            problems.throwIfAny();
        }

        private void requireAtMost(int count, int limit, String what) {
            if (count > limit) {
                throw new ProblemException(
                        "the set " + Wording.quote(name) + " has " + count + " " + what + "; the limit is " + limit);
            }
        }
    }
}
