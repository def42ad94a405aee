package dev.kumite.lab;

import dev.kumite.core.Events;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.Body;
import dev.kumite.fight.Match;
import dev.kumite.fight.Status;
import dev.kumite.fight.part.Rounds;
import dev.kumite.input.Trace;
import dev.kumite.lab.bot.Bot;
import dev.kumite.lab.bot.Level;
import dev.kumite.lab.internal.Shots;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;

/** Plays a match with no window, from bots or from traces. Stepping allocates nothing. Not thread-safe. */
public final class Playout {
    private static final int ENDLESS = Integer.MAX_VALUE;

    private final Match match;
    private final LongSupplier[] sources;
    private final int lastInputTick;
    private final long[] inputs;
    private final Events events = new Events();

    private Playout(Match match, IntFunction<LongSupplier> sourceOfSlot, int lastInputTick) {
        this.match = match;
        this.lastInputTick = lastInputTick;
        sources = IntStream.range(0, match.playerCount()).mapToObj(sourceOfSlot).toArray(LongSupplier[]::new);
        inputs = new long[sources.length];
    }

    /** Has a {@link Bot} play every slot. */
    public static Playout ofBots(Match match, Level level, long seed) {
        return new Playout(match, slot -> new Bot(match, slot, level, seed)::nextInput, ENDLESS);
    }

    /**
     * Plays one trace for each slot, by the match's tick. Its directions are for the way that the fighter faces now.
     *
     * @throws ProblemException if there is not one trace for each slot
     */
    public static Playout ofTraces(Match match, List<Trace> traces) {
        if (traces.size() != match.playerCount()) {
            throw new ProblemException("the match needs " + match.playerCount() + " traces, not " + traces.size());
        }
        IntFunction<LongSupplier> sourceOfSlot = slot -> {
            Trace trace = traces.get(slot);
            boolean facingRight = match.players().get(slot).body().facingRight();
            return () -> trace.held(match.tick(), facingRight);
        };
        // The tick after a trace counts too, since letting go of a button can start a move.
        return new Playout(
                match,
                sourceOfSlot,
                traces.stream().mapToInt(Trace::length).max().orElse(0));
    }

    /** Plays one tick and returns its events, in a buffer that the next step reuses. */
    public Events step() {
        for (int slot = 0; slot < inputs.length; slot++) {
            inputs[slot] = sources[slot].getAsLong();
        }
        match.step(inputs, events);
        return events;
    }

    /** Returns the input that a slot gave in the last step. */
    public long input(int slot) {
        return inputs[slot];
    }

    /** Returns whether the match is over, or the traces have ended and all that they began has come to rest. */
    public boolean isDone() {
        return match.isOver() || (match.tick() > lastInputTick && isSettled());
    }

    private boolean isSettled() {
        Rounds.Phase phase = match.rounds().phase();
        if (phase != Rounds.Phase.FIGHT) {
            return phase != Rounds.Phase.FREEZE;
        }
        for (int i = 0; i < match.bodies().size(); i++) {
            Body body = match.bodies().get(i);
            boolean still = (body.status().isFree() && body.isGrounded()) || body.status() == Status.KO;
            if (!still || body.presence() == Body.Presence.ASSIST || Shots.areOut(body)) {
                return false;
            }
        }
        return true;
    }
}
