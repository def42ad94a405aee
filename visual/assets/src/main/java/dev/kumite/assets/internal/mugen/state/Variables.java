package dev.kumite.assets.internal.mugen.state;

import dev.kumite.assets.internal.mugen.trigger.Evaluator;
import dev.kumite.assets.internal.mugen.trigger.Trigger;
import dev.kumite.assets.internal.mugen.trigger.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Decides what a character's variables are to us. A whole one that a state changes is one of ours. States -1 to -3 run
 * outside any move, so a variable that only they change keeps its first value, which for an AI switch is off.
 */
final class Variables {
    private final Map<String, List<Block>> inStates = new HashMap<>();
    private final Map<String, List<Block>> outside = new HashMap<>();
    private final Map<String, Value> values = new HashMap<>();
    private final Notes notes;

    Variables(Collection<Statedef> states, Notes notes) {
        this.notes = notes;
        for (Statedef state : states) {
            for (Block block : state.controllers()) {
                (state.number() < 0 ? outside : inStates)
                        .computeIfAbsent(block.variable, name -> new ArrayList<>())
                        .add(block);
            }
        }
    }

    static boolean isWhole(String name) {
        return !name.contains("fvar");
    }

    Value read(String name) {
        return values.computeIfAbsent(name, unused -> isWhole(name) ? whole(name) : fraction(name));
    }

    private Value whole(String name) {
        for (Block block : outside.getOrDefault(name, List.of())) {
            notes.approximated(block.place(), name, "what this does to it is not kept from tick to tick");
        }
        return inStates.containsKey(name) ? Value.count(name) : Value.FALSE;
    }

    /** Such a variable is usually a share of damage that is first set to its full value. */
    private Value fraction(String name) {
        List<Block> changes = Stream.of(outside, inStates)
                .flatMap(blocks -> blocks.getOrDefault(name, List.of()).stream())
                .toList();
        for (Block block : changes) {
            List<Trigger> amount = block.peek(block.amountKey());
            if (block.type.equals("varset")
                    && !amount.isEmpty()
                    && amount.get(0) instanceof Trigger.Constant constant) {
                notes.approximated(block.place(), name, "our variables are whole numbers, so it always has this value");
                return new Value.Known(constant.number(), false);
            }
        }
        return changes.isEmpty() ? new Value.Known(0, false) : new Value.Unknown("our variables are whole numbers");
    }

    /** Returns what a VarSet, VarAdd or VarRandom makes its variable. */
    static Value assigned(Block block, Facts facts) {
        var given = new Reading(block, facts);
        if (block.type.equals("varrandom")) {
            boolean both = block.peek("range").size() > 1;
            int least = both ? given.whole("range", 0, 0) : 0;
            int most = given.whole("range", both ? 1 : 0, 1000);
            return Evaluator.sum(Value.count("random(" + Math.max(1, most - least + 1) + ")"), Value.of(least));
        }
        Value amount = given.value(block.amountKey(), 0, Value.FALSE);
        amount = amount instanceof Value.Known known ? Value.of((int) known.number()) : amount;
        amount = amount instanceof Value.Live live && live.sort() == Value.Sort.FRACTION ? live.times(1) : amount;
        return block.type.equals("varadd") ? Evaluator.sum(facts.variable(block.variable), amount) : amount;
    }
}
