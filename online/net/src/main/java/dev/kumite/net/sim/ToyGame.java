package dev.kumite.net.sim;

import dev.kumite.core.EventType;
import dev.kumite.core.Events;
import dev.kumite.core.Hashes;
import dev.kumite.core.IntArray;
import dev.kumite.core.IntField;
import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.core.Simulation;
import dev.kumite.core.State;
import dev.kumite.net.GameAdapter;
import dev.kumite.net.InputSource;
import dev.kumite.net.NetSettings;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/**
 * A game that is as cheap as can be, so that what is measured is the netcode. It has 2 KB of state and two-byte inputs.
 * Every input leaves a mark for good, and each press of the lowest bit raises an event. A tick allocates nothing. Not
 * thread-safe.
 */
public final class ToyGame implements Simulation {
    /** Raised when a player's lowest bit goes down. */
    private static final EventType PRESS = new EventType("press");

    private static final int CELLS = 512;
    private static final int INPUT_BITS = 16;
    private static final double CHANGE_CHANCE = 0.1;

    private final IntField tick;
    private final IntField mix;
    private final IntArray held;
    private final IntArray marks;
    private final State state;
    private final long seed;

    /** Makes a game at its start. */
    public ToyGame(int players, long seed) {
        this.seed = seed;
        Scope scope = Scope.root();
        tick = scope.field("tick", Role.CLOCK);
        mix = scope.field("mix", Role.VALUE);
        held = scope.array("held", players, Role.HISTORY);
        marks = scope.array("marks", CELLS - 2 - players, Role.VALUE);
        state = scope.allocate();
        mix.set((int) seed);
    }

    /** Returns players who each change to a new random input on one tick in ten. */
    public static InputSource randomPlayers(RandomGenerator random) {
        long[] inputs = new long[NetSettings.MAX_PLAYERS];
        return player -> {
            if (random.nextDouble() < CHANGE_CHANCE) {
                inputs[player] ^= random.nextInt(1, 1 << INPUT_BITS);
            }
            return inputs[player];
        };
    }

    /** Makes a toy match with random players, for a {@link Scenario}. */
    public static Contestant contestant(Contestant.Order order) {
        var game = new ToyGame(order.players(), order.seed());
        return Contestant.of(
                GameAdapter.of(game, () -> game.tick() >= order.maxTicks()),
                randomPlayers(new SplittableRandom(Hashes.add(order.seed(), order.machine()))));
    }

    @Override
    public void step(long[] inputs, Events events) {
        events.begin(tick.get());
        long hash = mix.get();
        for (int player = 0; player < held.length(); player++) {
            if ((inputs[player] & ~held.get(player) & 1) != 0) {
                events.raise(PRESS, player);
            }
            held.set(player, (int) inputs[player]);
            hash = Hashes.add(hash, inputs[player]);
        }
        mix.set((int) hash);
        marks.add(tick.get() % marks.length(), (int) (hash >>> Integer.SIZE));
        tick.add(1);
    }

    @Override
    public State state() {
        return state;
    }

    @Override
    public int playerCount() {
        return held.length();
    }

    @Override
    public int inputBits() {
        return INPUT_BITS;
    }

    @Override
    public int revision() {
        return 1;
    }

    @Override
    public long fingerprint() {
        return seed;
    }

    @Override
    public int tick() {
        return tick.get();
    }

    @Override
    public long outcomeHash() {
        return Hashes.add(tick.get(), mix.get());
    }
}
