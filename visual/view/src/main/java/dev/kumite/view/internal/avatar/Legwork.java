package dev.kumite.view.internal.avatar;

import dev.kumite.anim.graph.Motion;

/** One avatar's way of getting about. It reads that avatar's {@link Course}, and not the parameters that it is passed. */
interface Legwork extends Motion {
    /** Returns what another avatar needs to {@link #follow} it, with {@link #phase}; or 0 if there is nothing. */
    default long key() {
        return 0;
    }

    default float phase() {
        return 0;
    }

    default void follow(long key, float phase) {}
}
