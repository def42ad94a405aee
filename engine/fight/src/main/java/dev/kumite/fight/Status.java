package dev.kumite.fight;

/** What a fighter is doing. Later releases may add to these. */
public enum Status {
    STAND(Situation.GROUND),
    WALK(Situation.GROUND),
    CROUCH(Situation.GROUND),
    /** In a move that is tagged {@code dash}. */
    DASH(Situation.BUSY),
    PRE_JUMP(Situation.PRE_JUMP),
    /** In the air and free to act. */
    AIR(Situation.AIR),
    LANDING(Situation.BUSY),
    MOVE(Situation.BUSY),
    BLOCKSTUN(Situation.BLOCKSTUN),
    HITSTUN(Situation.HITSTUN),
    /** Held by another fighter. */
    THROWN(Situation.NONE),
    KNOCKDOWN(Situation.KNOCKDOWN),
    WAKE_UP(Situation.BUSY),
    KO(Situation.NONE);

    final int situation;

    Status(int situation) {
        this.situation = situation;
    }

    /** Returns whether the fighter can start any move that suits its posture. */
    public boolean isFree() {
        return this == STAND || this == WALK || this == CROUCH || this == AIR;
    }

    /** Returns whether a hit now would continue a combo. */
    public boolean isReeling() {
        return this == HITSTUN || this == THROWN || this == KNOCKDOWN || this == KO;
    }
}
