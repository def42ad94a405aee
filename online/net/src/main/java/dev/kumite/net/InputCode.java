package dev.kumite.net;

import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import dev.kumite.net.internal.wire.Malformed;
import java.util.function.Consumer;

/** Writes an input by how it differs from the same player's last: not at all, in one bit, or in more. */
final class InputCode {
    private final int inputBits;
    private final int indexBits;

    InputCode(int inputBits) {
        this.inputBits = inputBits;
        indexBits = Integer.SIZE - Integer.numberOfLeadingZeros(inputBits - 1);
    }

    boolean fits(long input) {
        return Long.SIZE - Long.numberOfLeadingZeros(input) <= inputBits;
    }

    void write(BitWriter out, long last, long input) {
        long change = last ^ input;
        if (out.flag(change != 0)) {
            if (out.flag(Long.bitCount(change) == 1)) {
                out.bits(Long.numberOfTrailingZeros(change), indexBits);
            } else {
                out.bits(input, inputBits);
            }
        }
    }

    long read(BitReader in, long last) {
        if (!in.flag()) {
            return last;
        }
        if (!in.flag()) {
            return in.bits(inputBits);
        }
        int index = in.small(indexBits);
        Malformed.unless(index < inputBits, "an input has a bit that the game lacks");
        return last ^ (1L << index);
    }

    /** Reads past inputs that are already known, most of which are unchanged. */
    void skip(BitReader in, int count) {
        for (int left = count - in.zeros(count); left > 0; left -= in.zeros(left)) {
            read(in, 0);
            left--;
        }
    }

    /**
     * Reads a run of ticks, and returns how many there were.
     *
     * @param inputs holds those of the tick before the run, and then those of each tick in turn
     */
    int readRun(byte[] run, int mostTicks, long[] inputs, Consumer<long[]> eachTick) {
        var in = new BitReader(run);
        int ticks = in.number(mostTicks, "a match is longer than six hours");
        for (int tick = 0; tick < ticks; tick++) {
            for (int player = 0; player < inputs.length; player++) {
                inputs[player] = read(in, inputs[player]);
            }
            eachTick.accept(inputs);
        }
        return ticks;
    }
}
