package dev.kumite.anim.graph;

/** How hard a hit is. More may be added. */
public enum Tier {
    LIGHT,
    MEDIUM,
    HEAVY,
    LAUNCHER,
    KNOCKDOWN
}
