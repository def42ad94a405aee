package dev.kumite.game;

/** Where one online match is recorded. */
public interface Tape {
    /** Takes the inputs of the step that the match has just played. */
    void record(long[] inputs);

    /** Ends the recording, whether or not the match was played to its end. */
    void finish();
}
