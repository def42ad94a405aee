package dev.kumite.view.sound;

import dev.kumite.core.Event;
import dev.kumite.core.EventType;
import dev.kumite.fight.Body;
import dev.kumite.fight.Move;
import org.jspecify.annotations.Nullable;

/** One sound that an event has asked for, from then until it is too old to be undone. It is reused. */
final class Voice {
    enum Stage {
        IDLE,
        WAITING,
        SOUNDING,
        /** Still sounding, though its event was cancelled, in case the rollback has only moved it. */
        UNDONE
    }

    Stage stage = Stage.IDLE;
    Audible sound = Effect.BLOCK;
    long id;
    float pan;
    int ticksUndone;

    /** For a swing, the move that it waits for and who makes it. */
    @Nullable
    Move move;

    @Nullable
    Body body;

    private @Nullable EventType type;
    private int tick;
    private int source;
    private int ordinal;

    void await(Event event, Audible wanted, float side) {
        stage = Stage.WAITING;
        sound = wanted;
        pan = side;
        move = null;
        body = null;
        type = event.type();
        tick = event.tick();
        source = event.source();
        ordinal = event.ordinal();
    }

    boolean isFor(Event event) {
        return event.type() == type && event.tick() == tick && event.source() == source && event.ordinal() == ordinal;
    }

    /** Returns whether both are for the same deed, whatever its tick. */
    boolean isLike(Voice other) {
        return type == other.type && source == other.source && sound.equals(other.sound);
    }

    /** Returns up to 4% either way, so that a run of equal blows does not sound like a machine. */
    float pitch() {
        return sound instanceof Effect && source != Event.NOBODY ? 0.96f + Math.floorMod(tick * 7, 9) * 0.01f : 1;
    }
}
