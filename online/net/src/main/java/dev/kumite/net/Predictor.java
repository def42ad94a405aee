package dev.kumite.net;

/**
 * Guesses a remote player's input. Machines need not guess alike. It is called on the session's thread for every tick
 * that is guessed, so it should not allocate.
 */
@FunctionalInterface
public interface Predictor {
    /** Guesses that the player still holds the same. */
    Predictor REPEAT_LAST = (player, lastKnown, ticksSince) -> lastKnown;

    /** Returns the guess for the tick that is {@code ticksSince} after the last one known, counting from 1. */
    long predict(int player, long lastKnown, int ticksSince);
}
