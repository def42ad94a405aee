package dev.kumite.cli;

import dev.kumite.core.problem.Wording;

/** Writes the arguments of a command that the user will paste into a shell. */
final class ShellWords {
    private ShellWords() {}

    /** Prefers double quotes, which Windows reads too, unless a POSIX shell would expand something between them. */
    static String quote(String argument) {
        String text = Wording.plain(argument);
        if (text.matches("[\\p{L}\\p{N}@_.,/:-]+")) {
            return text;
        }
        return text.matches("(?s).*([\"$`!]|\\\\\\\\).*|.*\\\\")
                ? "'" + text.replace("'", "'\\''") + "'"
                : '"' + text + '"';
    }
}
