package dev.kumite.assets.internal.mugen.file;

import dev.kumite.core.problem.ProblemException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A picture of an .sff file. Its pixels stay packed until they are asked for, and are unpacked anew each time: row by
 * row from the top left. Damaged pixels throw {@link ProblemException} then. Immutable.
 */
public final class Sprite {
    private final Id id;
    private final int axisX;
    private final int axisY;
    private final Picture picture;
    private final Optional<Palette> palette;
    private final boolean wearsCostume;

    Sprite(Id id, int axisX, int axisY, Picture picture, Optional<Palette> palette, boolean wearsCostume) {
        this.id = id;
        this.axisX = axisX;
        this.axisY = axisY;
        this.picture = picture;
        this.palette = picture.format().indexed() ? palette : Optional.empty();
        this.wearsCostume = wearsCostume && picture.format().indexed();
    }

    /** Returns the numbers by which frames name it. */
    public Id id() {
        return id;
    }

    /** Returns its width in pixels, which may be 0. */
    public int width() {
        return picture.width();
    }

    /** Returns its height in pixels, which may be 0. */
    public int height() {
        return picture.height();
    }

    /** Returns the pixels from its left edge to the point that stands at the fighter's feet. */
    public int axisX() {
        return axisX;
    }

    /** Returns the pixels from its top edge down to that point. */
    public int axisY() {
        return axisY;
    }

    /** Returns how the file stores it. */
    public Format format() {
        return picture.format();
    }

    /** Returns the palette that the file gives it, or empty for a sprite in full colour. */
    public Optional<Palette> palette() {
        return palette;
    }

    /** Returns whether the palette that a player picks replaces its own. Portraits and effects mostly keep theirs. */
    public boolean wearsCostume() {
        return wearsCostume;
    }

    /** Returns each pixel's unsigned place in the palette. Only a sprite with a {@link #palette()} has them. */
    public byte[] indices() {
        if (palette.isEmpty()) {
            throw new IllegalStateException("sprite " + id + " is in full colour");
        }
        return picture.unpack().get();
    }

    /** Returns its pixels in its own colours, as ARGB that is not premultiplied. */
    public int[] argb() {
        byte[] bytes = picture.unpack().get();
        int[] argb = new int[width() * height()];
        if (palette.isPresent()) {
            Palette colours = palette.get();
            Arrays.setAll(argb, i -> colours.argb(bytes[i] & 0xFF));
        } else {
            ByteBuffer.wrap(bytes).asIntBuffer().get(argb);
        }
        return argb;
    }

    Picture picture() {
        return picture;
    }

    /** The ways in which pixels are stored. PCX is version 1's only one. */
    public enum Format {
        PCX,
        RAW8,
        RLE8,
        RLE5,
        LZ5,
        PNG8,
        RAW24,
        RAW32,
        PNG24,
        PNG32;

        boolean indexed() {
            return switch (this) {
                case PCX, RAW8, RLE8, RLE5, LZ5, PNG8 -> true;
                case RAW24, RAW32, PNG24, PNG32 -> false;
            };
        }
    }

    /**
     * Packed pixels, which linked sprites share.
     *
     * @param unpack gives a byte for each indexed pixel, or the four of ARGB
     */
    record Picture(int width, int height, Format format, int packedBytes, Supplier<byte[]> unpack) {}
}
