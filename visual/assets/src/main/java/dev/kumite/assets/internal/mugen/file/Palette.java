package dev.kumite.assets.internal.mugen.file;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The 256 colours of indexed sprites, as ARGB that is not premultiplied. Colour 0 is clear. Immutable. */
public final class Palette {
    /** The number of colours. */
    public static final int SIZE = 256;

    static final int RGB_BYTES = 3 * SIZE;
    static final int OPAQUE = 0xFF000000;

    /** Stands in where a file has no palette. */
    static final Palette GREYS =
            new Palette(IntStream.range(0, SIZE).map(i -> OPAQUE | i * 0x010101).toArray());

    private final int[] colours;

    Palette(int[] colours) {
        this.colours = Arrays.copyOf(colours, SIZE);
        this.colours[0] = 0;
    }

    /** Reads an .act file, which lists its colours from last to first. Photoshop's four further bytes are ignored. */
    public static Palette readAct(String file, byte[] bytes) {
        if (bytes.length < RGB_BYTES) {
            throw new ProblemException(
                    Location.of(file),
                    "the file is cut short: a palette has " + RGB_BYTES + " bytes, and this has " + bytes.length);
        }
        return new Palette(IntStream.range(0, SIZE)
                .map(i -> rgb(bytes, 3 * (SIZE - 1 - i)))
                .toArray());
    }

    static int rgb(byte[] bytes, int at) {
        return OPAQUE | (bytes[at] & 0xFF) << 16 | (bytes[at + 1] & 0xFF) << 8 | (bytes[at + 2] & 0xFF);
    }

    /** Returns one colour. */
    public int argb(int index) {
        return colours[index];
    }

    /** Returns a copy of all the colours. */
    public int[] argb() {
        return colours.clone();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Palette that && Arrays.equals(colours, that.colours);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(colours);
    }
}
