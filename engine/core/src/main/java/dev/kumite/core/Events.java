package dev.kumite.core;

import java.util.Arrays;
import java.util.Objects;

/**
 * The events of one tick. The caller owns the buffer, and it is no part of the state. Events past its capacity are
 * counted and dropped, which never changes the game. Allocates nothing after construction; not thread-safe.
 */
public final class Events {
    /** Room for several times the busiest tick of a four-player match. */
    private static final int DEFAULT_CAPACITY = 256;

    private final Event[] events;
    private final Event overflow = new Event();
    private int tick;
    private int size;
    private int dropped;

    /** Makes a buffer for 256 events a tick. */
    public Events() {
        this(DEFAULT_CAPACITY);
    }

    /** Makes a buffer for this many events a tick. */
    public Events(int capacity) {
        events = new Event[capacity];
        Arrays.setAll(events, i -> new Event());
    }

    /** Empties the buffer for a new tick. A simulation calls this first in each step. */
    public void begin(int tick) {
        this.tick = tick;
        size = 0;
        dropped = 0;
    }

    /** Adds an event, and returns it so that its details can be set. */
    public Event raise(EventType type, int source) {
        if (size == events.length) {
            dropped++;
            return overflow;
        }
        int ordinal = 0;
        for (int i = 0; i < size; i++) {
            if (events[i].is(type) && events[i].source() == source) {
                ordinal++;
            }
        }
        return events[size++].reset(tick, type, source, ordinal);
    }

    /** Returns how many events the tick raised. */
    public int size() {
        return size;
    }

    /** Returns an event, in the order raised. It is valid until the next step. */
    public Event get(int index) {
        return events[Objects.checkIndex(index, size)];
    }

    /** Returns how many events did not fit. */
    public int dropped() {
        return dropped;
    }
}
