package dev.kumite.anim.moveset;

/**
 * Decides how rows give way to one another. A set's rules are one policy, and a {@link PairTable} is another. Both are
 * immutable. A player calls it on its own thread.
 */
public interface TransitionPolicy {
    /** Returns the transition from the row that plays to the one that is chosen. It should allocate nothing. */
    Transition between(Row from, Row to);
}
