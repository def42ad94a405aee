package dev.kumite.view.internal.look;

import dev.kumite.fight.spec.Key;

/** The gameplay tags that a face answers to, beside those of moves. */
public enum Plight {
    /** In hitstun, knocked down, or getting up. */
    HIT,
    /** Held by another fighter. */
    THROWN,
    /** Out, and on the floor. The eyes are shut too. */
    KO,
    BLOCKING,
    /** In a move that can hit, and has no row of its own. */
    ATTACKING,
    /** Under 30% of its health, as far as nothing else has the face. */
    LOW_HEALTH,
    WIN,
    LOSE;

    private final String tag = Key.spell(this);

    /** Returns it as files spell it. Allocates nothing. */
    public String tag() {
        return tag;
    }
}
