package dev.kumite.net;

/** The latest inputs of one machine's players. Before tick 0 they hold nothing. */
final class InputQueue {
    /**
     * No machine that keeps to the limits of delay and window is ever this far ahead of what another has acknowledged, so
     * packets need only a tick's low seven bits.
     */
    static final int REACH = 128;

    private static final int CAPACITY = 2 * REACH;

    final int firstPlayer;
    final int players;
    private final long[] inputs;
    private int ticks;

    InputQueue(int firstPlayer, int players) {
        this.firstPlayer = firstPlayer;
        this.players = players;
        inputs = new long[CAPACITY * players];
    }

    /** Returns how many ticks are known. */
    int ticks() {
        return ticks;
    }

    boolean has(int player) {
        return player >= firstPlayer && player < firstPlayer + players;
    }

    long get(int tick, int seat) {
        return tick < 0 ? 0 : inputs[tick % CAPACITY * players + seat];
    }

    void add(long[] held) {
        System.arraycopy(held, 0, inputs, ticks++ % CAPACITY * players, players);
    }

    boolean endsWith(long[] held) {
        for (int seat = 0; seat < players; seat++) {
            if (held[seat] != get(ticks - 1, seat)) {
                return false;
            }
        }
        return true;
    }
}
