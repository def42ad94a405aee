package dev.kumite.replay;

import dev.kumite.core.Hashes;
import java.util.Arrays;
import java.util.stream.LongStream;

/** One player's input, as the ticks on which it changed. Nothing is held before the first. */
final class Track {
    private int[] ticks = new int[16];
    private long[] values = new long[16];
    private int size;

    /** Notes what is held from a tick on. Ticks only rise. */
    void hold(int tick, long held) {
        if (held == last()) {
            return;
        }
        if (size == ticks.length) {
            ticks = Arrays.copyOf(ticks, 2 * size);
            values = Arrays.copyOf(values, 2 * size);
        }
        ticks[size] = tick;
        values[size++] = held;
    }

    long last() {
        return size == 0 ? 0 : values[size - 1];
    }

    long at(int tick) {
        int change = Arrays.binarySearch(ticks, 0, size, tick);
        int index = change >= 0 ? change : -change - 2;
        return index < 0 ? 0 : values[index];
    }

    /** Returns a hash of every change, which tells apart any two different runs of input. */
    long hash() {
        long hash = Hashes.START;
        for (int i = 0; i < size; i++) {
            hash = extend(hash, ticks[i], values[i]);
        }
        return hash;
    }

    static long extend(long hash, int tick, long held) {
        return Hashes.add(Hashes.add(hash, tick), held);
    }

    /** Returns the hash of a match's inputs, from its length and each player's {@link #hash}. */
    static long hashOfAll(int ticks, LongStream bySlot) {
        return bySlot.reduce(Hashes.add(Hashes.START, ticks), Hashes::add);
    }
}
