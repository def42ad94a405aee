package dev.kumite.assets.internal.mugen.state;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A way into a state. Each becomes one move or entity, so a state that depends on how it was reached becomes several.
 *
 * @param previous the state before, if this one asks for it
 * @param ctrl whether it begins with control, unless it says otherwise
 * @param inherited the action that is on show, if it names none of its own
 * @param damage what the throw that leads to it deals at once
 * @param taken the controllers by which it has branched off from the start of the state
 */
record Visit(
        int state,
        Role role,
        @Nullable Integer previous,
        boolean ctrl,
        @Nullable Integer inherited,
        int damage,
        List<Block> taken) {
    /** Who is in the state, and why. */
    enum Role {
        /** A fighter, by a command. */
        STARTED,
        /** A fighter, from another state. */
        FOLLOWING,
        /** The same, with a victim in its hands. */
        HOLDING,
        HELPER
    }
}
