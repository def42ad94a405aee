package dev.kumite.lobby.internal;

import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import dev.kumite.net.internal.wire.Malformed;

/** Codes for numbers that are mostly small. */
public final class Codes {
    private static final int WIDTH_BITS = 3;
    private static final int[] WIDTHS = {2, 4, 6, 8, 10, 13, 18, Integer.SIZE};
    private static final int LONGEST_COUNT_BITS = 24;

    private Codes() {}

    /** Writes a number from 0 in the exponential Golomb code: 0 takes one bit, 1 and 2 take three, up to 6 five. */
    public static void writeCount(BitWriter out, int count) {
        int width = Integer.SIZE - Integer.numberOfLeadingZeros(count + 1);
        out.bits(count + 1, 2 * width - 1);
    }

    /** Reads what {@link #writeCount} wrote. */
    public static int readCount(BitReader in) {
        int zeros = 0;
        while (!in.flag()) {
            Malformed.unless(++zeros < LONGEST_COUNT_BITS, "a count is too long");
        }
        return (1 << zeros | in.small(zeros)) - 1;
    }

    static void writeSigned(BitWriter out, int value) {
        int needed = Integer.SIZE + 1 - Integer.numberOfLeadingZeros(value < 0 ? ~value : value);
        int choice = 0;
        while (WIDTHS[choice] < needed) {
            choice++;
        }
        out.bits(choice, WIDTH_BITS).bits(value, WIDTHS[choice]);
    }

    static int readSigned(BitReader in) {
        int width = WIDTHS[in.small(WIDTH_BITS)];
        return in.small(width) << (Integer.SIZE - width) >> (Integer.SIZE - width);
    }
}
