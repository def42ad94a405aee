package dev.kumite.core;

/** What a field means to tools that compare or remap states. Later releases may add constants. */
public enum Role {
    /** Part of the situation: a position, a countdown, health. */
    VALUE,
    /** Only ever counts up with time, so two equal situations differ in it. */
    CLOCK,
    /** A record of past input. */
    HISTORY,
    /** A running total, such as hits in a combo. */
    TALLY,
    /** The position of a name in a table, or -1 for none. */
    INDEX
}
