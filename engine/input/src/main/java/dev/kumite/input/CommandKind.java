package dev.kumite.input;

/**
 * A kind of command that a game matches in Java. It is asked on every tick, and is then ranked, buffered and consumed
 * like a quarter circle. To roll back it must read nothing but the history, and keep nothing between calls. Matches on
 * many threads may share one. Later releases add only default methods.
 */
public interface CommandKind {
    /** What {@link #match} returns on a tick when the command does not complete. */
    int NO_MATCH = -1;

    /** Returns the letters and digits by which notation writes it, after an {@code @}. */
    String name();

    /** Returns how many ticks ago the command began if it completes on this tick, else {@link #NO_MATCH}. */
    int match(History history);

    /** Returns a trace, facing right, that completes it on its last tick. */
    Trace example(Buttons buttons);

    /** Returns how far back it reads. */
    default int historyTicks() {
        return History.MIN_TICKS;
    }
}
