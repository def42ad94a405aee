package dev.kumite.replay;

import dev.kumite.core.Events;
import dev.kumite.core.Simulation;
import dev.kumite.core.problem.ProblemException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.Collectors;

/**
 * Plays a replay's inputs again and compares. A CRC shows only that a file is undamaged; this shows that it is true. Threads
 * may verify at once, each with a simulation of its own. It allocates nothing for a tick that has no stored snapshot.
 */
public final class Verifier {
    private Verifier() {}

    /**
     * Plays a whole replay and returns its last outcome hash.
     *
     * @param game built from the replay's content, at its tick 0
     * @throws ProblemException saying where the play first differs from what was recorded
     */
    public static long verify(Replay replay, Simulation game) {
        replay.requireStartOf(game);
        long signature = replay.snapshots.isEmpty() ? 0 : StoredState.signature(game.layout());
        Deque<StoredState> snapshots = replay.snapshots.stream()
                .filter(state -> state.fits(game.layout(), signature))
                .collect(Collectors.toCollection(ArrayDeque::new));
        var unseen = new Events(0);
        long[] inputs = new long[replay.playerCount()];
        int played = 0;
        for (Checkpoint checkpoint : replay.checkpoints) {
            play(replay, game, played, checkpoint.tick(), inputs, unseen);
            if (game.outcomeHash() != checkpoint.hash()) {
                throw new ProblemException(
                        "its inputs do not give the outcome that it records: they part between ticks " + played
                                + " and " + checkpoint.tick());
            }
            played = checkpoint.tick();
            if (!snapshots.isEmpty()
                    && snapshots.element().tick == played
                    && !snapshots.remove().isStateOf(game)) {
                throw new ProblemException("its snapshot of tick " + played + " is not the state that its inputs give");
            }
        }
        play(replay, game, played, replay.ticks(), inputs, unseen);
        return game.outcomeHash();
    }

    private static void play(Replay replay, Simulation game, int from, int to, long[] inputs, Events events) {
        for (int tick = from; tick < to; tick++) {
            replay.inputs(tick, inputs);
            game.step(inputs, events);
        }
    }
}
