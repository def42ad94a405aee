package dev.kumite.assets.internal.mugen.file;

import dev.kumite.assets.internal.mugen.file.Sprite.Format;
import dev.kumite.assets.internal.mugen.file.Sprite.Picture;
import dev.kumite.core.problem.Problems;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a table of sprites and one of palettes, which point into two blocks of data. */
final class SffVersion2 {
    private static final int SPRITE_TABLE = 36;
    private static final int PALETTE_TABLE = 44;
    private static final int LITERAL_BLOCK = 52;
    private static final int TRANSLATED_BLOCK = 60;

    private static final int SPRITE_BYTES = 28;
    private static final int WIDTH = 4;
    private static final int HEIGHT = 6;
    private static final int AXIS_X = 8;
    private static final int AXIS_Y = 10;
    private static final int LINK = 12;
    private static final int FORMAT = 14;
    private static final int DEPTH = 15;
    private static final int DATA = 16;
    private static final int PALETTE = 24;
    private static final int FLAGS = 26;

    private static final int PALETTE_BYTES = 16;
    private static final int PALETTE_LINK = 6;
    private static final int PALETTE_DATA = 8;

    /** Packed pixels follow their unpacked length, which tools do not agree on. */
    private static final int LENGTH_BYTES = 4;

    private static final Id FIRST_COSTUME = new Id(1, 1);

    private final Bytes file;
    private final boolean hasAlpha;
    private final Problems warnings;
    private final SpriteList sprites;
    private final List<Palette> palettes = new ArrayList<>();
    private final Map<Id, Palette> palettesById = new LinkedHashMap<>();

    SffVersion2(Bytes file, int minorVersion, Problems warnings) {
        this.file = file;
        this.hasAlpha = minorVersion > 0;
        this.warnings = warnings;
        this.sprites = new SpriteList(warnings);
    }

    Sff read() {
        for (int block : new int[] {LITERAL_BLOCK, TRANSLATED_BLOCK}) {
            if (file.u32(block + 4) > 0) {
                file.part("its block of pixels", file.u32(block), file.u32(block + 4));
            }
        }
        table("palette", PALETTE_TABLE, PALETTE_BYTES).forEach(this::palette);
        table("sprite", SPRITE_TABLE, SPRITE_BYTES).forEach(this::sprite);
        return new Sff(hasAlpha ? "2.01" : "2", sprites.byId(), palettesById);
    }

    private Stream<Bytes> table(String noun, int field, int rowBytes) {
        long count = file.u32(field + 4);
        Chain.checkCount(file, noun, count);
        Bytes table = file.part("its table of " + noun + "s", count == 0 ? 0 : file.u32(field), count * rowBytes);
        return IntStream.range(0, (int) count).mapToObj(i -> table.from(i * rowBytes));
    }

    /** Returns the data that a row's offset and length point to. A linked row has none, and any offset. */
    private Bytes data(String name, int block, Bytes row, int field) {
        long length = row.u32(field + 4);
        return file.part(name, length == 0 ? 0 : file.u32(block) + row.u32(field), length);
    }

    private static Id id(Bytes row) {
        return new Id(row.u16(0), row.u16(2));
    }

    private void palette(Bytes row) {
        Bytes rgba = data("palette " + id(row), LITERAL_BLOCK, row, PALETTE_DATA);
        Palette palette = rgba.size() > 0 ? colours(rgba) : paletteAt(row.u16(PALETTE_LINK), rgba);
        palettes.add(palette);
        if (palettesById.putIfAbsent(id(row), palette) != null) {
            rgba.warn("is there twice; the first is used", warnings);
        }
    }

    /** Some tools write version 2.01 and leave every alpha at 0, as in version 2. */
    private Palette colours(Bytes data) {
        int count = Math.min(Palette.SIZE, data.size() / 4);
        byte[] rgba = data.copy(4 * count);
        boolean translucent = hasAlpha && IntStream.range(1, count).anyMatch(i -> rgba[4 * i + 3] != 0);
        return new Palette(IntStream.range(0, count)
                .map(i -> Palette.rgb(rgba, 4 * i) & (translucent ? rgba[4 * i + 3] << 24 | ~Palette.OPAQUE : -1))
                .toArray());
    }

    private Palette paletteAt(int index, Bytes user) {
        if (index < palettes.size()) {
            return palettes.get(index);
        }
        user.warn(
                "names a palette that is not there, and takes " + (palettes.isEmpty() ? "greys" : "the first"),
                warnings);
        return palettes.isEmpty() ? Palette.GREYS : palettes.get(0);
    }

    private void sprite(Bytes row) {
        Bytes data = data("sprite " + id(row), (row.u16(FLAGS) & 1) == 0 ? LITERAL_BLOCK : TRANSLATED_BLOCK, row, DATA);
        if (data.size() == 0) {
            sprites.link(row.u16(LINK), data, to -> sprite(row, to.picture(), data));
            return;
        }
        picture(row, data)
                .ifPresentOrElse(
                        picture -> sprites.add(sprite(row, picture, data), data),
                        () -> sprites.skip(
                                data,
                                "its pixels are not in a known format (it says " + row.u8(FORMAT) + ", with "
                                        + row.u8(DEPTH) + " bits)"));
    }

    @SuppressWarnings("ReferenceEquality") // A portrait's palette may have a costume's colours without being it.
    private Sprite sprite(Bytes row, Picture picture, Bytes data) {
        Optional<Palette> palette =
                picture.format().indexed() ? Optional.of(paletteAt(row.u16(PALETTE), data)) : Optional.empty();
        Palette costume =
                palettesById.getOrDefault(FIRST_COSTUME, palettes.isEmpty() ? Palette.GREYS : palettes.get(0));
        return new Sprite(id(row), row.s16(AXIS_X), row.s16(AXIS_Y), picture, palette, palette.orElse(null) == costume);
    }

    private static Optional<Picture> picture(Bytes row, Bytes data) {
        int width = row.u16(WIDTH);
        int height = row.u16(HEIGHT);
        return format(row).flatMap(format -> switch (format) {
            case PNG8, PNG24, PNG32 -> Png.picture(data.from(Math.min(LENGTH_BYTES, data.size())), format);
            default ->
                Optional.of(
                        new Picture(width, height, format, data.size(), () -> unpack(format, data, width * height)));
        });
    }

    private static Optional<Format> format(Bytes row) {
        return Optional.ofNullable(
                switch (row.u8(FORMAT)) {
                    case 0 ->
                        switch (row.u8(DEPTH)) {
                            case 5, 8 -> Format.RAW8;
                            case 24 -> Format.RAW24;
                            case 32 -> Format.RAW32;
                            default -> null;
                        };
                    case 2 -> Format.RLE8;
                    case 3 -> Format.RLE5;
                    case 4 -> Format.LZ5;
                    case 10 -> Format.PNG8;
                    case 11 -> Format.PNG24;
                    case 12 -> Format.PNG32;
                    default -> null;
                });
    }

    private static byte[] unpack(Format format, Bytes data, int pixels) {
        return switch (format) {
            case RLE8 -> Unpacker.rle8(data.from(LENGTH_BYTES), pixels);
            case RLE5 -> Unpacker.rle5(data.from(LENGTH_BYTES), pixels);
            case LZ5 -> Unpacker.lz5(data.from(LENGTH_BYTES), pixels);
            case RAW24 -> Unpacker.argb(data, pixels, 3);
            case RAW32 -> Unpacker.argb(data, pixels, 4);
            default -> data.copy(pixels);
        };
    }
}
