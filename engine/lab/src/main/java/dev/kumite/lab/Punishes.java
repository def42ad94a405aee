package dev.kumite.lab;

import dev.kumite.core.Event;
import dev.kumite.core.State;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Move;
import dev.kumite.fight.Status;
import dev.kumite.input.Directions;
import dev.kumite.input.Trace;
import dev.kumite.lab.internal.Shots;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Finds what punishes a fighter's moves by playing it out: an opponent blocks the move, and then tries each of its own on
 * each tick, from where the block left it. Pushback, reach and protection from throws therefore count. Not thread-safe.
 */
public final class Punishes {
    /** The longest that a punish waits for its moment, such as the end of a fall. */
    private static final int LONGEST_WAIT = 120;

    /** An answer is watched for no longer than this. */
    private static final int LONGEST_ANSWER = 1200;

    /** A move that lands before the blocked fighter can act or guard. Immutable. */
    public sealed interface Punish permits Landed {
        /** Returns the move's name. */
        String move();

        /** Returns the damage of all its hits, with any bonus for a punish counter. */
        int damage();

        /** Returns the fewest ticks that it must wait after blockstun. */
        int delay();
    }

    record Landed(String move, int damage, int delay) implements Punish {}

    private final Rig rig;
    private final List<Move> answers;
    private final State waiting;
    private final State beforeTick;

    /** Sets up a match. Both fighters must be baked against one ruleset. */
    public Punishes(Fighter fighter, Fighter opponent) {
        rig = new Rig(fighter, opponent);
        answers = opponent.moves().stream()
                .filter(move -> move.command().isPresent() && move.startsOnGround())
                .toList();
        waiting = rig.match.state().copy();
        beforeTick = waiting.copy();
    }

    /** Returns the punishes of one of the fighter's moves, most damaging first, or nothing if it is not blocked. */
    public Optional<List<Punish>> of(MoveFrames frames) {
        if (frames.onBlock().isEmpty()) {
            return Optional.empty();
        }
        return new FrameData(rig).block(frames.route, frames.inAir()).map(this::punishes);
    }

    private List<Punish> punishes(Take block) {
        State released = block.lastBlockstun;
        int window = -block.advantage().orElse(0);
        if (released == null || window <= 0) {
            return List.of();
        }
        return answers.stream()
                .flatMap(answer -> soonest(answer, released, window).stream())
                .sorted(Comparator.comparingInt(Punish::damage).reversed())
                .toList();
    }

    private Optional<Punish> soonest(Move answer, State released, int window) {
        Trace command = rig.commandOf(answer);
        rig.match.state().copyFrom(released);
        for (int delay = 0; delay < Math.min(window, LONGEST_WAIT); delay++) {
            waiting.copyFrom(rig.match.state());
            if (enter(answer, command) && landsWithin(window - delay)) {
                return Optional.of(new Landed(answer.name(), damage(), delay));
            }
            rig.match.state().copyFrom(waiting);
            rig.play(0, 0);
        }
        return Optional.empty();
    }

    /** A player buffers a motion or a charge while blocking, so time stands still for all but its last tick. */
    private boolean enter(Move answer, Trace command) {
        int last = command.length() - 1;
        boolean facingRight = rig.dummy.facingRight();
        rig.fighter.controller().freeze(last);
        rig.dummy.controller().freeze(last);
        for (int tick = 0; tick <= last; tick++) {
            Rig.fillMeters(rig.dummy, answer);
            play(0, command.held(tick, facingRight));
        }
        return rig.answered(FightEvents.MOVE).anyMatch(event -> event.name().equals(answer.name()));
    }

    /** Plays on from the answer's first tick, for some ticks of the blocked fighter's own clock. */
    private boolean landsWithin(int ticks) {
        int elapsed = 1;
        for (int tick = 0; tick < LONGEST_ANSWER && elapsed <= ticks; tick++) {
            if (hasLanded()) {
                return tick == 0 || !canBeGuarded();
            }
            if (isAtRest()) {
                return false;
            }
            elapsed += rig.match.superFreeze() > 0 || rig.fighter.hitstop() > 0 ? 0 : 1;
            play(0, 0);
        }
        return false;
    }

    private boolean hasLanded() {
        return rig.answered(FightEvents.HIT).findAny().isPresent()
                || rig.answered(FightEvents.THROW).findAny().isPresent();
    }

    /** A fighter who cannot act yet may still guard, as on landing. The last tick is tried each way, and left as it was. */
    private boolean canBeGuarded() {
        long guard = (rig.dummy.x() > rig.fighter.x() ? Directions.LEFT : Directions.RIGHT) | rig.blockButton;
        boolean guarded = blocks(guard) || blocks(guard | Directions.DOWN);
        rig.match.state().copyFrom(beforeTick);
        play(0, 0);
        return guarded;
    }

    private boolean blocks(long guard) {
        rig.match.state().copyFrom(beforeTick);
        play(guard, 0);
        return rig.answered(FightEvents.BLOCK).findAny().isPresent();
    }

    /** Adds up the answer's hits, from the tick on which the first landed. */
    private int damage() {
        int damage = 0;
        for (int tick = 0; tick < LONGEST_ANSWER; tick++) {
            damage += rig.answered(FightEvents.HIT).mapToInt(Event::amount).sum();
            if (isAtRest() || rig.fighter.status() == Status.KO) {
                break;
            }
            play(0, 0);
        }
        return damage;
    }

    private boolean isAtRest() {
        return rig.dummy.move() == null && !Shots.areOut(rig.dummy);
    }

    private void play(long input, long opponentInput) {
        beforeTick.copyFrom(rig.match.state());
        rig.play(input, opponentInput);
    }
}
