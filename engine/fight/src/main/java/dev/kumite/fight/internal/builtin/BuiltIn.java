package dev.kumite.fight.internal.builtin;

import dev.kumite.core.Scope;
import dev.kumite.fight.Match;
import dev.kumite.fight.Mechanic;
import dev.kumite.fight.Mover;
import java.util.List;
import java.util.function.BiFunction;

/** Lists the engine's own movers and mechanics. */
public final class BuiltIn {
    private BuiltIn() {}

    /** Returns the five movers. */
    public static List<Mover> movers() {
        return List.of(
                new Named("line", (match, scope) -> new Line(match)),
                new Named("ring", (match, scope) -> new Ring(match, scope, false)),
                new Named("cage", (match, scope) -> new Ring(match, scope, true)),
                new Named("street", (match, scope) -> new Yard(match, false)),
                new Named("free", (match, scope) -> new Yard(match, true)));
    }

    /** Returns the mechanic that fills the super meter. */
    public static Mechanic superMeter() {
        return new SuperMeter();
    }

    private record Named(String id, BiFunction<Match, Scope, Mover.Space> spaces) implements Mover {
        @Override
        public int revision() {
            return 1;
        }

        @Override
        public Space attach(Match match, Scope scope) {
            return spaces.apply(match, scope);
        }
    }
}
