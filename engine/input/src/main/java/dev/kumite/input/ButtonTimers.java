package dev.kumite.input;

import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.core.Struct;
import dev.kumite.core.View;

/** When each button last went down and came up, however many other changes came since. Zero stands for never. */
final class ButtonTimers extends View {
    private final int buttons;
    private final long allButtons;

    ButtonTimers(Scope scope, Buttons buttons) {
        super(scope, fields(buttons.names().size()));
        this.buttons = buttons.names().size();
        this.allButtons = buttons.wordMask() & ~Directions.ALL;
    }

    private static Struct fields(int buttons) {
        var fields = new Struct();
        fields.addArray("pressClock", buttons, Role.HISTORY);
        fields.addArray("releaseClock", buttons, Role.HISTORY);
        fields.addArray("heldSince", buttons, Role.HISTORY);
        return fields;
    }

    void notePresses(long mask, int clock) {
        fill(0, mask, clock);
    }

    void noteReleases(long mask, int clock) {
        fill(buttons, mask, clock);
    }

    void noteHeldSince(long mask, int tick) {
        fill(2 * buttons, mask, tick);
    }

    int lastPress(long mask) {
        return latest(0, mask);
    }

    int lastRelease(long mask) {
        return latest(buttons, mask);
    }

    /** Returns the tick since which the longest held of these buttons has been down, or a later default. */
    int heldSince(long mask, int otherwise) {
        int earliest = otherwise;
        for (long rest = mask & allButtons; rest != 0; rest &= rest - 1) {
            earliest = Math.min(earliest, read(2 * buttons + indexOfLowest(rest)));
        }
        return earliest;
    }

    private void fill(int array, long mask, int value) {
        for (long rest = mask & allButtons; rest != 0; rest &= rest - 1) {
            write(array + indexOfLowest(rest), value);
        }
    }

    private int latest(int array, long mask) {
        int latest = 0;
        for (long rest = mask & allButtons; rest != 0; rest &= rest - 1) {
            latest = Math.max(latest, read(array + indexOfLowest(rest)));
        }
        return latest;
    }

    private static int indexOfLowest(long mask) {
        return Long.numberOfTrailingZeros(mask) - Directions.BITS;
    }
}
