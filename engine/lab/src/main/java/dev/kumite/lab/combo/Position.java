package dev.kumite.lab.combo;

import java.util.Locale;

/** Where on the stage a combo starts. A later release may add constants. Immutable. */
public enum Position {
    /** The two stand either side of the middle. */
    CENTRE,
    /** The opponent's back is to the wall. */
    CORNER;

    /** Returns its name in lower case, as the command line spells it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
