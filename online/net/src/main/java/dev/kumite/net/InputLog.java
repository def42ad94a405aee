package dev.kumite.net;

import dev.kumite.net.internal.wire.BitWriter;
import java.util.Arrays;

/** Every confirmed input of a match. It keeps only the ticks on which one changed. */
final class InputLog {
    private final int players;
    private final InputCode code;
    private int[] changeTicks = new int[256];
    private long[] values;
    private int changes = 1;
    private int ticks;

    InputLog(Terms terms) {
        players = terms.playerCount();
        code = new InputCode(terms.inputBits());
        changeTicks[0] = -1;
        values = new long[changeTicks.length * players];
    }

    int ticks() {
        return ticks;
    }

    void add(long[] inputs) {
        if (!Arrays.equals(inputs, 0, players, values, (changes - 1) * players, changes * players)) {
            if (changes == changeTicks.length) {
                changeTicks = Arrays.copyOf(changeTicks, 2 * changes);
                values = Arrays.copyOf(values, 2 * changes * players);
            }
            System.arraycopy(inputs, 0, values, changes * players, players);
            changeTicks[changes++] = ticks;
        }
        ticks++;
    }

    /** Copies out a tick's inputs. Those of tick -1 are 0. */
    void get(int tick, long[] into) {
        int found = Arrays.binarySearch(changeTicks, 0, changes, tick);
        System.arraycopy(values, (found >= 0 ? found : -found - 2) * players, into, 0, players);
    }

    /** Returns a run of ticks, for a log that has all those before it. */
    byte[] encode(int from, int to) {
        BitWriter out = new BitWriter().number(to - from);
        long[] last = new long[players];
        long[] inputs = new long[players];
        for (int tick = from; tick < to; tick++) {
            get(tick - 1, last);
            get(tick, inputs);
            for (int player = 0; player < players; player++) {
                code.write(out, last[player], inputs[player]);
            }
        }
        return out.toBytes();
    }

    /** Adds what {@link #encode} returned, unless the log would then be longer than six hours. */
    void addEncoded(byte[] run) {
        long[] inputs = new long[players];
        get(ticks - 1, inputs);
        code.readRun(run, Terms.MAX_LOGGED_TICKS - ticks, inputs, this::add);
    }
}
