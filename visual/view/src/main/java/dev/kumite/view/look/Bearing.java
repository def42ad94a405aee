package dev.kumite.view.look;

import dev.kumite.fight.spec.Key;

/**
 * The clips that a fighter plays outside its moves and reactions. Each goes by its name as files spell it. More may be
 * added.
 */
public enum Bearing {
    STAND,
    CROUCH,
    WALK,
    WALK_BACK,
    PRE_JUMP,
    /** From take-off to landing. It is played by the upward speed, so its middle is the top of the jump. */
    JUMP,
    JUMP_FORWARD,
    JUMP_BACK,
    LAND,
    /** In a throw. It is played by height, from the floor to overhead. */
    HELD,
    /** From the moment of hitting the floor. */
    DOWN,
    WIN,
    LOSE;

    /** Returns the name of its clip. */
    public String clipName() {
        return Key.spell(this);
    }
}
