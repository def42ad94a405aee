package dev.kumite.view.sound;

import dev.kumite.core.Event;
import dev.kumite.fight.Body;
import dev.kumite.fight.Move;
import dev.kumite.view.internal.Cause;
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

    private final Cause cause = new Cause();

    void await(Event event, Audible wanted, float side) {
        stage = Stage.WAITING;
        sound = wanted;
        pan = side;
        move = null;
        body = null;
        cause.set(event);
    }

    boolean isFor(Event event) {
        return cause.is(event);
    }

    /** Returns whether both are for the same deed, whatever its tick. */
    boolean isLike(Voice other) {
        return cause.isLike(other.cause) && sound.equals(other.sound);
    }

    /** Returns up to 4% either way, so that a run of equal blows does not sound like a machine. */
    float pitch() {
        return sound instanceof Effect && cause.source() != Event.NOBODY
                ? 0.96f + Math.floorMod(cause.tick() * 7, 9) * 0.01f
                : 1;
    }
}
