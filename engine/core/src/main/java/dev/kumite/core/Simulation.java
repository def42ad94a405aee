package dev.kumite.core;

import java.util.Optional;

/**
 * A deterministic game: the same state and inputs give the same next state on every machine. Later releases add only
 * default methods.
 *
 * <p>A simulation owns its live state and is used by one thread at a time. To save, copy {@link #state()} into another
 * state of the same layout; to roll back, copy it back.
 */
public interface Simulation {
    /** Ticks in one second of play. */
    int TICKS_PER_SECOND = 60;

    /** Returns the live state, which holds all that changes. */
    State state();

    /** Returns the names and places of the state's fields. */
    default Layout layout() {
        return state().layout();
    }

    /** Returns how many inputs each step takes. */
    int playerCount();

    /** Returns how many low bits of an input can matter. */
    int inputBits();

    /** Returns the revision of the rules' code, which rises when a fix changes outcomes. */
    int revision();

    /** Returns a hash of the content and settings. Two simulations can share state only if theirs are equal. */
    long fingerprint();

    /** Returns the number of the tick that the next step plays, from 0. */
    int tick();

    /**
     * Returns a hash of what a player can observe. Unlike {@link State#checksum()}, it stays the same when a later
     * build adds a field, so it is the one to store.
     */
    long outcomeHash();

    /** Returns why no play could have led to the present state, where it can tell. A {@link Snapshot} with a fault is refused. */
    default Optional<String> faultOfState() {
        return Optional.empty();
    }

    /**
     * Plays one tick. Allocates nothing.
     *
     * @param inputs the held bits of each player, by slot
     * @param events is emptied, then receives what happened on this tick
     */
    void step(long[] inputs, Events events);
}
