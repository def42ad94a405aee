package dev.kumite.net;

import dev.kumite.core.EventType;
import dev.kumite.core.Events;
import dev.kumite.core.Hashes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A game of ordinary objects. A strike takes a point of health, unless the other player guards on that tick. */
public class Duel implements GameAdapter<Duel.Saved> {
    public static final EventType HIT = new EventType("hit");
    public static final long STRIKE = 1;
    public static final long GUARD = 2;

    /** Has no effect at all. */
    public static final long FIDGET = 4;

    public record Saved(int tick, List<Integer> health) {}

    public final List<Integer> simulatedTicks = new ArrayList<>();
    public final int[] health;
    public int tick;
    private final int maxTicks;

    public Duel(int startingHealth, int maxTicks) {
        health = new int[] {startingHealth, startingHealth};
        this.maxTicks = maxTicks;
    }

    @Override
    public int playerCount() {
        return 2;
    }

    @Override
    public int inputBits() {
        return 3;
    }

    @Override
    public void simulate(long[] inputs, Events events) {
        simulatedTicks.add(tick++);
        for (int player = 0; player < 2; player++) {
            if ((inputs[player] & STRIKE) != 0 && (inputs[1 - player] & GUARD) == 0) {
                health[1 - player]--;
                events.raise(HIT, player);
            }
        }
    }

    @Override
    public Saved capture(Saved spare) {
        return new Saved(tick, List.of(health[0], health[1]));
    }

    @Override
    public void restore(Saved state) {
        tick = state.tick();
        Arrays.setAll(health, state.health()::get);
    }

    @Override
    public long checksum(Saved state) {
        return Hashes.add(Hashes.START, state.toString());
    }

    @Override
    public boolean isOver() {
        return tick >= maxTicks || health[0] <= 0 || health[1] <= 0;
    }

    @Override
    public Map<String, String> describe(Saved state) {
        return new TreeMap<>(Map.of(
                "tick", "" + state.tick(),
                "health0", "" + state.health().get(0),
                "health1", "" + state.health().get(1)));
    }
}
