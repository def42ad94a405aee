package dev.kumite.input;

import java.util.List;

/** How complex a command is, from least to most. The more complex outranks. */
enum Tier {
    DIRECTION,
    BUTTON,
    PLINK,
    CHORD,
    DOUBLE_TAP,
    /** A dragon punch that ran on into a quarter circle. */
    RAN_ON,
    QUARTER_CIRCLE,
    DRAGON_PUNCH,
    HALF_CIRCLE,
    TECHNIQUE,
    DOUBLE_MOTION,
    CIRCLE,
    DOUBLE_CIRCLE;

    /** Places a motion that has no name by the number of its steps. */
    static Tier ofSteps(int steps) {
        return switch (steps) {
            case 1 -> BUTTON;
            case 2 -> DOUBLE_TAP;
            case 3 -> QUARTER_CIRCLE;
            case 4, 5 -> HALF_CIRCLE;
            default -> DOUBLE_MOTION;
        };
    }

    /** Returns how many tiers are below it. */
    int level() {
        return List.of(values()).indexOf(this);
    }
}
