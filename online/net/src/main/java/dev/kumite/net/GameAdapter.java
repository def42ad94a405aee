package dev.kumite.net;

import dev.kumite.core.Events;
import dev.kumite.core.Simulation;
import dev.kumite.core.State;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A deterministic game, as rollback sees it: the same state and inputs must give the same next state on every machine.
 * A session calls it on its own thread, many times a frame, so it should allocate as little as it can.
 *
 * @param <S> a saved state, which shares nothing that can change with the live game
 */
public interface GameAdapter<S> {
    /** Adapts a simulation, which is over when the supplier says so. */
    static GameAdapter<State> of(Simulation simulation, BooleanSupplier over) {
        return new SimulationAdapter(simulation, over);
    }

    /** Returns how many inputs each tick takes. */
    int playerCount();

    /** Returns how many low bits an input has, from 1 to 64. Only these are sent. */
    int inputBits();

    /**
     * Plays one tick. A tick may be played many times, so sounds and effects are raised as events and not shown here.
     *
     * @param inputs each player's held bits, which must be neither changed nor kept
     * @param events is empty, and ready for this tick
     */
    void simulate(long[] inputs, Events events);

    /**
     * Saves the live state.
     *
     * @param spare a saved state that is no longer needed, and may be overwritten and returned
     */
    S capture(@Nullable S spare);

    /** Makes a saved state the live one, and leaves the saved one as it is. */
    void restore(S state);

    /** Returns a hash of all of a saved state, which is the same on every machine. */
    long checksum(S state);

    /** Returns whether the live state is the match's last. No tick is simulated after one that is. */
    default boolean isOver() {
        return false;
    }

    /** Returns a hash of the match's settings. Machines whose fingerprints differ refuse to start. */
    default long fingerprint() {
        return 0;
    }

    /** Returns the values of a saved state by name, so that a desync can name the one that differs. */
    default Map<String, String> describe(S state) {
        return Map.of();
    }
}
