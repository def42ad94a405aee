package dev.kumite.cli;

import java.io.Console;
import java.io.PrintWriter;
import java.util.Optional;

/** A line on the terminal that counts long work, and is rubbed out afterwards. Off a terminal it prints nothing. */
final class Progress implements AutoCloseable {
    private static final int BAR = 24;
    private static final long REDRAW_NANOS = 100_000_000;

    private final PrintWriter err;
    private final String label;
    private final int total;
    private final boolean shown = isWanted();
    private int done;
    private int drawnLength;
    private long drawnAt;

    Progress(PrintWriter err, String label, int total) {
        this.err = err;
        this.label = label;
        this.total = total;
    }

    /** Java cannot ask whether standard error alone is a terminal, so the launcher says. */
    private static boolean isWanted() {
        String said = System.getenv("KUMITE_PROGRESS");
        return said == null
                ? Optional.ofNullable(System.console())
                        .filter(Progress::isTerminal)
                        .isPresent()
                : said.equals("1");
    }

    /** From Java 22 a console may be no terminal, and has a method that says. */
    private static boolean isTerminal(Console console) {
        try {
            return (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException olderJava) {
            return true;
        }
    }

    void advance() {
        done++;
        if (shown && (drawnLength == 0 || System.nanoTime() - drawnAt > REDRAW_NANOS)) {
            int filled = (int) ((long) BAR * done / total);
            String line = label + " [" + "#".repeat(filled) + " ".repeat(BAR - filled) + "] " + done + " of " + total;
            err.append('\r').append(line).flush();
            drawnLength = line.length();
            drawnAt = System.nanoTime();
        }
    }

    /** Makes way for other output. The line comes back with the next advance. */
    void clear() {
        if (drawnLength > 0) {
            err.append('\r').append(" ".repeat(drawnLength)).append('\r').flush();
            drawnLength = 0;
        }
    }

    @Override
    public void close() {
        clear();
    }
}
