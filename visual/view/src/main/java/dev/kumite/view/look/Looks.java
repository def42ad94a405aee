package dev.kumite.view.look;

import dev.kumite.fight.Fighter;

/** Gives fighters their looks. */
@FunctionalInterface
public interface Looks {
    /**
     * Returns how a fighter looks.
     *
     * @param twin is whether an earlier player has the same fighter, so that this one must dress differently
     */
    Look of(Fighter fighter, boolean twin);
}
