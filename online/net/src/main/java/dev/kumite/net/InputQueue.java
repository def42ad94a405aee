package dev.kumite.net;

import dev.kumite.net.internal.wire.BitWriter;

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
    /** A ring of each tick's inputs in turn, whose length is a power of two. */
    private final long[] inputs;

    private int ticks;

    InputQueue(int firstPlayer, int players) {
        this.firstPlayer = firstPlayer;
        this.players = players;
        inputs = new long[CAPACITY * Integer.highestOneBit(2 * players - 1)];
    }

    /** Returns how many ticks are known. */
    int ticks() {
        return ticks;
    }

    boolean has(int player) {
        return player >= firstPlayer && player < firstPlayer + players;
    }

    long get(int tick, int seat) {
        return tick < 0 ? 0 : at(tick * players + seat);
    }

    void add(long[] held) {
        for (int seat = 0; seat < players; seat++) {
            inputs[(ticks * players + seat) & (inputs.length - 1)] = held[seat];
        }
        ticks++;
    }

    boolean endsWith(long[] held) {
        for (int seat = 0; seat < players; seat++) {
            if (held[seat] != get(ticks - 1, seat)) {
                return false;
            }
        }
        return true;
    }

    /** Writes the inputs of some ticks, each by how it differs from the same player's last. */
    void write(BitWriter out, InputCode code, int firstTick, int count) {
        int first = firstTick * players;
        for (int i = 0; i < count * players; i++) {
            code.write(out, at(first + i - players), at(first + i));
        }
    }

    private long at(int index) {
        return inputs[index & (inputs.length - 1)];
    }
}
