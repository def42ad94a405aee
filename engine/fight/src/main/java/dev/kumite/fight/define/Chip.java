package dev.kumite.fight.define;

/** Whether a blocked hit's chip damage counts. Later releases may add constants. */
public enum Chip {
    NONE,
    /** It never takes the last point of health. */
    NONLETHAL,
    LETHAL
}
