package dev.kumite.replay;

/** The outcome hash after a number of ticks. */
record Checkpoint(int tick, long hash) {}
