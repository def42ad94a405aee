package dev.kumite.fight.contact;

/** What hitting a fighter at this moment is worth. Later releases may add constants. */
public enum Exposure {
    /** It is not attacking. */
    NONE,
    /** Its attack is starting or active. */
    COUNTER,
    /** It is recovering from an attack. */
    PUNISH
}
