package dev.kumite.input;

import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.core.Struct;
import dev.kumite.core.View;

/**
 * A ring of the latest changes to one part of the input. Entry 0 is the newest, and a full ring drops its oldest.
 *
 * <p>An entry has its tick, then the low bits of the fighter's clock above eight bits of marks, then 0 to 2 cells of
 * value.
 */
final class ChangeLog extends View {
    /** The marks have the direction bits at the bottom. */
    static final int FACING_RIGHT = 1 << 4;

    /** The value is as it was: the fighter turned, or memory began. */
    static final int CONTINUED = 1 << 5;

    static final int AFTER_FREEZE = 1 << 6;

    static final int NO_ENTRY = -1;

    private static final int MARK_BITS = 8;
    private static final int MARKS = (1 << MARK_BITS) - 1;
    private static final int ADDED = 0;
    private static final int ENTRIES = 1;
    private static final int TICK = 0;
    private static final int CLOCK_AND_MARKS = 1;
    private static final int VALUE = 2;

    private final int capacity;
    private final int stride;

    /** The capacity must be a power of two. */
    ChangeLog(Scope scope, int capacity, int valueCells) {
        super(scope, fields(capacity * (VALUE + valueCells)));
        this.capacity = capacity;
        this.stride = VALUE + valueCells;
    }

    private static Struct fields(int cells) {
        var fields = new Struct();
        fields.add("added", Role.HISTORY);
        fields.addArray("entries", cells, Role.HISTORY);
        return fields;
    }

    int size() {
        return Math.min(read(ADDED), capacity);
    }

    void clear() {
        write(ADDED, 0);
    }

    void add(int tick, int clock, int marks, long value) {
        increase(ADDED, 1);
        int at = offset(0);
        write(at + TICK, tick);
        write(at + CLOCK_AND_MARKS, clock << MARK_BITS | marks);
        if (stride == VALUE + 1) {
            write(at + VALUE, (int) value);
        } else if (stride > VALUE) {
            writeLong(at + VALUE, value);
        }
    }

    /** Takes the newest entries of a log with another capacity. */
    void carryOver(ChangeLog from) {
        if (capacity == from.capacity) {
            return;
        }
        clear();
        for (int entry = Math.min(from.size(), capacity) - 1; entry >= 0; entry--) {
            increase(ADDED, 1);
            for (int cell = 0; cell < stride; cell++) {
                write(offset(0) + cell, from.read(from.offset(entry) + cell));
            }
        }
    }

    int tick(int entry) {
        return read(offset(entry) + TICK);
    }

    int marks(int entry) {
        return read(offset(entry) + CLOCK_AND_MARKS) & MARKS;
    }

    long value(int entry) {
        int at = offset(entry) + VALUE;
        return stride == VALUE + 1 ? Integer.toUnsignedLong(read(at)) : readLong(at);
    }

    /** Returns how long ago an entry began, on the fighter's clock. */
    int age(int entry, int clock) {
        return ageOf(read(offset(entry) + CLOCK_AND_MARKS), clock);
    }

    private static int ageOf(int clockAndMarks, int clock) {
        return ((clock << MARK_BITS) - (clockAndMarks & ~MARKS)) >>> MARK_BITS;
    }

    /** Returns the first entry from one on that has one of some digits, giving up at any other that is too old. */
    int find(int digits, boolean facingRight, int from, int clock, int oldestAge) {
        int size = size();
        for (int entry = from; entry < size; entry++) {
            int clockAndMarks = read(offset(entry) + CLOCK_AND_MARKS);
            if (DigitSets.has(digits, Numpad.digitOf(clockAndMarks, facingRight))) {
                return entry;
            }
            if (ageOf(clockAndMarks, clock) > oldestAge) {
                break;
            }
        }
        return NO_ENTRY;
    }

    /** Returns the age of the tick just before an entry began. */
    int ageBefore(int entry, int clock) {
        return age(entry, clock) + ((marks(entry) & AFTER_FREEZE) == 0 ? 1 : 0);
    }

    boolean continues(int entry) {
        return (marks(entry) & CONTINUED) != 0;
    }

    boolean facesRight(int entry) {
        return (marks(entry) & FACING_RIGHT) != 0;
    }

    /** Returns the direction of an entry as a fighter who faces that way would read it. */
    int digit(int entry, boolean facingRight) {
        return Numpad.digitOf(marks(entry), facingRight);
    }

    /** Returns the entry in force on a tick, or {@link #size()} if that is no longer in memory. */
    int entryAt(int tick) {
        int size = size();
        int entry = 0;
        while (entry < size && tick(entry) > tick) {
            entry++;
        }
        return entry;
    }

    /** Returns the entry at which the stick came to where it is in this one. */
    int runStart(int entry) {
        int start = entry;
        while (start + 1 < size() && continues(start)) {
            start++;
        }
        return start;
    }

    /**
     * Returns for how many ticks, from this entry back, the stick stayed among some digits, read by the facing of each
     * tick.
     *
     * @param endTick the first tick after the entry
     */
    int ticksAmong(int digits, int entry, int endTick) {
        int size = size();
        int startTick = endTick;
        for (int at = entry; at < size && DigitSets.has(digits, digit(at, facesRight(at))); at++) {
            startTick = tick(at);
        }
        return endTick - startTick;
    }

    private int offset(int entry) {
        return ENTRIES + ((read(ADDED) - 1 - entry) & (capacity - 1)) * stride;
    }
}
