package dev.kumite.assets.internal.mugen.state;

import dev.kumite.assets.internal.mugen.trigger.Value;
import dev.kumite.input.Numpad;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * One case of a ChangeState's value, such as the close punch of {@code ifelse(p2bodydist x < 20, 201, 200)}.
 *
 * @param state is known, unless no few conditions settle it
 * @param postures MUGEN's letters for the state types in which this case holds
 * @param when what else it takes
 */
record Destination(Value state, Set<Character> postures, Set<Numpad> directions, Value when) {
    private static final List<Character> POSTURES = List.of('s', 'c', 'a');
    private static final int MOST_SPLITS = 3;
    private static final Value NOWHERE = Value.of(-1);

    /** Returns every case, given the commands that are complete. It leaves the facts as they were. */
    static List<Destination> of(Block block, Facts anywhere) {
        Facts facts = anywhere.copy();
        facts.pressed = anywhere.pressed;
        facts.written.putAll(anywhere.written);
        var cases = new ArrayList<Destination>();
        Map<Map<Value, List<Numpad>>, List<Character>> byPosture = group(POSTURES, posture -> {
            facts.stateType = posture;
            return group(List.of(Numpad.values()), direction -> {
                facts.directions = Set.of(direction);
                return state(block, facts);
            });
        });
        byPosture.forEach((byDirection, postures) -> byDirection.forEach((state, directions) -> {
            facts.stateType = postures.get(0);
            facts.directions = Set.of(directions.get(0));
            new Destination(state, Set.copyOf(postures), EnumSet.copyOf(directions), Value.TRUE)
                    .split(block, facts, MOST_SPLITS, cases);
        }));
        return cases;
    }

    /** Whether it is ruled out for a state type, which may be unknown. */
    boolean excludes(char stateType) {
        return POSTURES.contains(stateType) && !postures.contains(stateType);
    }

    private void split(Block block, Facts facts, int splits, List<Destination> cases) {
        facts.undecided = null;
        Value settled = state(block, facts);
        Value open = facts.undecided;
        if (settled instanceof Value.Known || open == null || splits == 0) {
            cases.add(new Destination(settled, postures, directions, when));
            return;
        }
        for (boolean holds : new boolean[] {true, false}) {
            facts.assumed.put(open, holds);
            new Destination(state, postures, directions, when.and(holds ? open : open.not()))
                    .split(block, facts, splits - 1, cases);
        }
        facts.assumed.remove(open);
    }

    private static Value state(Block block, Facts facts) {
        return new Reading(block, facts).value("value", 0, NOWHERE);
    }

    private static <K, V> Map<K, List<V>> group(List<V> items, Function<V, K> key) {
        var groups = new LinkedHashMap<K, List<V>>();
        items.forEach(item -> groups.computeIfAbsent(key.apply(item), unused -> new ArrayList<>())
                .add(item));
        return groups;
    }
}
