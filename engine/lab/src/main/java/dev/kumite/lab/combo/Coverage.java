package dev.kumite.lab.combo;

import java.util.Locale;

/** How far one search got. A later release may add constants. Immutable. */
public enum Coverage {
    /** It tried every sequence of actions, each on every tick on which it can start. */
    COMPLETE,
    /** It tried every sequence of actions, each on the first tick on which it works. The budget ended among the delays. */
    EARLIEST,
    /** The budget ended before that. */
    BUDGET,
    /** It stopped at an infinite. */
    INFINITE;

    /** Returns its name in lower case, as the command line spells it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
