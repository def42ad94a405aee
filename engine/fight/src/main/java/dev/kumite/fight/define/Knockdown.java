package dev.kumite.fight.define;

/** Whether a hit ends with its victim on the floor. Later releases may add constants. */
public enum Knockdown {
    NONE,
    /** The victim may rise early with a move that starts from {@code knockdown}. */
    SOFT,
    /** The victim must lie for the whole time. */
    HARD
}
