package dev.kumite.net.sim;

import dev.kumite.net.GameAdapter;
import dev.kumite.net.InputSource;

/**
 * One machine's copy of a match in a {@link Scenario}, and whoever plays it there. It is used on the scenario's thread.
 */
public final class Contestant {
    final GameAdapter<?> game;
    final InputSource inputs;

    private Contestant(GameAdapter<?> game, InputSource inputs) {
        this.game = game;
        this.inputs = inputs;
    }

    /** Pairs a game that is at its start with its local players. */
    public static Contestant of(GameAdapter<?> game, InputSource inputs) {
        return new Contestant(game, inputs);
    }

    /** Which match to make. Equal players, seeds and limits must give equal games. */
    public static final class Order {
        private final int players;
        private final long seed;
        private final int maxTicks;
        private final int machine;

        Order(int players, long seed, int maxTicks, int machine) {
            this.players = players;
            this.seed = seed;
            this.maxTicks = maxTicks;
            this.machine = machine;
        }

        /** Returns how many players it has. */
        public int players() {
            return players;
        }

        /** Returns the seed that the machines agreed on. */
        public long seed() {
            return seed;
        }

        /** Returns after how many ticks it must be over. If it ends sooner, a rematch takes up the rest. */
        public int maxTicks() {
            return maxTicks;
        }

        /** Returns which machine it is for, from 0, or -1 for the offline run, whose inputs are not read. */
        public int machine() {
            return machine;
        }
    }
}
