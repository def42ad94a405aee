package dev.kumite.lab.train;

import dev.kumite.core.Events;
import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.core.Struct;
import dev.kumite.core.View;
import dev.kumite.fight.Body;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Match;
import dev.kumite.lab.internal.Raised;
import dev.kumite.lab.internal.Stun;
import java.util.List;

/**
 * How far the present attempt at a trial has come. Its steps must land in order within one combo, and other hits may
 * come between them. Allocates nothing. Not thread-safe.
 */
public final class TrialProgress extends View {
    /** How an attempt stands. A later release may add constants. */
    public enum Result {
        OPEN,
        CLEARED,
        /** A combo ended before the last step. */
        DROPPED
    }

    /** For how long both fighters are at rest after an attempt before the next is set up. */
    static final int PAUSE_TICKS = 40;

    private static final Result[] RESULTS = Result.values();
    private static final Struct FIELDS = new Struct();
    private static final int RESULT = FIELDS.addChoice("result", RESULTS);
    private static final int DONE = FIELDS.add("done", Role.VALUE);
    private static final int IN_COMBO = FIELDS.add("inCombo", Role.VALUE);
    private static final int ENTERED = FIELDS.add("entered", Role.VALUE);
    private static final int RESTED = FIELDS.add("rested", Role.VALUE);
    private static final int DEMONSTRATING = FIELDS.add("demonstrating", Role.VALUE);

    private final Match match;

    TrialProgress(Scope scope, Match match) {
        super(scope, FIELDS);
        this.match = match;
    }

    /** Returns how the attempt stands. */
    public Result result() {
        return RESULTS[read(RESULT)];
    }

    /** Returns how many steps, from the first, are ticked off. */
    public int done() {
        return read(DONE);
    }

    /** Returns whether the attempt is the demonstration, and not the player's. */
    public boolean isDemonstrating() {
        return readFlag(DEMONSTRATING);
    }

    void demonstrate() {
        writeFlag(DEMONSTRATING, true);
    }

    /** Returns whether the attempt has ended and all is at rest. */
    boolean isOver() {
        return read(RESTED) >= PAUSE_TICKS;
    }

    /** Returns whether no hit from before this tick is in the dummy's combo. */
    static boolean beganAnew(Body dummy, Events events) {
        int hits = dummy.combo().hits();
        return hits == 0 || (hits == 1 && Raised.by(Training.PLAYER, FightEvents.HIT, events));
    }

    void afterTick(List<Lesson.Step> steps, Events events) {
        Body player = match.players().get(Training.PLAYER).body();
        Body dummy = match.players().get(Training.DUMMY).body();
        if (result() == Result.OPEN && readFlag(IN_COMBO) && beganAnew(dummy, events)) {
            writeChoice(RESULT, Result.DROPPED);
        }
        writeFlag(IN_COMBO, dummy.combo().hits() > 0);
        writeFlag(ENTERED, readFlag(ENTERED) || Raised.enteredAMove(player, events));
        for (int i = 0; i < events.size() && result() == Result.OPEN; i++) {
            if (Raised.isHitBy(Training.PLAYER, events.get(i))) {
                tickOff(steps, events.get(i).name());
            }
        }
        if (result() != Result.OPEN && !Stun.holds(dummy)) {
            increase(RESTED, 1);
        }
    }

    private void tickOff(List<Lesson.Step> steps, String hit) {
        int next = done();
        while (next < steps.size() && steps.get(next).hit().isEmpty()) {
            next++;
        }
        // The second hit of one move is not that move again.
        boolean again =
                done() > 0 && next < steps.size() && steps.get(done() - 1).hit().equals(hit) && !readFlag(ENTERED);
        if (next < steps.size() && steps.get(next).hit().equals(hit) && !again) {
            write(DONE, next + 1);
            writeFlag(ENTERED, false);
            writeChoice(RESULT, done() == steps.size() ? Result.CLEARED : Result.OPEN);
        }
    }
}
