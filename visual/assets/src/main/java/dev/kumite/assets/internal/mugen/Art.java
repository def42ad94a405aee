package dev.kumite.assets.internal.mugen;

import static dev.kumite.assets.internal.Plain.map;

import dev.kumite.assets.internal.mugen.file.Id;
import dev.kumite.assets.internal.mugen.file.Palette;
import dev.kumite.assets.internal.mugen.file.Sprite;
import dev.kumite.content.internal.text.OutputFolder;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Writes sprites as sheets and palettes as swatches, and describes them as a {@code .sprites} file does. */
final class Art {
    private static final int SWATCH_SIDE = 16;
    private static final Comparator<Sheet.Cell<Sprite>> BY_ID = Comparator.<Sheet.Cell<Sprite>>comparingInt(
                    cell -> cell.item().id().group())
            .thenComparingInt(cell -> cell.item().id().number());

    private final OutputFolder out;

    Art(OutputFolder out) {
        this.out = out;
    }

    /** Returns the name of a sprite's frame or of a sound's file. */
    static String name(Id id) {
        return id.group() + "-" + id.number();
    }

    Map<String, Object> palettes(Map<Integer, Palette> palettes) {
        byte[] swatch = new byte[Palette.SIZE];
        IntStream.range(0, swatch.length).forEach(index -> swatch[index] = (byte) index);
        var entries = new LinkedHashMap<String, Object>();
        palettes.forEach((number, palette) -> {
            String file = "palettes/pal" + number + ".png";
            out.write(file, Png.indexed(SWATCH_SIDE, SWATCH_SIDE, swatch, palette.argb()));
            entries.put("pal" + number, map("file", file));
        });
        return entries;
    }

    /** Sprites that wear the player's palette go on indexed sheets, and the others on sheets in full colour. */
    Map<String, Object> sheets(Collection<Sprite> sprites, Collection<Palette> costumes) {
        var entries = new LinkedHashMap<String, Object>();
        for (boolean recoloured : new boolean[] {true, false}) {
            List<Sprite> some = sprites.stream()
                    .filter(sprite -> sprite.wearsCostume() == recoloured)
                    .toList();
            int count = 0;
            for (Sheet<Sprite> sheet : Sheet.pack(some, Sprite::width, Sprite::height)) {
                String name = (recoloured ? "body-" : "own-colours-") + ++count;
                String file = "sheets/" + name + ".png";
                out.write(file, recoloured ? indexed(sheet, costumes) : trueColour(sheet));
                Map<String, Object> keys = recoloured ? map("file", file) : map("file", file, "recolour", false);
                keys.put("frames", frames(sheet));
                entries.put(name, keys);
            }
        }
        return entries;
    }

    private static Map<String, Object> frames(Sheet<Sprite> sheet) {
        var frames = new LinkedHashMap<String, Object>();
        sheet.cells().stream().sorted(BY_ID).forEach(cell -> {
            Sprite sprite = cell.item();
            Map<String, Object> keys = map("x", cell.x(), "y", cell.y());
            keys.putAll(map("width", sprite.width(), "height", sprite.height()));
            keys.putAll(map("originX", sprite.axisX(), "originY", sprite.axisY()));
            frames.put(name(sprite.id()), keys);
        });
        return frames;
    }

    private static byte[] indexed(Sheet<Sprite> sheet, Collection<Palette> costumes) {
        byte[] pixels = new byte[sheet.width() * sheet.height()];
        sheet.cells().forEach(cell -> paste(cell.item().indices(), cell, 1, pixels, sheet.width()));
        Palette palette = costumes.stream()
                .findFirst()
                .orElseGet(() -> sheet.cells().get(0).item().palette().orElseThrow());
        return Png.indexed(sheet.width(), sheet.height(), pixels, palette.argb());
    }

    private static byte[] trueColour(Sheet<Sprite> sheet) {
        byte[] pixels = new byte[Integer.BYTES * sheet.width() * sheet.height()];
        for (Sheet.Cell<Sprite> cell : sheet.cells()) {
            int[] argb = cell.item().argb();
            var rgba = ByteBuffer.allocate(Integer.BYTES * argb.length);
            IntStream.of(argb).forEach(colour -> rgba.putInt(Integer.rotateLeft(colour, Byte.SIZE)));
            paste(rgba.array(), cell, Integer.BYTES, pixels, sheet.width());
        }
        return Png.trueColour(sheet.width(), sheet.height(), pixels);
    }

    private static void paste(byte[] picture, Sheet.Cell<Sprite> cell, int pixelBytes, byte[] sheet, int sheetWidth) {
        int rowBytes = pixelBytes * cell.item().width();
        for (int row = 0; row < cell.item().height(); row++) {
            int start = pixelBytes * ((cell.y() + row) * sheetWidth + cell.x());
            System.arraycopy(picture, row * rowBytes, sheet, start, rowBytes);
        }
    }
}
