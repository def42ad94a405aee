package dev.kumite.view.look;

import dev.kumite.fight.Fighter;

/**
 * Gives fighters their looks. A view asks when it is made or reset, on the thread that does so, and never in a tick, so
 * this may be slow and may allocate. It may gain default methods.
 */
@FunctionalInterface
public interface Looks {
    /**
     * Returns how a fighter looks.
     *
     * @param twin is whether an earlier player has the same fighter, so that this one must dress differently
     */
    Look of(Fighter fighter, boolean twin);
}
