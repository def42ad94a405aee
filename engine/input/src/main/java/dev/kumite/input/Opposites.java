package dev.kumite.input;

/**
 * What it means to hold left with right, or up with down. The rule is part of a match. Later releases may add
 * constants.
 */
public enum Opposites {
    /** The two cancel. */
    NEUTRAL,
    /** The one pressed later counts. Two pressed on one tick cancel. */
    LAST_WINS,
    /** The one pressed earlier counts. Two pressed on one tick cancel. */
    FIRST_WINS,
    /** Up beats down, and forward beats back. */
    UP_AND_FORWARD;

    private static final long HORIZONTAL = Directions.LEFT | Directions.RIGHT;
    private static final long VERTICAL = Directions.DOWN | Directions.UP;

    /** Resolves an input word, given the word of the tick before and what that resolved to. */
    long resolve(long raw, long rawBefore, long resolvedBefore, boolean facingRight) {
        long resolved = raw;
        if ((raw & HORIZONTAL) == HORIZONTAL) {
            long forward = facingRight ? Directions.RIGHT : Directions.LEFT;
            resolved ^= HORIZONTAL ^ winner(HORIZONTAL, forward, rawBefore, resolvedBefore);
        }
        if ((raw & VERTICAL) == VERTICAL) {
            resolved ^= VERTICAL ^ winner(VERTICAL, Directions.UP, rawBefore, resolvedBefore);
        }
        return resolved;
    }

    private long winner(long axis, long favoured, long rawBefore, long resolvedBefore) {
        long first = rawBefore & axis;
        return switch (this) {
            case NEUTRAL -> 0;
            case UP_AND_FORWARD -> favoured;
            case FIRST_WINS -> resolvedBefore & axis;
            case LAST_WINS -> first == axis || first == 0 ? resolvedBefore & axis : axis ^ first;
        };
    }
}
