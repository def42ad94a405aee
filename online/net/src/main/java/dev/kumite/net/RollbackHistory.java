package dev.kumite.net;

import dev.kumite.core.Events;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The last ticks of a game: each one's inputs and events, and the whole state after it. It needs no network. If the game
 * throws, game and history are left as they were.
 *
 * <p>Once it has been filled and has made its deepest replay, it allocates only what the game does. Not thread-safe.
 *
 * @param <S> the game's saved state
 */
public final class RollbackHistory<S> {
    private static final int MAX_KEPT_TICKS = 3600;

    /** What a replay found. The set is closed. */
    public enum Correction {
        /** Every input was already right, and nothing was replayed. */
        NONE,
        /** An input changed, and the game came to the same state all the same. */
        INPUT_ONLY,
        /** An input changed, and so did the state at the end. */
        INPUT_AND_STATE;

        /** Returns whether an input changed. */
        public boolean inputChanged() {
            return this != NONE;
        }

        /** Returns whether the state at the end changed. */
        public boolean stateChanged() {
            return this == INPUT_AND_STATE;
        }
    }

    /** One tick as it was played. */
    final class Frame {
        final long[] inputs = new long[game.playerCount()];
        final long[] amended = new long[inputs.length];
        final Events events = new Events();
        boolean over;
        private @Nullable S state;

        S state() {
            return Objects.requireNonNull(state);
        }
    }

    private final GameAdapter<S> game;
    private final int keptTicks;

    /** A ring, with the state before the oldest tick as well. */
    private final List<Frame> frames = new ArrayList<>();

    /** Ticks are played into these and then swapped into the ring, so that a throw spoils nothing. */
    private final List<Frame> spares = new ArrayList<>();

    private int ticks;
    private int firstAmended = Integer.MAX_VALUE;

    /** Begins a history at the game's present state, as tick 0, and keeps from 1 to 3,600 ticks. */
    public RollbackHistory(GameAdapter<S> game, int keptTicks) {
        if (keptTicks < 1 || keptTicks > MAX_KEPT_TICKS) {
            throw new IllegalArgumentException(
                    "a history keeps from 1 to " + MAX_KEPT_TICKS + " ticks, not " + keptTicks);
        }
        this.game = game;
        this.keptTicks = keptTicks;
        for (int i = 0; i <= keptTicks; i++) {
            frames.add(new Frame());
        }
        frame(-1).state = game.capture(null);
        frame(-1).over = game.isOver();
    }

    /** Returns how many ticks have been played, which is the number of the next. */
    public int ticks() {
        return ticks;
    }

    /** Returns the first tick that can still be read and corrected. */
    public int oldestTick() {
        return Math.max(0, ticks - keptTicks);
    }

    /** Returns the input with which a kept tick was last played. */
    public long input(int tick, int player) {
        return kept(tick).inputs[player];
    }

    /** Returns the state after a kept tick. It must not be changed, and is valid until the history next changes. */
    public S stateAfter(int tick) {
        return kept(tick).state();
    }

    /** Returns a kept tick's events, which are valid until the history next changes. */
    public Events events(int tick) {
        return kept(tick).events;
    }

    /** Plays the next tick, after replaying any amended ones. Once the game is over, a tick changes nothing. */
    public void advance(long... inputs) {
        if (inputs.length != game.playerCount()) {
            throw new IllegalArgumentException(
                    "the game takes " + game.playerCount() + " inputs a tick, not " + inputs.length);
        }
        play(Math.min(firstAmended, ticks), inputs);
    }

    /** Changes the input of a kept tick, to take effect at the next replay. Returns whether it differs. */
    public boolean amend(int tick, int player, long input) {
        Frame frame = kept(tick);
        frame.amended[player] = input;
        if (input == frame.inputs[player]) {
            return false;
        }
        firstAmended = Math.min(firstAmended, tick);
        return true;
    }

    /** Restores the state before the first amended tick and plays to the old end, once for all the amendments. */
    public Correction replay() {
        int from = firstAmendedTick();
        if (from == ticks) {
            return Correction.NONE;
        }
        long before = game.checksum(stateAfter(ticks - 1));
        replayFrom(from);
        return game.checksum(stateAfter(ticks - 1)) == before ? Correction.INPUT_ONLY : Correction.INPUT_AND_STATE;
    }

    /** Amends one input and replays. */
    public Correction correct(int tick, int player, long input) {
        amend(tick, player, input);
        return replay();
    }

    /** Returns the first tick whose inputs are amended, or {@link #ticks()} if none is. */
    int firstAmendedTick() {
        while (firstAmended < ticks && Arrays.equals(frame(firstAmended).inputs, frame(firstAmended).amended)) {
            firstAmended++;
        }
        if (firstAmended >= ticks) {
            firstAmended = Integer.MAX_VALUE;
        }
        return Math.min(firstAmended, ticks);
    }

    void replayFrom(int tick) {
        play(tick, null);
    }

    /** Returns the nth of the frames that the last replay took the place of. */
    Frame replaced(int n) {
        return spares.get(n);
    }

    Frame frame(int tick) {
        return frames.get(placeOf(tick));
    }

    private void play(int from, long @Nullable [] next) {
        int end = next == null ? ticks : ticks + 1;
        while (spares.size() < end - from) {
            spares.add(new Frame());
        }
        try {
            if (from < ticks) {
                game.restore(frame(from - 1).state());
            }
            boolean over = frame(from - 1).over;
            for (int tick = from; tick < end; tick++) {
                Frame into = spares.get(tick - from);
                playOne(tick, next != null && tick == ticks ? next : frame(tick).amended, over, into);
                over = into.over;
            }
        } catch (RuntimeException | Error e) {
            discardAmendments();
            game.restore(frame(ticks - 1).state());
            throw e;
        }
        for (int tick = from; tick < end; tick++) {
            spares.set(tick - from, frames.set(placeOf(tick), spares.get(tick - from)));
        }
        ticks = end;
        firstAmended = Integer.MAX_VALUE;
    }

    private void playOne(int tick, long[] inputs, boolean alreadyOver, Frame into) {
        System.arraycopy(inputs, 0, into.inputs, 0, inputs.length);
        System.arraycopy(inputs, 0, into.amended, 0, inputs.length);
        into.events.begin(tick);
        if (!alreadyOver) {
            game.simulate(into.inputs, into.events);
        }
        into.state = game.capture(into.state);
        into.over = alreadyOver || game.isOver();
    }

    private void discardAmendments() {
        for (int tick = oldestTick(); tick < ticks; tick++) {
            Frame frame = frame(tick);
            System.arraycopy(frame.inputs, 0, frame.amended, 0, frame.inputs.length);
        }
        firstAmended = Integer.MAX_VALUE;
    }

    private Frame kept(int tick) {
        if (tick < oldestTick() || tick >= ticks) {
            throw new IllegalArgumentException(
                    tick >= ticks
                            ? "tick " + tick + " has not been played"
                            : "tick " + tick + " is not kept: the oldest is " + oldestTick());
        }
        return frame(tick);
    }

    private int placeOf(int tick) {
        return (tick + 1) % frames.size();
    }
}
