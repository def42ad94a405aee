package dev.kumite.assets.internal.mugen.state;

import dev.kumite.assets.internal.mugen.trigger.Trigger;
import dev.kumite.assets.internal.mugen.trigger.Value;
import java.util.List;
import java.util.OptionalDouble;

/** A block's values on one tick. One that must be a number and is not is noted, and its default is used. */
record Reading(Block block, Facts facts) {
    /** Returns one of the values of a key, counted from 0. */
    Value value(String key, int index, Value fallback) {
        List<Trigger> values = block.values(key);
        return index < values.size() && !(values.get(index) instanceof Trigger.Blank)
                ? facts.evaluate(values.get(index))
                : fallback;
    }

    OptionalDouble find(String key, int index) {
        List<Trigger> values = block.values(key);
        if (index >= values.size() || values.get(index) instanceof Trigger.Blank) {
            return OptionalDouble.empty();
        }
        Value value = facts.evaluate(values.get(index));
        if (value instanceof Value.Known known) {
            return OptionalDouble.of(known.number());
        }
        leaveOut(
                key,
                value instanceof Value.Unknown unknown
                        ? unknown.why()
                        : "it changes with the match, and ours is a fixed number");
        return OptionalDouble.empty();
    }

    double number(String key, int index, double fallback) {
        return find(key, index).orElse(fallback);
    }

    int whole(String key, int index, int fallback) {
        return (int) number(key, index, fallback);
    }

    boolean flag(String key, boolean fallback) {
        return number(key, 0, fallback ? 1 : 0) != 0;
    }

    /** Returns a key's first value times a factor, as a whole number that may change with the match; or else 0. */
    Value amount(String key, double factor) {
        Value amount = value(key, 0, Value.FALSE).times(factor);
        if (amount instanceof Value.Unknown unknown) {
            leaveOut(key, unknown.why());
            return Value.FALSE;
        }
        return amount;
    }

    /** Returns the first letter of a value, or another if it has none or says to leave things unchanged. */
    char letter(String key, char unchanged) {
        String text = block.text(key);
        return text.isEmpty() || text.charAt(0) == 'u' ? unchanged : text.charAt(0);
    }

    void leaveOut(String key, String why) {
        facts.script.notes.leftOut(block.place(key), block.title() + "'s " + key, why);
    }

    void approximate(String key, String why) {
        facts.script.notes.approximated(block.place(key), block.title() + "'s " + key, why);
    }
}
