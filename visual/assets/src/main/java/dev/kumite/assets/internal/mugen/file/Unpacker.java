package dev.kumite.assets.internal.mugen.file;

import java.util.Arrays;

/** Unpacks the pixels of one sprite. A run that overshoots the last pixel is cut; data that ends before it is refused. */
final class Unpacker {
    private static final int TOP_TWO = 0xC0;
    private static final int LOW_SIX = 0x3F;
    private static final int LOW_FIVE = 0x1F;
    private static final int LOW_SEVEN = 0x7F;
    private static final int RLE8_RUN = 0x40;
    /** No packing here gives more pixels for a byte. */
    private static final int MAX_RATIO = 256;

    private final Bytes packed;
    private final byte[] pixels;
    private int read;
    private int written;
    private int shortCopies;
    private int savedDistance;

    private Unpacker(Bytes packed, int count) {
        packed.require(count / MAX_RATIO);
        this.packed = packed;
        this.pixels = new byte[count];
    }

    /** A byte with both top bits set counts a run of the next. Rows may be padded, and a run may cross into the next row. */
    static byte[] pcx(Bytes packed, int width, int height, int rowBytes, boolean runs) {
        var out = new Unpacker(packed, width * height);
        int column = 0;
        while (out.wantsMore()) {
            int head = out.next();
            boolean run = runs && (head & TOP_TWO) == TOP_TWO;
            int colour = run ? out.next() : head;
            for (int left = run ? head & LOW_SIX : 1; left > 0; left--) {
                out.fill(colour, column < width ? 1 : 0);
                column = (column + 1) % rowBytes;
            }
        }
        return out.pixels;
    }

    /** A byte whose top bits are 01 counts a run of the next; any other is a pixel. */
    static byte[] rle8(Bytes packed, int count) {
        var out = new Unpacker(packed, count);
        while (out.wantsMore()) {
            int head = out.next();
            if ((head & TOP_TWO) == RLE8_RUN) {
                out.fill(out.next(), head & LOW_SIX);
            } else {
                out.fill(head, 1);
            }
        }
        return out.pixels;
    }

    /** A packet is one long run, of colour 0 unless it names another, and then up to 127 short runs of a byte each. */
    static byte[] rle5(Bytes packed, int count) {
        var out = new Unpacker(packed, count);
        while (out.wantsMore()) {
            int length = out.next() + 1;
            int head = out.next();
            out.fill(head > LOW_SEVEN ? out.next() : 0, length);
            for (int left = head & LOW_SEVEN; left > 0 && out.wantsMore(); left--) {
                int run = out.next();
                out.fill(run & LOW_FIVE, (run >> 5) + 1);
            }
        }
        return out.pixels;
    }

    /** Each bit of a control byte, lowest first, says whether a packet after it is a copy of earlier pixels or a run. */
    static byte[] lz5(Bytes packed, int count) {
        var out = new Unpacker(packed, count);
        while (out.wantsMore()) {
            int control = out.next();
            for (int bit = 0; bit < Byte.SIZE && out.wantsMore(); bit++) {
                int head = out.next();
                if ((control >> bit & 1) == 0) {
                    out.fill(head & LOW_FIVE, head > LOW_FIVE ? head >> 5 : out.next() + 8);
                } else if ((head & LOW_SIX) == 0) {
                    int distance = (head << 2 | out.next()) + 1;
                    out.copy(distance, out.next() + 3);
                } else {
                    out.copy(out.shortDistance(head) + 1, (head & LOW_SIX) + 1);
                }
            }
        }
        return out.pixels;
    }

    /** Turns RGB or RGBA into ARGB. */
    static byte[] argb(Bytes raw, int count, int channels) {
        raw.require((long) count * channels);
        byte[] argb = new byte[4 * count];
        for (int i = 0; i < count; i++) {
            argb[4 * i] = (byte) (channels == 4 ? raw.u8(4 * i + 3) : 0xFF);
            for (int channel = 0; channel < 3; channel++) {
                argb[4 * i + 1 + channel] = (byte) raw.u8(channels * i + channel);
            }
        }
        return argb;
    }

    /** Every fourth short copy has no byte for its distance, which is made of the spare top bits of all four. */
    private int shortDistance(int head) {
        savedDistance = (savedDistance << 2 | head >> 6) & 0xFF;
        return ++shortCopies % 4 == 0 ? savedDistance : next();
    }

    private boolean wantsMore() {
        return written < pixels.length;
    }

    private int next() {
        return packed.u8(read++);
    }

    private void fill(int colour, int length) {
        int end = Math.min(pixels.length, written + length);
        Arrays.fill(pixels, written, end, (byte) colour);
        written = end;
    }

    /** A copy may overlap its source, which repeats a pattern. */
    private void copy(int distance, int length) {
        if (distance > written) {
            throw packed.refusal("is damaged: it copies pixels from before its first");
        }
        for (int end = Math.min(pixels.length, written + length); written < end; written++) {
            pixels[written] = pixels[written - distance];
        }
    }
}
