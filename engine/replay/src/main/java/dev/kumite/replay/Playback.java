package dev.kumite.replay;

import dev.kumite.core.Events;
import dev.kumite.core.Layout;
import dev.kumite.core.Simulation;
import dev.kumite.core.State;
import dev.kumite.core.problem.ProblemException;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Plays a replay on a simulation, and seeks in it either way. It keeps states in memory as it passes them, so a seek
 * plays only a short way. Nothing else may change the simulation between calls, but a seek undoes whatever did. A step
 * allocates only to keep such a state, at most once in 120 ticks. Not thread-safe.
 */
public final class Playback {
    private static final int LEAST_SPACING = 120;

    /** Seek points spread out so as to take no more than this. */
    private static final long MOST_BYTES = 32 << 20;

    private final Replay replay;
    private final Simulation game;
    private final int spacing;
    private final long[] inputs;
    private final Events unseen = new Events(0);
    private final NavigableMap<Integer, State> points = new TreeMap<>();
    private final NavigableMap<Integer, StoredState> snapshots = new TreeMap<>();
    private int tick;

    /**
     * Starts at tick 0.
     *
     * @param game built from the replay's content, at its tick 0
     * @throws ProblemException if it is not the game that was recorded
     */
    public Playback(Replay replay, Simulation game) {
        replay.requireStartOf(game);
        this.replay = replay;
        this.game = game;
        inputs = new long[replay.playerCount()];
        Layout layout = game.layout();
        spacing = (int) Math.max(LEAST_SPACING, 1 + (long) replay.ticks() * layout.bytes() / MOST_BYTES);
        points.put(0, game.state().copy());
        long signature = StoredState.signature(layout);
        replay.snapshots.stream()
                .filter(state -> state.fits(layout, signature))
                .forEach(state -> snapshots.put(state.tick, state));
    }

    /** Returns how many ticks have been played. */
    public int tick() {
        return tick;
    }

    /** Returns what a player held on the tick last played, or nothing at the start. */
    public long input(int slot) {
        return tick == 0 ? 0 : replay.input(slot, tick - 1);
    }

    /** Plays one tick, or at the end does nothing and returns false. */
    public boolean step(Events events) {
        if (tick == replay.ticks()) {
            return false;
        }
        replay.inputs(tick++, inputs);
        game.step(inputs, events);
        if (tick % spacing == 0 && !points.containsKey(tick)) {
            points.put(tick, game.state().copy());
        }
        return true;
    }

    /** Puts the simulation in the state that playing this many ticks gives, from 0 to the replay's length. */
    public void seek(int target) {
        Objects.checkIndex(target, replay.ticks() + 1);
        Map.Entry<Integer, State> point = Objects.requireNonNull(points.floorEntry(target));
        Map.Entry<Integer, StoredState> snapshot = snapshots.floorEntry(target);
        if (snapshot != null && snapshot.getKey() > point.getKey() && restores(snapshot.getValue())) {
            tick = snapshot.getKey();
        } else {
            game.state().copyFrom(point.getValue());
            tick = point.getKey();
        }
        while (tick < target) {
            step(unseen);
        }
    }

    /** A snapshot is believed only if it gives the outcome hash that was recorded for its tick. */
    private boolean restores(StoredState snapshot) {
        try {
            snapshot.restore(game);
            return replay.checkpoints.contains(new Checkpoint(snapshot.tick, game.outcomeHash()));
        } catch (ProblemException e) {
            return false;
        }
    }
}
