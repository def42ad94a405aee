package dev.kumite.lab.train;

import dev.kumite.fight.Body;
import dev.kumite.fight.Match;
import dev.kumite.fight.Status;
import dev.kumite.input.Directions;
import dev.kumite.input.Numpad;
import dev.kumite.input.Trace;
import org.jspecify.annotations.Nullable;

/** The input that makes a fighter jump on the spot again and again, under any of the engine's movers. */
final class Jumping {
    private final Match match;

    /** Where up walks, how to enter the move that is tagged {@code jump}. */
    private final @Nullable Trace command;

    Jumping(Match match, Body body) {
        this.match = match;
        command = Fingering.allOf(body.fighter()).stream()
                .filter(one -> !match.moverId().equals("line") && one.move().startsOnGround())
                .filter(one -> one.move().tags().contains("jump"))
                .map(Fingering::trace)
                .findFirst()
                .orElse(null);
    }

    long next(Body body) {
        if (command != null) {
            return command.held(match.tick() % (command.length() + 1), body.facingRight());
        }
        if (body.status() == Status.PRE_JUMP) {
            return Directions.UP;
        }
        // Up alone is no jump in a ring. The jump goes the way that is held last, which is straight up.
        return body.status().isFree() && body.isGrounded() ? Numpad.UP_FORWARD.bits(body.facingRight()) : 0;
    }
}
