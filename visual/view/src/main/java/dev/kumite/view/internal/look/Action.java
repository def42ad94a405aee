package dev.kumite.view.internal.look;

import dev.kumite.fight.spec.Key;
import org.jspecify.annotations.Nullable;

/** The animations that a sprite fighter plays outside its moves, each with the one that stands in for it. */
public enum Action {
    STAND(null),
    CROUCH(STAND),
    INTRO(STAND),
    TURN(STAND),
    CROUCH_TURN(CROUCH),
    CROUCH_DOWN(CROUCH),
    STAND_UP(STAND),
    WALK(STAND),
    WALK_BACK(WALK),
    PRE_JUMP(CROUCH),
    JUMP(STAND),
    JUMP_FORWARD(JUMP),
    JUMP_BACK(JUMP),
    DESCEND(JUMP),
    DESCEND_FORWARD(JUMP_FORWARD),
    DESCEND_BACK(JUMP_BACK),
    LAND(PRE_JUMP),
    BLOCK_HIGH(STAND),
    BLOCK_LOW(CROUCH),
    BLOCK_AIR(JUMP),
    PARRY(BLOCK_HIGH),
    HIT_HIGH(STAND),
    HIT_HIGH_MEDIUM(HIT_HIGH),
    HIT_HIGH_HEAVY(HIT_HIGH_MEDIUM),
    HIT_LOW(HIT_HIGH),
    HIT_LOW_MEDIUM(HIT_LOW),
    HIT_LOW_HEAVY(HIT_LOW_MEDIUM),
    HIT_CROUCHING(CROUCH),
    HIT_CROUCHING_MEDIUM(HIT_CROUCHING),
    HIT_CROUCHING_HEAVY(HIT_CROUCHING_MEDIUM),
    HIT_AIR(HIT_HIGH),
    FALL(HIT_AIR),
    DOWN(FALL),
    HIT_DOWN(DOWN),
    GET_UP(CROUCH),
    KO(DOWN),
    HELD(HIT_HIGH),
    WIN(STAND),
    LOSE(STAND);

    private final @Nullable Action fallback;

    Action(@Nullable Action fallback) {
        this.fallback = fallback;
    }

    /** Returns what is played by a fighter that lacks it. Every chain of them ends in {@link #STAND}. */
    public @Nullable Action fallback() {
        return fallback;
    }

    /** Returns the name of its animation. */
    public String spelling() {
        return Key.spell(this);
    }
}
