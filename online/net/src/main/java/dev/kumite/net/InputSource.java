package dev.kumite.net;

/**
 * Gives a session the inputs of the players at this machine. It is called on the thread that updates the session, once a
 * tick for each player, so it should not allocate.
 */
@FunctionalInterface
public interface InputSource {
    /**
     * Returns the bits that a player holds now. Every value returned is played, unless it repeats the one before, so a
     * tap that is latched until this call is never lost. It is not called while the session is stalled.
     */
    long read(int player);
}
