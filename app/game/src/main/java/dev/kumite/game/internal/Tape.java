package dev.kumite.game.internal;

/**
 * Where one online match is recorded. It is called on the thread that plays the match, and must not keep the array that
 * it is given.
 */
public interface Tape {
    /** Takes the inputs of the step that the match has just played. */
    void record(long[] inputs);

    /** Ends the recording, whether or not the match was played to its end. */
    void finish();
}
