package dev.kumite.fight.define;

/** Whether a blocked hit's chip damage counts. */
public enum Chip {
    NONE,
    /** It never takes the last point of health. */
    NONLETHAL,
    LETHAL
}
