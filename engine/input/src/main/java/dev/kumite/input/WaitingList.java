package dev.kumite.input;

import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.core.Struct;
import dev.kumite.core.View;

/** The completed commands of a {@link CommandBuffer}, best first. */
final class WaitingList extends View {
    static final int CAPACITY = 24;

    // The first cell of a place packs the command, its flags and the ticks that it took.
    private static final int COMMAND_BITS = Integer.numberOfTrailingZeros(CommandSet.MAX_COMMANDS);
    private static final int LENGTH_SHIFT = COMMAND_BITS + MatchFlags.BITS;
    private static final int MAX_LENGTH = -1 >>> LENGTH_SHIFT;

    private static final Struct FIELDS = new Struct();
    private static final int COUNT = FIELDS.add("count", Role.HISTORY);
    private static final int MATCHES = FIELDS.addArray("matches", CAPACITY, Role.HISTORY);
    private static final int END_TICKS = FIELDS.addArray("endTicks", CAPACITY, Role.HISTORY);
    private static final int DEADLINES = FIELDS.addArray("deadlines", CAPACITY, Role.HISTORY);

    private final Ranking ranking;
    private final int commands;
    private final int capacity;

    WaitingList(Scope scope, CommandSet commands) {
        super(scope, FIELDS);
        this.ranking = commands.ranking;
        this.commands = commands.size();
        this.capacity = commands.size() == 0 ? 0 : CAPACITY;
    }

    int size() {
        return Math.max(0, Math.min(read(COUNT), capacity));
    }

    int command(int place) {
        return Math.min(read(MATCHES + place) & (CommandSet.MAX_COMMANDS - 1), commands - 1);
    }

    int flags(int place) {
        return (read(MATCHES + place) >>> COMMAND_BITS) & ((1 << MatchFlags.BITS) - 1);
    }

    int startTick(int place) {
        return endTick(place) - (read(MATCHES + place) >>> LENGTH_SHIFT);
    }

    int endTick(int place) {
        return read(END_TICKS + place);
    }

    /** Returns the last time on the fighter's clock at which it may be used. */
    int deadline(int place) {
        return read(DEADLINES + place);
    }

    /** Adds a match that is no older than any here. It replaces an older match of the same command and edge. */
    void add(int command, int flags, int startTick, int endTick, int deadline) {
        int size = size();
        for (int place = 0; place < size; place++) {
            if (command(place) == command && ((flags(place) ^ flags) & MatchFlags.RELEASED) == 0) {
                remove(place);
                size--;
                break;
            }
        }
        if (size == CAPACITY) {
            int stalest = stalest();
            if (endTick(stalest) == endTick && !outranks(command, flags, endTick, stalest)) {
                return;
            }
            remove(stalest);
            size--;
        }
        int place = size;
        for (; place > 0 && outranks(command, flags, endTick, place - 1); place--) {
            move(place - 1, place);
        }
        int length = Math.max(0, Math.min(endTick - startTick, MAX_LENGTH));
        write(MATCHES + place, command | flags << COMMAND_BITS | length << LENGTH_SHIFT);
        write(END_TICKS + place, endTick);
        write(DEADLINES + place, deadline);
        truncate(size + 1);
    }

    private boolean outranks(int command, int flags, int endTick, int place) {
        int lead = ranking.standing(command, flags) - ranking.standing(command(place), flags(place));
        if (lead != 0) {
            return lead > 0;
        }
        return endTick != endTick(place)
                || ranking.tieBreak(command, flags) > ranking.tieBreak(command(place), flags(place));
    }

    /** Returns the worst of the oldest. */
    private int stalest() {
        int stalest = 0;
        for (int place = 1; place < CAPACITY; place++) {
            if (endTick(place) <= endTick(stalest)) {
                stalest = place;
            }
        }
        return stalest;
    }

    private void remove(int place) {
        int last = size() - 1;
        for (int at = place; at < last; at++) {
            move(at + 1, at);
        }
        truncate(last);
    }

    void move(int from, int to) {
        write(MATCHES + to, read(MATCHES + from));
        write(END_TICKS + to, read(END_TICKS + from));
        write(DEADLINES + to, read(DEADLINES + from));
    }

    void truncate(int size) {
        write(COUNT, size);
    }
}
