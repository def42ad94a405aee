package dev.kumite.lab.train;

import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.core.Struct;
import dev.kumite.core.View;
import java.util.Objects;

/** What the player has held lately, one row for each change. Row 0 is the newest. Allocates nothing. Not thread-safe. */
public final class InputLog extends View {
    /** The most rows kept. */
    static final int ROWS = 16;

    private static final Struct FIELDS = new Struct();
    private static final int WRITTEN = FIELDS.add("written", Role.TALLY);
    private static final int MISSED = FIELDS.add("missed", Role.VALUE);
    private static final int HELD = FIELDS.addArray("held", 2 * ROWS, Role.HISTORY);
    private static final int TICKS = FIELDS.addArray("ticks", ROWS, Role.HISTORY);

    InputLog(Scope scope) {
        super(scope, FIELDS);
    }

    /** Returns how many rows there are. Only the latest few are kept. */
    public int rows() {
        return Math.min(ROWS, read(WRITTEN));
    }

    /** Returns a row's input word, in screen terms. */
    public long held(int row) {
        return readLong(HELD + 2 * place(row));
    }

    /** Returns for how many ticks it was held. */
    public int ticks(int row) {
        return read(TICKS + place(row));
    }

    /** Returns whether a row holds the press of the {@linkplain Training#miss last missed command}. */
    public boolean isMiss(int row) {
        return read(WRITTEN) - row == read(MISSED);
    }

    private int place(int row) {
        return (read(WRITTEN) - 1 - Objects.checkIndex(row, rows())) % ROWS;
    }

    /** Returns the number of the newest row, from 1, which stays with it as it ages. */
    int newest() {
        return read(WRITTEN);
    }

    void markMiss(int number) {
        write(MISSED, number);
    }

    void add(long input) {
        if (rows() == 0 || held(0) != input) {
            increase(WRITTEN, 1);
            writeLong(HELD + 2 * place(0), input);
            write(TICKS + place(0), 0);
        }
        increase(TICKS + place(0), 1);
    }
}
