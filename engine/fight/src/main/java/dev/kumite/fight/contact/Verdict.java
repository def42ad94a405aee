package dev.kumite.fight.contact;

/** What became of a contact. Later releases may add constants. */
public enum Verdict {
    /** The target could not be touched, or two throws tied. The attack stays live. */
    MISSED,
    /** Another contact won. The attack stays live for its remaining active ticks. */
    LOST,
    /** The game's reaction check refused it. The attack is spent, with no damage. */
    VETOED,
    /** It met a throw coming the other way, and both are broken. */
    BROKEN,
    PARRIED,
    BLOCKED,
    /** Armor took it: reduced damage and no stun. */
    ABSORBED,
    THROWN,
    HIT;

    /** Returns whether the attack is spent on this target. */
    public boolean spendsAttack() {
        return this != MISSED && this != LOST;
    }
}
