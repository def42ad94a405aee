package dev.kumite.assets.internal.mugen;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;

/** Writes PNG files. The JDK's writer may reorder a palette or turn it into greys, and palettes here go by index. */
final class Png {
    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    private static final byte INDEXED = 3;
    private static final byte RGBA = 6;
    private static final int HEADER_BYTES = 13;
    private static final int NO_FILTER = 0;

    private final ByteArrayOutputStream file = new ByteArrayOutputStream();

    private Png(int width, int height, byte colourType) {
        file.writeBytes(SIGNATURE);
        ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES).putInt(width).putInt(height);
        chunk("IHDR", header.put((byte) Byte.SIZE).put(colourType).array());
    }

    /** Takes a byte for each pixel, row by row, and the palette as ARGB. */
    static byte[] indexed(int width, int height, byte[] pixels, int[] palette) {
        var png = new Png(width, height, INDEXED);
        var colours = ByteBuffer.allocate(3 * palette.length);
        var alphas = ByteBuffer.allocate(palette.length);
        for (int argb : palette) {
            colours.put((byte) (argb >> 16)).putShort((short) argb);
            alphas.put((byte) (argb >> 24));
        }
        png.chunk("PLTE", colours.array());
        png.chunk("tRNS", alphas.array());
        return png.finish(pixels, width);
    }

    /** Takes the four bytes of RGBA for each pixel, row by row. */
    static byte[] trueColour(int width, int height, byte[] pixels) {
        return new Png(width, height, RGBA).finish(pixels, Integer.BYTES * width);
    }

    private byte[] finish(byte[] pixels, int rowBytes) {
        var packed = new ByteArrayOutputStream();
        try (var rows = new DeflaterOutputStream(packed)) {
            for (int at = 0; at < pixels.length; at += rowBytes) {
                rows.write(NO_FILTER);
                rows.write(pixels, at, rowBytes);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        chunk("IDAT", packed.toByteArray());
        chunk("IEND", new byte[0]);
        return file.toByteArray();
    }

    private void chunk(String type, byte[] data) {
        byte[] name = type.getBytes(StandardCharsets.US_ASCII);
        var check = new CRC32();
        check.update(name);
        check.update(data);
        file.writeBytes(ByteBuffer.allocate(Integer.BYTES).putInt(data.length).array());
        file.writeBytes(name);
        file.writeBytes(data);
        file.writeBytes(ByteBuffer.allocate(Integer.BYTES)
                .putInt((int) check.getValue())
                .array());
    }
}
