package dev.kumite.view.internal;

import dev.kumite.core.Event;
import dev.kumite.core.EventType;
import org.jspecify.annotations.Nullable;

/** Remembers which event an effect or a sound came from, so that a rollback can take it back. */
public final class Cause {
    private @Nullable EventType type;
    private int tick;
    private int source;
    private int ordinal;

    /** Starts with no event. */
    public Cause() {}

    public void set(Event event) {
        type = event.type();
        tick = event.tick();
        source = event.source();
        ordinal = event.ordinal();
    }

    public boolean is(Event event) {
        return event.type() == type && event.tick() == tick && event.source() == source && event.ordinal() == ordinal;
    }

    public int tick() {
        return tick;
    }

    public int source() {
        return source;
    }

    /** Returns whether both are the same deed by the same player, whatever its tick. */
    public boolean isLike(Cause other) {
        return type == other.type && source == other.source;
    }
}
