package dev.kumite.net;

import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import dev.kumite.net.internal.wire.Malformed;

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
}
