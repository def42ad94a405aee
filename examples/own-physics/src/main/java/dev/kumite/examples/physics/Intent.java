package dev.kumite.examples.physics;

/** What a player asks for on one tick. */
enum Intent {
    COAST,
    FORWARD,
    /** Skates backward, and blocks. */
    BACK,
    JAB,
    SLAM
}
