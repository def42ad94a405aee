package dev.kumite.lab.balance;

/** What one move did over a tournament. Hits by a shot, or by a move that it led on to by itself, count as its own. Immutable. */
public sealed interface MoveUse permits MoveTally.Counted {
    /** Returns the move's name. */
    String move();

    /** Returns how often it started. */
    long uses();

    /** Returns how many of its hits landed, on armor too. */
    long hits();

    /** Returns how many were blocked. */
    long blocked();

    /** Returns the health that its hits took, chip included. */
    long damage();
}
