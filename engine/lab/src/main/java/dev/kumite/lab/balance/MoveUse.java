package dev.kumite.lab.balance;

/**
 * What one move did over a tournament. Hits by a shot, or by a move that it led on to by itself, count as its own.
 *
 * @param uses how often it started
 * @param damage the health that its hits took, chip included
 */
public record MoveUse(String move, long uses, long hits, long blocked, long damage) {}
