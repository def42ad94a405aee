package dev.kumite.input;

import dev.kumite.core.problem.ProblemException;

/**
 * A command could not be read. The message is one line that names the part not understood. Its column and problems are
 * immutable.
 */
public final class NotationException extends ProblemException {
    private final int column;

    NotationException(String message, int column) {
        super(message);
        this.column = column;
    }

    /** Returns where that part starts in the command's text, counted from 1. */
    public int column() {
        return column;
    }
}
