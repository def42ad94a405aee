package dev.kumite.anim.graph;

/** How hard a hit is. */
public enum Tier {
    LIGHT,
    MEDIUM,
    HEAVY,
    LAUNCHER,
    KNOCKDOWN
}
