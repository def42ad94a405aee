package dev.kumite.lab.internal;

import dev.kumite.core.Event;
import dev.kumite.core.EventType;
import dev.kumite.core.Events;
import dev.kumite.fight.Body;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Move;
import dev.kumite.fight.define.MoveDef;

/** Questions about a tick's events. None allocates. */
public final class Raised {
    private Raised() {}

    /** Returns whether a slot raised an event of a type. */
    public static boolean by(int slot, EventType type, Events events) {
        for (int i = 0; i < events.size(); i++) {
            if (events.get(i).is(type) && events.get(i).source() == slot) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether an event is a hit by a slot that no mechanic vetoed. */
    public static boolean isHitBy(int slot, Event event) {
        return event.is(FightEvents.HIT) && event.source() == slot && (event.flags() & FightEvents.VETOED) == 0;
    }

    /** Returns whether a body's move began on this tick by its command, and not by following on from another. */
    public static boolean enteredAMove(Body body, Events events) {
        Move move = body.move();
        if (move == null || !by(body.player().slot(), FightEvents.MOVE, events)) {
            return false;
        }
        return move.definition().has(MoveDef.INPUT);
    }
}
