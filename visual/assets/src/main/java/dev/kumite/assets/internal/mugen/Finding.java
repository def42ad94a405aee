package dev.kumite.assets.internal.mugen;

import dev.kumite.core.problem.Location;
import java.util.Locale;

/**
 * Something of a character's that did not carry over as it was. It prints as {@code kfm.cns:12: left out: message}.
 *
 * @param place a file from the character's folder. Its line is 0 in a file that has no lines
 */
public record Finding(Location place, Kind kind, String message) {
    /** What became of it, in the order of the report. */
    public enum Kind {
        /** The character names it, and does not have it. */
        MISSING,
        /** It is not well formed, and was read as far as it could be. */
        WARNING,
        /** The fighter has something near to it. */
        APPROXIMATED,
        /** The fighter does without it. */
        LEFT_OUT,
        /** The fighter does without it, and it would only be seen or heard. */
        COSMETIC;

        /** Returns it as the report words it. */
        public String label() {
            return name().toLowerCase(Locale.ROOT).replace('_', ' ');
        }
    }

    @Override
    public String toString() {
        return place + ": " + kind.label() + ": " + message;
    }
}
