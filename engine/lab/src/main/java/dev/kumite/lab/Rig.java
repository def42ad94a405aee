package dev.kumite.lab;

import dev.kumite.core.Event;
import dev.kumite.core.EventType;
import dev.kumite.core.Events;
import dev.kumite.core.Fixed;
import dev.kumite.core.State;
import dev.kumite.fight.Body;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.Move;
import dev.kumite.fight.Rules;
import dev.kumite.fight.Status;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.part.Meters;
import dev.kumite.input.Directions;
import dev.kumite.input.Trace;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A real match set up for measuring: a fighter and a dummy, far from any wall. */
final class Rig {
    /** What the dummy does. */
    enum Dummy {
        /** It is out of every move's reach. */
        ABSENT,
        STANDS,
        /** It stands, and blocks each hit at the height that stops it. */
        BLOCKS,
        /** It jumps when the fighter does. */
        JUMPS
    }

    private static final int FIGHTER = 0;
    private static final int DUMMY = 1;
    private static final int FAR = Fixed.of(4000);
    private static final int STUN_TICKS = 120;
    private static final int LONGEST_PRE_JUMP = 60;
    private static final int FIELD_CM = 10_000;

    final Match match;
    final Body fighter;
    final Body dummy;
    final long blockButton;

    private final Events events = new Events();
    private final State beforeContact;
    private final int fighterX;
    private final int dummyX;
    private Dummy mode = Dummy.STANDS;

    Rig(Fighter subject) {
        this(subject, Sparring.dummyOf(subject));
    }

    Rig(Fighter subject, Fighter opponent) {
        match = Sparring.match(subject, opponent, FIELD_CM);
        fighter = match.players().get(FIGHTER).body();
        dummy = match.players().get(DUMMY).body();
        beforeContact = match.state().copy();
        blockButton = subject.rules().blockButton();
        fighterX = fighter.x();
        dummyX = dummy.x();
    }

    /** Starts afresh in a situation. */
    void open(Route.Opening opening, Dummy behaviour) {
        match.rematch(events);
        mode = behaviour;
        switch (opening) {
            case GROUND -> {}
            case JUMP -> jump();
            case KNOCKDOWN -> fighter.controller().interrupt(Status.KNOCKDOWN, STUN_TICKS);
            case HITSTUN -> fighter.controller().interrupt(Status.HITSTUN, STUN_TICKS);
            case BLOCKSTUN -> fighter.controller().interrupt(Status.BLOCKSTUN, STUN_TICKS);
        }
    }

    /** Up alone is no jump in a ring, so this goes forward, and {@link #prepare} makes it vertical. */
    private void jump() {
        for (int tick = 0; tick < LONGEST_PRE_JUMP && fighter.isGrounded(); tick++) {
            long input = Directions.UP | Directions.RIGHT;
            play(input, mode == Dummy.JUMPS ? Directions.mirror(input) : 0);
        }
    }

    /** Enters a move's command from now, and returns whether the move started on its last tick. */
    boolean enter(Move move) {
        Trace trace = commandOf(move);
        for (int tick = 0; tick < trace.length(); tick++) {
            fillMeters(fighter, move);
            prepare(trace.held(tick, true));
        }
        return raised(FightEvents.MOVE).anyMatch(event -> event.name().equals(move.name()));
    }

    Trace commandOf(Move move) {
        return move.command().orElseThrow().example(match.rules().buttons());
    }

    /** Fills the meters that a move spends or asks about. */
    static void fillMeters(Body body, Move move) {
        Meters meters = body.meters();
        String condition =
                move.definition().find(MoveDef.WHEN).map(Object::toString).orElse("");
        for (int meter = 0; meter < meters.count(); meter++) {
            if (move.cost(meters.name(meter)) > 0 || condition.contains(meters.name(meter))) {
                meters.gain(meter, meters.max(meter));
            }
        }
    }

    /** Plays a tick before the move. The fighters are held in place, so that a motion or a charge does not part them. */
    void prepare(long input) {
        if (fighter.move() == null && dummy.status().isFree()) {
            place(fighter, fighterX);
            place(dummy, mode == Dummy.ABSENT ? FAR : dummyX);
        }
        step(input == 0 ? 0 : input | blockButton); // The button stops a motion from turning the fighter round.
    }

    private static void place(Body body, int x) {
        body.moveTo(x, 0);
        body.setVelocity(0, 0);
    }

    /** Takes the dummy out of reach, once it has served to start a move. */
    void dismissDummy() {
        mode = Dummy.ABSENT;
        place(dummy, FAR);
    }

    /** Plays a tick. A dummy that blocks finds out how by trying the tick each way. */
    void step(long input) {
        beforeContact.copyFrom(match.state());
        play(input, 0);
        if (mode == Dummy.BLOCKS && (has(FightEvents.HIT) || has(FightEvents.BLOCK))) {
            boolean blocked = blocks(input, 0) || blocks(input, Directions.DOWN);
            if (!blocked) {
                match.state().copyFrom(beforeContact);
                play(input, 0);
            }
        }
    }

    private boolean blocks(long input, long height) {
        match.state().copyFrom(beforeContact);
        int back = dummy.x() >= fighter.x() ? 1 : -1;
        if (height == 0 && blockButton == 0 && dummy.status().isFree()) {
            dummy.moveTo(dummy.x() - back * dummy.walkSpeed(-1), dummy.z()); // Holding back is about to walk it a step.
        }
        play(input, (back > 0 ? Directions.RIGHT : Directions.LEFT) | blockButton | height);
        return has(FightEvents.BLOCK);
    }

    /** Plays a tick with the dummy at full health and guard. */
    void play(long input, long dummyInput) {
        dummy.setHealth(dummy.fighter().maxHealth());
        Meters meters = dummy.meters();
        int guard = meters.indexOf(Rules.GUARD);
        meters.gain(guard, meters.max(guard));
        match.step(new long[] {input, dummyInput}, events);
    }

    /** Returns the fighter's events of a type in the last tick. */
    Stream<Event> raised(EventType type) {
        return raised(type, FIGHTER);
    }

    /** Returns the dummy's events of a type in the last tick. */
    Stream<Event> answered(EventType type) {
        return raised(type, DUMMY);
    }

    private Stream<Event> raised(EventType type, int slot) {
        return IntStream.range(0, events.size())
                .mapToObj(events::get)
                .filter(event -> event.is(type) && event.source() == slot);
    }

    boolean has(EventType type) {
        return raised(type).findAny().isPresent();
    }
}
