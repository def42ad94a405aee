package dev.kumite.lab.combo;

import dev.kumite.core.State;
import dev.kumite.fight.Body;
import dev.kumite.fight.Move;
import dev.kumite.fight.Status;
import dev.kumite.fight.define.Posture;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The ticks after a node if the player enters nothing more and only holds a direction, until the combo drops. It tells on which
 * of them an action is worth trying, and keeps the states to try it from. Reused from node to node; not thread-safe.
 */
final class Lull {
    /** Ends a wait for a move that loops for ever. */
    static final int MAX_TICKS = 900;

    /** What is known of one tick. */
    private static final class Moment {
        final State before;
        long input;
        boolean isFrozen;
        boolean isFree;
        boolean onGround;
        boolean inAir;
        int meter;

        @Nullable
        Move moveBefore;

        @Nullable
        Move moveAfter;

        Moment(State before) {
            this.before = before;
        }
    }

    private final Bout bout;
    private final Arsenal arsenal;
    private final List<Moment> moments = new ArrayList<>();
    private int length;

    /** The ticks until the opponent lies on the floor. */
    private int uprightLength;

    private int damage;

    Lull(Bout bout, Arsenal arsenal) {
        this.bout = bout;
        this.arsenal = arsenal;
    }

    /** Plays on from the bout's state with a direction held, as for facing right. */
    void play(long held) {
        play(held, false);
    }

    /** Plays on while no combo has begun, until the attacker has stood for long enough to enter any command. */
    void playBeforeCombo(long held) {
        play(held, true);
    }

    private void play(long held, boolean beforeCombo) {
        length = 0;
        uprightLength = 0;
        damage = bout.victim().combo().damage();
        int idleTicks = 0;
        while (length < MAX_TICKS && idleTicks <= arsenal.entryTicks && record(held)) {
            if (beforeCombo && bout.isOpen()) {
                return;
            }
            length++;
            damage = bout.victim().combo().damage();
            uprightLength = bout.victim().posture() == Posture.DOWNED ? uprightLength : length;
            idleTicks += !bout.isOpen() && bout.isIdle() ? 1 : 0;
        }
    }

    private boolean record(long held) {
        if (length == moments.size()) {
            moments.add(new Moment(bout.match.state().copy()));
        }
        Moment moment = moments.get(length);
        Body attacker = bout.attacker();
        moment.before.copyFrom(bout.match.state());
        moment.input = bout.aimed(held);
        moment.isFrozen = bout.match.superFreeze() > 0 || attacker.hitstop() > 0;
        moment.meter = bout.meter();
        moment.moveBefore = attacker.move();
        boolean wasFree = attacker.status().isFree();
        boolean wasGrounded = attacker.isGrounded();
        boolean goesOn = bout.step(moment.input);
        moment.moveAfter = attacker.move();
        moment.isFree = wasFree
                || attacker.status().isFree()
                || attacker.status() == Status.PRE_JUMP
                || (moment.moveBefore != null && moment.moveAfter == null);
        moment.onGround = wasGrounded || attacker.isGrounded();
        moment.inAir = !wasGrounded || !attacker.isGrounded();
        moment.meter = Math.max(moment.meter, bout.meter());
        return goesOn;
    }

    /** Returns the combo's damage when it dropped. */
    int damage() {
        return damage;
    }

    long input(int tick) {
        return moments.get(tick).input;
    }

    /** Puts the bout back to just before a tick. */
    void rewindTo(int tick) {
        bout.restore(moments.get(tick).before);
    }

    /** Returns the first tick on which the attacker is free, or the length. */
    int firstFree() {
        int tick = 0;
        while (tick < length && !moments.get(tick).isFree) {
            tick++;
        }
        return tick;
    }

    /** Returns by how many ticks the attacker is free before the opponent is down or out of the combo. */
    int slack() {
        return uprightLength - firstFree();
    }

    /** Returns the first tick from one on at which an action might start and be in time, or -1. The simulation has the last word. */
    int nextChance(Action action, int from) {
        int end = (arsenal.reachesDowned(action) ? length : uprightLength) - action.leadTicks();
        return nextStart(action, from, end);
    }

    /** The same where no combo has begun, so that nothing can be too late. */
    int nextStart(Action action, int from) {
        return nextStart(action, from, length);
    }

    private int nextStart(Action action, int from, int end) {
        for (int tick = Math.max(from, action.entry.length - 1); tick < end; tick++) {
            if (mayStart(action, moments.get(tick))) {
                return tick;
            }
        }
        return -1;
    }

    private static boolean mayStart(Action action, Moment moment) {
        Move move = action.move;
        if (moment.isFrozen || moment.meter < action.superCost) {
            return false;
        }
        if (move == null) {
            return moment.isFree && moment.onGround;
        }
        return ((moment.onGround && move.startsOnGround()) || (moment.inAir && move.startsInAir()))
                && (action.startsAnywhere
                        || (moment.isFree && !action.followsUp)
                        || (moment.moveBefore != null && moment.moveBefore.cancelsInto(move))
                        || (moment.moveAfter != null && moment.moveAfter.cancelsInto(move)));
    }
}
