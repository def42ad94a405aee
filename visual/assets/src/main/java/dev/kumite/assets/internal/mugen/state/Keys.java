package dev.kumite.assets.internal.mugen.state;

import dev.kumite.assets.internal.Plain;
import dev.kumite.assets.internal.mugen.trigger.Value;
import java.util.Map;

/** Makes the ordered maps of a fighter's file. */
final class Keys {
    private Keys() {}

    /** Returns a map that can be added to, from keys and values in turn. */
    static Map<String, Object> of(Object... keysAndValues) {
        return Plain.map(keysAndValues);
    }

    /** Returns a whole amount as a number if it is known, or else as an expression. */
    static Object amount(Value value) {
        return value instanceof Value.Known known ? (Object) (int) known.number() : value.text();
    }

    static int within(double number, int least, int most) {
        return (int) Math.max(least, Math.min(most, Math.round(number)));
    }
}
