package dev.kumite.assets.internal.mugen.file;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;

/** Writes the small binary files of these tests. */
final class Binary {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    Binary u8(int... values) {
        Arrays.stream(values).forEach(out::write);
        return this;
    }

    Binary u16(int... values) {
        Arrays.stream(values).forEach(value -> u8(value, value >> 8));
        return this;
    }

    Binary u32(int... values) {
        Arrays.stream(values).forEach(value -> u16(value, value >> 16));
        return this;
    }

    Binary add(byte[] bytes) {
        out.writeBytes(bytes);
        return this;
    }

    Binary padTo(int size) {
        return add(new byte[size - size()]);
    }

    int size() {
        return out.size();
    }

    byte[] bytes() {
        return out.toByteArray();
    }

    static byte[] hex(String digits) {
        return HexFormat.of().parseHex(digits.replace(" ", ""));
    }

    static byte[] text(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    /** Returns a copy with a 32-bit number changed. */
    static byte[] patched(byte[] file, int at, int value) {
        return ByteBuffer.wrap(file.clone())
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(at, value)
                .array();
    }

    static byte[] png(BufferedImage image) {
        var out = new ByteArrayOutputStream();
        try {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    /** Returns a zip of names, each followed by its text. */
    static byte[] zip(Charset names, String... entries) {
        var out = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(out, names)) {
            for (int i = 0; i < entries.length; i += 2) {
                zip.putNextEntry(new ZipEntry(entries[i]));
                zip.write(text(entries[i + 1]));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return out.toByteArray();
    }

    /** Returns a sound file whose sounds are in group 5, with the numbers 0, 1, 0, 1 and so on. */
    static byte[] snd(String... sounds) {
        Binary file = new Binary()
                .add(text("ElecbyteSnd\0"))
                .u8(0, 1, 0, 1)
                .u32(sounds.length, 32)
                .padTo(32);
        for (int i = 0; i < sounds.length; i++) {
            int next = i == sounds.length - 1 ? 0 : file.size() + 16 + sounds[i].length();
            file.u32(next, sounds[i].length(), 5, i % 2).add(text(sounds[i]));
        }
        return file.bytes();
    }

    /** A version 1 sprite file. Each sprite has the number 0, and its axis at (group, -2). */
    static final class Version1 {
        private final Binary body = new Binary();
        private int count;
        private int last;

        /** Colour n of a palette is its red, n, 0. A negative red leaves the palette out. */
        static byte[] pcx(int width, int height, int rowBytes, String pixels, int red) {
            Binary pcx = new Binary()
                    .u8(10, 5, 1, 8)
                    .u16(3, 4, 2 + width, 3 + height)
                    .padTo(65);
            pcx.u8(1).u16(rowBytes).padTo(128).add(hex(pixels));
            if (red >= 0) {
                pcx.u8(12);
                IntStream.range(0, 256).forEach(colour -> pcx.u8(red, colour, 0));
            }
            return pcx.bytes();
        }

        Version1 own(int group, int red) {
            byte[] pcx = pcx(2, 1, 2, "00 07", red);
            return add(group, pcx, pcx.length, 0, 0);
        }

        /** Its length counts the palette that it leaves out, as the usual tool's do. */
        Version1 sharing(int group) {
            byte[] pcx = pcx(2, 1, 2, "00 07", -1);
            return add(group, pcx, pcx.length + 768, 0, 1);
        }

        Version1 linked(int group, int to) {
            return add(group, new byte[0], 0, to, 1);
        }

        Version1 add(int group, byte[] data, int statedLength, int link, int shares) {
            last = 32 + body.size();
            body.u32(last + 32 + data.length, statedLength)
                    .u16(group, -2, group, 0, link)
                    .u8(shares);
            body.add(new byte[13]).add(data);
            count++;
            return this;
        }

        /** The last sprite points to the end of the file. */
        byte[] bytes() {
            return new Binary()
                    .add(text("ElecbyteSpr\0"))
                    .u8(0, 1, 0, 1)
                    .u32(1, count, 32, 32)
                    .add(body.bytes())
                    .bytes();
        }

        byte[] endingInNull() {
            return patched(bytes(), last, 0);
        }
    }

    /** A version 2 sprite file. Sprites are 1,0 and 1,1 and so on, with axes at (n, -2); odd ones lie in the second block. */
    static final class Version2 {
        static final int FIRST_ROW = 68;

        private final Binary sprites = new Binary();
        private final Binary palettes = new Binary();
        private final Binary literal = new Binary();
        private final Binary translated = new Binary();

        Version2 palette(int group, int number, String rgba, int link) {
            palettes.u16(group, number, hex(rgba).length / 4, link).u32(literal.size(), hex(rgba).length);
            literal.add(hex(rgba));
            return this;
        }

        Version2 sprite(int format, int depth, int width, int height, byte[] pixels, int palette) {
            byte[] data = format == 0
                    ? pixels
                    : new Binary().u32(width * height).add(pixels).bytes();
            int number = sprites.size() / 28;
            Binary block = number % 2 == 0 ? literal : translated;
            sprites.u16(1, number, width, height, number, -2, 0).u8(format, depth);
            sprites.u32(block.size(), data.length).u16(palette, number % 2);
            block.add(data);
            return this;
        }

        Version2 linked(int to, int palette) {
            int number = sprites.size() / 28;
            sprites.u16(1, number, 0, 0, number, -2, to).u8(1, 0).u32(-1, 0).u16(palette, 0);
            return this;
        }

        byte[] bytes(int minorVersion) {
            Binary file = new Binary()
                    .add(text("ElecbyteSpr\0"))
                    .u8(0, minorVersion, 0, 2)
                    .padTo(36);
            int data = FIRST_ROW + sprites.size() + palettes.size();
            file.u32(FIRST_ROW, sprites.size() / 28, FIRST_ROW + sprites.size(), palettes.size() / 16);
            file.u32(data, literal.size(), data + literal.size(), translated.size());
            Stream.of(sprites, palettes, literal, translated).forEach(part -> file.add(part.bytes()));
            return file.bytes();
        }

        /** Returns a file with a sprite of each format, and links. */
        static byte[] sampler() {
            return new Version2()
                    .palette(1, 1, "00000000 102030ff", 0)
                    .palette(1, 2, "", 0)
                    .sprite(0, 8, 2, 1, hex("00 01"), 0)
                    .sprite(0, 24, 1, 1, hex("010203"), 0)
                    .sprite(0, 32, 1, 1, hex("01020304"), 0)
                    .sprite(2, 8, 2, 2, hex("43 01 00"), 1)
                    .sprite(3, 5, 2, 2, hex("01 81 01 20"), 0)
                    .sprite(4, 5, 4, 2, hex("06 41 01 01 00 00 01"), 0)
                    .sprite(10, 8, 2, 2, png(new BufferedImage(2, 2, BufferedImage.TYPE_BYTE_BINARY)), 0)
                    .sprite(12, 32, 2, 2, png(new BufferedImage(2, 2, BufferedImage.TYPE_INT_ARGB)), 0)
                    .linked(3, 0)
                    .bytes(1);
        }
    }
}
