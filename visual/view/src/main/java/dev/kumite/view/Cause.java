package dev.kumite.view;

import dev.kumite.core.Event;
import dev.kumite.core.EventType;
import org.jspecify.annotations.Nullable;

/** Remembers which event an effect came from, so that a rollback can take the effect back. */
final class Cause {
    private @Nullable EventType type;
    private int tick;
    private int source;
    private int ordinal;

    void set(Event event) {
        type = event.type();
        tick = event.tick();
        source = event.source();
        ordinal = event.ordinal();
    }

    boolean is(Event event) {
        return event.type() == type && event.tick() == tick && event.source() == source && event.ordinal() == ordinal;
    }

    int tick() {
        return tick;
    }
}
