package dev.kumite.lab.train;

import dev.kumite.core.Event;
import dev.kumite.core.Events;
import dev.kumite.core.IntArray;
import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.core.State;
import dev.kumite.core.Struct;
import dev.kumite.core.View;
import dev.kumite.fight.Body;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Match;
import dev.kumite.fight.Status;
import dev.kumite.fight.part.Rounds;
import dev.kumite.input.Directions;
import dev.kumite.lab.internal.Stun;

/**
 * By how many ticks the player can act before the dummy. At each contact the match is played ahead with nothing
 * pressed and then put back, so the figure is there at once, and a cancel or a reversal does not disturb it. Allocates
 * nothing. Not thread-safe.
 */
public final class Advantage extends View {
    /** A fighter who is not free this long after a contact is taken never to be. */
    private static final int HORIZON = 1200;

    private static final Struct FIELDS = new Struct();
    private static final int KNOWN = FIELDS.add("known", Role.VALUE);
    private static final int TICKS = FIELDS.add("ticks", Role.VALUE);

    private final Match match;
    private final IntArray freeFor;

    // Scratch.
    private final State present;
    private final Events unheard = new Events();
    private final long[] held = new long[2];
    private final int[] freeOn = new int[2];

    Advantage(Scope scope, Match match) {
        super(scope, FIELDS);
        this.match = match;
        freeFor = scope.array("freeFor", 2, Role.CLOCK);
        present = match.state().copy();
    }

    /** Returns whether the latest exchange has had a contact from which both fighters recover. */
    public boolean isKnown() {
        return readFlag(KNOWN);
    }

    /** Returns the player's advantage in ticks after that contact. It is negative if the dummy acts first. */
    public int ticks() {
        return read(TICKS);
    }

    void forget() {
        erase(FIELDS);
    }

    void afterTick(Events events) {
        for (int slot = 0; slot < freeOn.length; slot++) {
            freeFor.set(slot, body(slot).status().isFree() ? freeFor.get(slot) + 1 : 0);
        }
        for (int i = 0; i < events.size(); i++) {
            if (isContact(events.get(i))) {
                present.copyFrom(match.state());
                playAhead();
                match.state().copyFrom(present);
                return;
            }
        }
    }

    private static boolean isContact(Event event) {
        return event.is(FightEvents.HIT)
                || event.is(FightEvents.BLOCK)
                || event.is(FightEvents.THROW)
                || event.is(FightEvents.THROW_BREAK)
                || event.is(FightEvents.PARRY)
                || event.is(FightEvents.ARMOR)
                || event.is(FightEvents.CLASH);
    }

    private void playAhead() {
        forget();
        for (int slot = 0; slot < freeOn.length; slot++) {
            freeOn[slot] = freeFor.get(slot) > 0 ? 1 - freeFor.get(slot) : HORIZON;
        }
        for (int tick = 1; tick < HORIZON && match.rounds().phase() == Rounds.Phase.FIGHT; tick++) {
            if (freeOn[Training.PLAYER] < HORIZON && freeOn[Training.DUMMY] < HORIZON) {
                writeFlag(KNOWN, true);
                write(TICKS, freeOn[Training.DUMMY] - freeOn[Training.PLAYER]);
                return;
            }
            for (int slot = 0; slot < held.length; slot++) {
                // A blocker stays at its height for the hits that are still to come.
                Body body = body(slot);
                held[slot] = body.status() == Status.BLOCKSTUN
                        ? body.player().history().held() & Directions.DOWN
                        : 0;
            }
            match.step(held, unheard);
            for (int slot = 0; slot < freeOn.length; slot++) {
                if (Stun.holds(body(slot))) {
                    freeOn[slot] = HORIZON;
                } else if (freeOn[slot] == HORIZON && body(slot).status().isFree()) {
                    freeOn[slot] = tick;
                }
            }
        }
    }

    private Body body(int slot) {
        return match.players().get(slot).body();
    }
}
