package dev.kumite.lab.combo;

import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Move;
import dev.kumite.fight.Status;
import dev.kumite.input.Directions;
import java.util.Arrays;

/** Enters an action so that it starts on a chosen tick of a {@link Lull}, and follows it until it has done its work. */
final class Fingers {
    /** What {@link #follow} returns for an attack that misses. */
    static final int MISSED = -1;

    private static final long SIDES = Directions.LEFT | Directions.RIGHT;

    private final Bout bout;
    private final Arsenal arsenal;
    private final Lull lull;
    private final long[] inputs = new long[Lull.MAX_TICKS];
    private int length;

    Fingers(Bout bout, Arsenal arsenal, Lull lull) {
        this.bout = bout;
        this.arsenal = arsenal;
        this.lull = lull;
    }

    /** Returns whether the action started on that tick. If so, the bout has just played it. */
    boolean enter(Action action, int tick) {
        int first = tick - action.entry.length + 1;
        boolean keepsCharge = (arsenal.rest & Directions.LEFT) != 0
                && action.move != null
                && action.entry.length == 1
                && (action.entry[0] & SIDES) == 0;
        if ((keepsCharge && play(action, first, tick, Directions.LEFT)) || play(action, first, tick, 0)) {
            return true;
        }
        // Letting go of the stick and pushing it again can spell another command, so a player would keep it there.
        boolean misfired = bout.raised(FightEvents.MOVE);
        return misfired && first > 0 && (action.entry[0] & Directions.ALL) != 0 && play(action, 0, tick, 0);
    }

    /** Takes over from the lull on one tick, holds the entry's first direction until the entry is due, and plays it. */
    private boolean play(Action action, int from, int tick, long also) {
        lull.rewindTo(from);
        length = tick + 1;
        int first = length - action.entry.length;
        for (int at = 0; at < from; at++) {
            inputs[at] = lull.input(at);
        }
        for (int at = from; at <= tick; at++) {
            inputs[at] = bout.aimed(at < first ? action.entry[0] & Directions.ALL : action.entry[at - first] | also);
            if (!bout.step(inputs[at]) || (at < tick && at >= first && hasStarted(action))) {
                return false;
            }
        }
        return hasStarted(action);
    }

    private boolean hasStarted(Action action) {
        return action.move == null
                ? bout.attacker().status() == Status.PRE_JUMP && bout.attacker().statusTicks() == 0
                : bout.raised(FightEvents.MOVE, action.name());
    }

    /** Returns the input of the last entry, from the start of the lull. */
    long[] inputs() {
        return Arrays.copyOf(inputs, length);
    }

    /** Plays on until an attack that was just entered hits, spawns or goes on into another move. Returns the ticks that took. */
    int follow(Action action) {
        Move move = action.move;
        if (move == null || !action.isAttack()) {
            return 0;
        }
        for (int ticks = 0; ticks < Lull.MAX_TICKS; ticks++) {
            Move now = bout.attacker().move();
            if (bout.raised(FightEvents.HIT, move.name())
                    || bout.raised(FightEvents.SPAWN)
                    || (now != null && !now.equals(move))) {
                return ticks;
            }
            boolean isSpent = !action.branches && bout.attacker().moveTick() >= move.lastActive();
            if (now == null || isSpent || !bout.step(bout.aimed(arsenal.rest))) {
                break;
            }
        }
        return MISSED;
    }

    /** Plays on until a starter that was just entered has the opponent reeling. Returns the ticks that took. */
    int followStarter() {
        for (int ticks = 0; ticks < Lull.MAX_TICKS; ticks++) {
            if (bout.isOpen()) {
                return ticks;
            }
            if (bout.isIdle() || !bout.step(bout.aimed(arsenal.rest))) {
                break;
            }
        }
        return MISSED;
    }
}
