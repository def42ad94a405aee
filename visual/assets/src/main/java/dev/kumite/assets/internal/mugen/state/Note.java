package dev.kumite.assets.internal.mugen.state;

import dev.kumite.core.problem.Location;

/** Something in a character's files that did not carry over exactly. Immutable. */
public record Note(Location place, Kind kind, String what, String why) {
    /** How much of it was lost. */
    public enum Kind {
        LEFT_OUT,
        APPROXIMATED,
        /** Left out, and only seen or heard. */
        COSMETIC
    }
}
