package dev.kumite.fight;

import dev.kumite.core.Events;
import dev.kumite.core.Hashes;
import dev.kumite.core.Simulation;
import dev.kumite.core.State;
import dev.kumite.input.Directions;
import java.util.Optional;

/** Plays a match on seeded input, replaying every span of it, to find state that is kept outside the flat array. */
final class SyncTest {
    private static final int SPANS = 100;
    private static final int SPAN_TICKS = 8;

    private SyncTest() {}

    /** Returns the first field in which a replay differed from the play. */
    static Optional<String> firstFault(Simulation game) {
        var events = new Events();
        State before = game.layout().newState();
        State played = game.layout().newState();
        long[] inputs = new long[game.playerCount()];
        for (int span = 0; span < SPANS; span++) {
            for (int slot = 0; slot < inputs.length; slot++) {
                long noise = Hashes.add(span, slot);
                inputs[slot] = noise
                        & (span % 4 == 0 ? noise >>> Integer.SIZE : Directions.ALL)
                        & Byte.toUnsignedLong((byte) -1);
            }
            before.copyFrom(game.state());
            play(game, inputs, events);
            played.copyFrom(game.state());
            game.state().copyFrom(before);
            play(game, inputs, events);
            if (played.checksum() != game.state().checksum()) {
                return Optional.of(played.diff(game.state()).get(0).toString());
            }
        }
        return Optional.empty();
    }

    private static void play(Simulation game, long[] inputs, Events events) {
        for (int tick = 0; tick < SPAN_TICKS; tick++) {
            game.step(inputs, events);
        }
    }
}
