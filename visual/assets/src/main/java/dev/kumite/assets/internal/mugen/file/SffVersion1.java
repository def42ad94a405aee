package dev.kumite.assets.internal.mugen.file;

import dev.kumite.assets.internal.mugen.file.Sprite.Format;
import dev.kumite.assets.internal.mugen.file.Sprite.Picture;
import dev.kumite.core.problem.Problems;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a chain of PCX pictures, each with a palette of its own or that of the one before. */
final class SffVersion1 {
    private static final int COUNT = 20;
    private static final int FIRST = 24;

    private static final int HEADER_BYTES = 32;
    private static final int AXIS_X = 8;
    private static final int AXIS_Y = 10;
    private static final int GROUP = 12;
    private static final int NUMBER = 14;
    private static final int LINK = 16;
    private static final int SHARES_PALETTE = 18;

    private static final int PCX_HEADER_BYTES = 128;
    private static final int PCX_ENCODING = 2;
    private static final int PCX_DEPTH = 3;
    private static final int PCX_LEFT = 4;
    private static final int PCX_TOP = 6;
    private static final int PCX_RIGHT = 8;
    private static final int PCX_BOTTOM = 10;
    private static final int PCX_PLANES = 65;
    private static final int PCX_ROW_BYTES = 66;
    private static final int PCX_PALETTE_MARK = 12;

    private static final Id STANDING = new Id(0, 0);

    private final Bytes file;
    private final Problems warnings;
    private final SpriteList sprites;
    private @Nullable Palette first;
    private Palette palette = Palette.GREYS;
    private boolean wearsCostume;

    SffVersion1(Bytes file, Problems warnings) {
        this.file = file;
        this.warnings = warnings;
        this.sprites = new SpriteList(warnings);
    }

    Sff read() {
        Chain.follow(file, "sprite", file.u32(COUNT), file.u32(FIRST), HEADER_BYTES, warnings)
                .forEach(this::sprite);
        return new Sff("1", sprites.byId(), Map.of());
    }

    private void sprite(Chain.Link link) {
        Bytes header = link.header();
        var id = new Id(header.u16(GROUP), header.u16(NUMBER));
        int x = header.s16(AXIS_X);
        int y = header.s16(AXIS_Y);
        boolean shares = header.u8(SHARES_PALETTE) != 0 && first != null;
        // The usual tool counts a shared palette in a sprite's length, and then leaves it out.
        boolean countsPalette = shares && link.stated() - Palette.RGB_BYTES == link.room();
        Bytes pcx =
                file.part("sprite " + id, link.start(), link.bounded() || countsPalette ? link.room() : link.stated());
        if (link.stated() == 0) {
            sprites.link(
                    header.u16(LINK), pcx, to -> new Sprite(id, x, y, to.picture(), to.palette(), to.wearsCostume()));
        } else if (pcx.size() < PCX_HEADER_BYTES || pcx.u8(PCX_DEPTH) != Byte.SIZE || pcx.u8(PCX_PLANES) > 1) {
            sprites.skip(pcx, "it is not a PCX picture of 256 colours");
        } else {
            choosePalette(id, shares ? Optional.empty() : ownPalette(pcx, link.stated()));
            var sprite = new Sprite(id, x, y, picture(pcx), Optional.of(palette), wearsCostume);
            sprites.add(sprite, pcx);
            if (countsPalette && !link.bounded()) {
                // Only its pixels can tell this from a file that has lost as many bytes as a palette has.
                sprite.indices();
            }
        }
    }

    /** Costumes colour the first sprite and 0,0, with those that share from them. 0,0 shares from the first, not the last. */
    private void choosePalette(Id id, Optional<Palette> own) {
        if (first == null) {
            palette = own.orElse(palette);
            first = palette;
            wearsCostume = true;
        } else if (id.equals(STANDING)) {
            palette = own.orElse(first);
            wearsCostume = true;
        } else if (own.isPresent()) {
            palette = own.get();
            wearsCostume = false;
        }
    }

    private Optional<Palette> ownPalette(Bytes pcx, long stated) {
        int last = pcx.size() - Palette.RGB_BYTES;
        if (last < PCX_HEADER_BYTES) {
            pcx.warn("lacks its palette, and takes the one before", warnings);
            return Optional.empty();
        }
        long beforePadding = stated - Palette.RGB_BYTES;
        boolean padded = beforePadding > PCX_HEADER_BYTES
                && beforePadding < last
                && pcx.u8(last - 1) != PCX_PALETTE_MARK
                && pcx.u8((int) beforePadding - 1) == PCX_PALETTE_MARK;
        byte[] rgb = pcx.from(padded ? (int) beforePadding : last).copy(Palette.RGB_BYTES);
        return Optional.of(new Palette(IntStream.range(0, Palette.SIZE)
                .map(i -> Palette.rgb(rgb, 3 * i))
                .toArray()));
    }

    private static Picture picture(Bytes pcx) {
        int width = (pcx.u16(PCX_RIGHT) - pcx.u16(PCX_LEFT) + 1) & 0xFFFF;
        int height = (pcx.u16(PCX_BOTTOM) - pcx.u16(PCX_TOP) + 1) & 0xFFFF;
        int rowBytes = Math.max(width, pcx.u16(PCX_ROW_BYTES));
        boolean runs = pcx.u8(PCX_ENCODING) != 0;
        return new Picture(
                width,
                height,
                Format.PCX,
                pcx.size(),
                () -> Unpacker.pcx(pcx.from(PCX_HEADER_BYTES), width, height, rowBytes, runs));
    }
}
