package dev.kumite.fight;

import dev.kumite.core.Scope;
import java.util.function.BiFunction;

/** A mechanic made of a lambda. */
record TestMechanic(String id, BiFunction<Match, Scope, Mechanic.Hooks> hooks) implements Mechanic {
    @Override
    public int revision() {
        return 1;
    }

    @Override
    public Hooks attach(Match match, Scope scope) {
        return hooks.apply(match, scope);
    }
}
