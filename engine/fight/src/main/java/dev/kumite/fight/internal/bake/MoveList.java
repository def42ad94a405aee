package dev.kumite.fight.internal.bake;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Spec;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Resolves a table of authored moves: inheritance, removal and strengths. Resolving the result again changes nothing. */
public final class MoveList {
    private static final int MAX_ANCESTORS = 32;

    /** The most values in the resolved moves. It is checked before each is copied, since a few lines can ask for billions. */
    private static final int MAX_VALUES = 500_000;

    private final Map<String, Spec<MoveDef>> given;
    private final Map<String, Spec<MoveDef>> parents;
    private final Problems problems;
    private final Map<String, Spec<MoveDef>> resolved = new LinkedHashMap<>();
    private long values;

    private MoveList(Map<String, Spec<MoveDef>> own, Map<String, Spec<MoveDef>> given, Problems problems) {
        this.given = given;
        this.problems = problems;
        parents = new LinkedHashMap<>(given);
        parents.putAll(own);
    }

    /**
     * Returns the moves with {@code extends} and {@code strengths} worked out.
     *
     * @param given the ruleset's moves, which these may extend. One that is replaced or removed is kept as a removal
     * @throws ProblemException if they come to too many moves or values
     */
    public static Map<String, Spec<MoveDef>> resolve(
            Map<String, Spec<MoveDef>> own, Map<String, Spec<MoveDef>> given, Problems problems) {
        return new MoveList(own, given, problems).resolveAll(own);
    }

    private Map<String, Spec<MoveDef>> resolveAll(Map<String, Spec<MoveDef>> own) {
        own.forEach((name, spec) -> {
            if (spec.get(MoveDef.REMOVE)) {
                return;
            }
            List<String> family = spec.find(MoveDef.EXTENDS)
                    .filter(parent -> parent.equals(name) || !parents.containsKey(parent))
                    .map(parent -> strengthsOf(parent, given))
                    .orElse(List.of());
            if (!family.isEmpty()) {
                extendEach(name, spec, family);
            } else {
                expand(name, inherit(name, spec));
            }
        });
        var replaced = new TreeSet<>(own.keySet());
        Stream.concat(own.keySet().stream(), resolved.keySet().stream())
                .forEach(name -> replaced.addAll(strengthsOf(name, given)));
        // In the ruleset's order, which is the same however often these are resolved.
        given.keySet().stream()
                .filter(replaced::contains)
                .forEach(name -> resolved.putIfAbsent(name, MoveDef.BLANK.with(MoveDef.REMOVE, true)));
        return resolved;
    }

    /** Refuses moves that {@link #resolve} has not been through, before anything expands them. */
    public static void requireResolved(Map<String, Spec<MoveDef>> moves) {
        moves.forEach((name, move) -> {
            if (move.has(MoveDef.EXTENDS) || move.has(MoveDef.STRENGTHS)) {
                throw new ProblemException(
                        "the encoded move " + Wording.quote(name) + " still has a base or strengths to resolve");
            }
        });
    }

    /** Returns a fighter's resolved moves, followed by those of the ruleset that it neither replaces nor removes. */
    public static Map<String, Spec<MoveDef>> playable(
            Map<String, Spec<MoveDef>> resolved, Map<String, Spec<MoveDef>> given) {
        Map<String, Spec<MoveDef>> all = new LinkedHashMap<>(resolved);
        given.forEach(all::putIfAbsent);
        all.values().removeIf(spec -> spec.get(MoveDef.REMOVE));
        return all;
    }

    /** Returns the names of the ruleset's moves that were made from the strengths of one. */
    private static List<String> strengthsOf(String family, Map<String, Spec<MoveDef>> given) {
        String prefix = family + "-";
        return given.containsKey(family)
                ? List.of()
                : given.entrySet().stream()
                        .filter(move -> move.getKey().startsWith(prefix)
                                && move.getValue()
                                        .find(MoveDef.FAMILY)
                                        .filter(its -> !its.startsWith(prefix))
                                        .isPresent())
                        .map(Map.Entry::getKey)
                        .toList();
    }

    private void extendEach(String name, Spec<MoveDef> spec, List<String> family) {
        for (String member : family) {
            Spec<MoveDef> own = spec.without(MoveDef.EXTENDS).strength(family.indexOf(member), family.size(), problems);
            expand(
                    name + member.substring(spec.get(MoveDef.EXTENDS).length()),
                    own.over(Objects.requireNonNull(given.get(member))));
        }
    }

    private Spec<MoveDef> inherit(String name, Spec<MoveDef> spec) {
        Spec<MoveDef> merged = spec;
        String child = name;
        for (int ancestors = 0; merged.has(MoveDef.EXTENDS); ancestors++) {
            String parentName = merged.get(MoveDef.EXTENDS);
            Spec<MoveDef> parent =
                    (parentName.equals(child) && given.containsKey(child) ? given : parents).get(parentName);
            if (parent == null || ancestors == MAX_ANCESTORS) {
                problems.add(
                        merged.where(MoveDef.EXTENDS),
                        parent == null
                                ? Wording.unknown("move", parentName, parents.keySet())
                                : "the move " + Wording.quote(name) + " extends itself, or over " + MAX_ANCESTORS
                                        + " others");
                return merged.without(MoveDef.EXTENDS).with(MoveDef.DURATION, 1).without(MoveDef.STARTUP);
            }
            merged = merged.without(MoveDef.EXTENDS).over(parent.without(MoveDef.REMOVE));
            merged = merged.at(MoveDef.EXTENDS, parent.where(MoveDef.EXTENDS));
            child = parentName;
        }
        return merged;
    }

    private void expand(String name, Spec<MoveDef> spec) {
        List<String> strengths = spec.get(MoveDef.STRENGTHS);
        int count = Math.max(1, strengths.size());
        values += count * valuesIn(spec.without(MoveDef.STRENGTHS));
        if (resolved.size() + count > Key.MAX_ITEMS || values > MAX_VALUES) {
            problems.add(
                    spec.where(),
                    "once inheritance and strengths are worked out, the limit is " + Key.MAX_ITEMS + " moves and "
                            + MAX_VALUES + " values in them, and " + Wording.quote(name) + " passes it");
            problems.throwIfAny();
        }
        for (int i = 0; i < count; i++) {
            Spec<MoveDef> move = spec.without(MoveDef.STRENGTHS).strength(i, count, problems);
            String fullName = strengths.isEmpty() ? name : name + "-" + strengths.get(i);
            if (!strengths.isEmpty() && !move.has(MoveDef.FAMILY)) {
                move = move.with(MoveDef.FAMILY, name);
            }
            if (resolved.put(fullName, move) != null) {
                problems.add(spec.where(), "two moves are named " + Wording.quote(fullName));
            }
        }
    }

    private static <K> long valuesIn(Spec<K> spec) {
        return 1
                + spec.shape().keys().stream()
                        .filter(spec::has)
                        .mapToLong(key -> valuesOf(spec.get(key)))
                        .sum();
    }

    private static long valuesOf(Object value) {
        if (value instanceof Spec<?> spec) {
            return valuesIn(spec);
        }
        Collection<?> parts =
                value instanceof Map<?, ?> map ? map.values() : value instanceof List<?> list ? list : List.of();
        return 1 + parts.stream().mapToLong(MoveList::valuesOf).sum();
    }
}
