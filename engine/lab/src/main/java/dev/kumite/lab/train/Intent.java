package dev.kumite.lab.train;

import dev.kumite.fight.Body;
import dev.kumite.fight.Move;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.input.Directions;
import dev.kumite.input.History;
import dev.kumite.input.Numpad;
import dev.kumite.input.Trace;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Judges whether a press was meant for one motion or chord, far more loosely than the matcher does: the directions may
 * come slowly, a charge may be short, and one step of three or more may be missing. Allocates nothing.
 */
final class Intent {
    /** How far back a motion is looked for, in ticks for each of its steps. */
    private static final int TICKS_FOR_A_STEP = 14;

    /** The shortest hold that is taken for a try at a charge, and the furthest apart for the buttons of a chord. */
    private static final int MOMENT = 12;

    final Fingering fingering;
    private final long[] steps;
    private final long chord;
    private final boolean followsUp;
    private final String stance;

    /** Scratch: for each count of last steps, how many of them were found in order. */
    private final int[] found;

    Intent(Fingering fingering) {
        this.fingering = fingering;
        Trace trace = fingering.trace();
        steps = IntStream.range(0, fingering.command().hasMotion() ? trace.length() : 0)
                .filter(tick -> stick(trace, tick) != 0 && stick(trace, tick) != stick(trace, tick - 1))
                .mapToLong(tick -> stick(trace, tick))
                .toArray();
        chord = trace.held(trace.length() - 1, true) & ~Directions.ALL;
        followsUp = fingering.move().definition().get(MoveDef.FOLLOW_UP);
        stance = fingering.move().definition().find(MoveDef.STANCE).orElse("");
        found = new int[steps.length + 1];
    }

    private static long stick(Trace trace, int tick) {
        return trace.held(tick, true) & Directions.ALL;
    }

    /** Returns what {@link #evidence} gives when all of it is entered: 0 for a plain button. */
    int weight() {
        return steps.length + (Long.bitCount(chord) > 1 ? 1 : 0);
    }

    /** Returns how much of the command the latest press completes, or 0 if the press was not meant for it. */
    int evidence(Body body, History history) {
        long buttons = fingering.command().pressMask();
        if ((history.pressed() & buttons) == 0 || !suits(body)) {
            return 0;
        }
        boolean chorded = Long.bitCount(chord) > 1;
        if (chorded
                && (Long.bitCount(history.held() & buttons) < Long.bitCount(chord)
                        || history.ticksHeld(buttons) > MOMENT)) {
            return 0;
        }
        int matched = matchedSteps(history);
        boolean enough = matched == steps.length || (matched == steps.length - 1 && matched >= 2 && endsWell(history));
        return enough && isCharged(history) ? matched + (chorded ? 1 : 0) : 0;
    }

    private boolean suits(Body body) {
        Move move = fingering.move();
        Move current = body.move();
        return (body.isGrounded() ? move.startsOnGround() : move.startsInAir())
                && (!followsUp || (current != null && current.cancelsInto(move)))
                && (stance.equals(body.stance()) || stance.equals("any"));
    }

    /** Walking and then crouching is no try at a dragon punch: a motion cut short ends on a diagonal. */
    private boolean endsWell(History history) {
        return stick(history, 0) == steps[steps.length - 1] || stepNotReached(history) > 0;
    }

    /** Returns the digit of the last step if the stick is still on the diagonal before it, and otherwise 0. */
    int stepNotReached(History history) {
        long held = stick(history, 0);
        boolean early = steps.length > 2 && held == steps[steps.length - 2] && Long.bitCount(held) == 2;
        return early ? Numpad.of(steps[steps.length - 1], true).digit() : 0;
    }

    /** Returns the length of the longest common subsequence of its steps and the directions since the press before. */
    private int matchedSteps(History history) {
        Arrays.fill(found, 0);
        for (int ago = 0; ago < TICKS_FOR_A_STEP * steps.length; ago++) {
            long held = stick(history, ago);
            int diagonal = 0;
            for (int last = 1; last <= steps.length && (ago == 0 || held != stick(history, ago - 1)); last++) {
                int above = found[last];
                found[last] = serves(held, steps.length - last) ? diagonal + 1 : Math.max(above, found[last - 1]);
                diagonal = above;
            }
            if (ago >= MOMENT / 2 && (history.heldAgo(ago) & ~history.heldAgo(ago + 1) & ~Directions.ALL) != 0) {
                break;
            }
        }
        return found[steps.length];
    }

    private boolean serves(long held, int step) {
        return (step == 0 && fingering.chargeTicks() > 0) ? (held & steps[0]) == steps[0] : held == steps[step];
    }

    private boolean isCharged(History history) {
        if (fingering.chargeTicks() == 0 || steps.length == 0) {
            return true;
        }
        int ticks = 0;
        for (int ago = 0; ago < MOMENT + TICKS_FOR_A_STEP * steps.length; ago++) {
            ticks += serves(stick(history, ago), 0) ? 1 : 0;
        }
        return ticks >= MOMENT;
    }

    private static long stick(History history, int ago) {
        return Numpad.of(history.heldAgo(ago), history.facingRight()).bits(true);
    }
}
