package dev.kumite.cli;

import dev.kumite.core.Events;
import java.io.IOException;

/** Writes an account of a match as it plays, since hours of events would not fit in memory. */
interface Commentary {
    /** Takes what the latest step raised. */
    void add(Events events) throws IOException;

    /** Ends with how the match stands. */
    void finish() throws IOException;
}
