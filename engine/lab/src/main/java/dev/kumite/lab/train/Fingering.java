package dev.kumite.lab.train;

import dev.kumite.fight.Fighter;
import dev.kumite.fight.Move;
import dev.kumite.input.Command;
import dev.kumite.input.Trace;
import dev.kumite.lab.internal.Charge;
import java.util.List;

/**
 * A move, and the shortest way to enter it.
 *
 * @param chargeTicks how many ticks at the start of the trace are a charge, or 0
 */
record Fingering(Move move, Command command, Trace trace, int chargeTicks) {

    /** Returns one for each of a fighter's moves that has a command. */
    static List<Fingering> allOf(Fighter fighter) {
        return fighter.moves().stream()
                .flatMap(move -> move.command().stream().map(command -> {
                    Trace trace = command.example(fighter.rules().buttons());
                    return new Fingering(move, command, trace, Charge.ticksIn(trace));
                }))
                .toList();
    }

    /** Returns whether the move starts only out of stun or from the floor. */
    boolean isEscape() {
        return !move.startsOnGround() && !move.startsInAir();
    }
}
