package dev.kumite.lab.combo;

import dev.kumite.core.Event;
import dev.kumite.core.EventType;
import dev.kumite.core.Events;
import dev.kumite.core.Field;
import dev.kumite.core.State;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.Body;
import dev.kumite.fight.Match;
import dev.kumite.fight.Rules;
import dev.kumite.fight.Status;
import dev.kumite.fight.define.AirRecovery;
import dev.kumite.fight.define.ComboDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.part.Rounds;
import dev.kumite.input.Directions;
import dev.kumite.lab.internal.Raised;
import dev.kumite.lab.internal.Shots;
import java.util.Collections;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/** The match that a search plays in. It counts the ticks played, and tells when a combo drops. Not thread-safe. */
final class Bout {
    /** Starters are tried from touching and from each multiple of this, for jump-ins and late hits. */
    private static final int DISTANCE_STEP_CM = 50;

    private static final int FURTHEST_CM = 200;

    final Setting setting;
    final Match match;
    final Events events = new Events();

    private final SortedMap<Integer, State> openings = new TreeMap<>();
    private final long[] inputs = new long[2];
    private final int superMeter;

    /** What the opponent holds to recover in the air, where the rules make it ask. */
    private final long recovery;

    private final Field timer;
    private final int roundTicks;
    private long ticks;
    private boolean isEndless;

    Bout(Setting setting) {
        this.setting = setting;
        match = setting.match(0);
        openings.put(0, match.state().copy());
        for (int distance = DISTANCE_STEP_CM; distance <= FURTHEST_CM; distance += DISTANCE_STEP_CM) {
            try {
                openings.put(distance, setting.match(distance).state());
            } catch (ProblemException stageIsTooNarrow) {
                break;
            }
        }
        timer = match.layout().find("rounds.ticksLeft").orElseThrow();
        roundTicks = match.rounds().ticksLeft();
        Rules rules = match.rules();
        superMeter = attacker().meters().indexOf(Rules.SUPER);
        boolean asks = rules.definition().get(RulesDef.COMBO).get(ComboDef.AIR_RECOVERY) == AirRecovery.BUTTON;
        recovery = asks ? rules.buttons().mask(rules.buttons().names().get(0)) : 0;
    }

    /** Returns the distances from which it can start, in centimetres. */
    Iterable<Integer> distances() {
        return Collections.unmodifiableSet(openings.keySet());
    }

    /** Goes back to tick 0. */
    void open(int distanceCm) {
        restore(Objects.requireNonNull(openings.get(distanceCm)));
    }

    void restore(State state) {
        match.state().copyFrom(state);
    }

    void resetTimer() {
        match.state().set(timer, 0, roundTicks);
    }

    /** Sets whether the victim's health and the timer are full again before each tick. */
    void setEndless(boolean endless) {
        isEndless = endless;
    }

    boolean isEndless() {
        return isEndless;
    }

    long ticks() {
        return ticks;
    }

    Body attacker() {
        return match.players().get(0).body();
    }

    Body victim() {
        return match.players().get(1).body();
    }

    int meter() {
        return attacker().meters().value(superMeter);
    }

    /** Turns input for facing right into input for the way that the attacker faces now. */
    long aimed(long facingRight) {
        return attacker().facingRight() ? facingRight : Directions.mirror(facingRight);
    }

    /** Plays a tick. Returns false if the opponent got out of a combo on it, or the round was over. */
    boolean step(long input) {
        Body victim = victim();
        boolean wasReeling = isOpen();
        boolean wasFighting = isFighting();
        int hits = victim.combo().hits();
        if (isEndless && wasFighting) {
            victim.setHealth(victim.fighter().maxHealth());
            resetTimer();
        }
        inputs[0] = input;
        inputs[1] = victim.status() == Status.HITSTUN && !victim.isGrounded() ? recovery : 0;
        match.step(inputs, events);
        ticks++;
        // A hit on the very tick of recovering leaves the opponent reeling, but starts the count again.
        return wasFighting && (!wasReeling || (isOpen() && victim.combo().hits() >= hits + (hasHit() ? 1 : 0)));
    }

    /** Returns whether a combo is under way. */
    boolean isOpen() {
        return victim().status().isReeling();
    }

    boolean isFighting() {
        return match.rounds().phase() == Rounds.Phase.FIGHT;
    }

    /** Returns whether the attacker stands on the ground with nothing going on. */
    boolean isIdle() {
        Body attacker = attacker();
        if (!attacker.status().isFree() || !attacker.isGrounded()) {
            return false;
        }
        for (Body body : attacker.player().bodies()) {
            if (body.presence() == Body.Presence.ASSIST || Shots.areOut(body)) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether the attacker landed a hit on the last tick. */
    boolean hasHit() {
        for (int i = 0; i < events.size(); i++) {
            if (Raised.isHitBy(0, events.get(i))) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether the attacker raised an event of a type on the last tick. */
    boolean raised(EventType type) {
        return Raised.by(0, type, events);
    }

    /** Returns whether it raised one with this name. */
    boolean raised(EventType type, String name) {
        for (int i = 0; i < events.size(); i++) {
            Event event = events.get(i);
            if (event.is(type) && event.source() == 0 && event.name().equals(name)) {
                return true;
            }
        }
        return false;
    }
}
