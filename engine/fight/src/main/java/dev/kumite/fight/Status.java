package dev.kumite.fight;

/** What a fighter is doing. Later releases may add to these. */
public enum Status {
    STAND,
    WALK,
    CROUCH,
    /** In a move that is tagged {@code dash}. */
    DASH,
    PRE_JUMP,
    /** In the air and free to act. */
    AIR,
    LANDING,
    MOVE,
    BLOCKSTUN,
    HITSTUN,
    /** Held by another fighter. */
    THROWN,
    KNOCKDOWN,
    WAKE_UP,
    KO;

    /** Returns whether the fighter can start any move that suits its posture. */
    public boolean isFree() {
        return this == STAND || this == WALK || this == CROUCH || this == AIR;
    }

    /** Returns whether a hit now would continue a combo. */
    public boolean isReeling() {
        return this == HITSTUN || this == THROWN || this == KNOCKDOWN || this == KO;
    }
}
