package dev.kumite.assets.internal.sprite;

import dev.kumite.assets.internal.sprite.SpritesDef.Palette;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.spec.Spec;
import dev.kumite.view.internal.colour.Colours;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/** The colours that a sheet is shown in. It never changes what is clear. */
final class Dye {
    /** Leaves a sheet as it was drawn. */
    static final Dye NONE = new Dye(new int[0], new int[0], false);

    private static final int MAX_COLOURS = 256;
    private static final int RGB = 0xffffff;
    private static final int TINT = 0x2860ff;
    private static final float TINT_SHARE = 0.38f;

    private final int[] worn;
    private final boolean tinted;

    /** The first palette's colours, sorted, and the entry that each is. */
    private final int[] drawn;

    private final int[] entries;

    /**
     * Makes one that replaces an indexed sheet's entries, or the first palette's colours in any other sheet.
     *
     * @param tinted tells a twin apart that has no palette of its own
     */
    Dye(int[] first, int[] worn, boolean tinted) {
        this.worn = worn;
        this.tinted = tinted;

        drawn = IntStream.of(first).distinct().sorted().toArray();
        entries = new int[drawn.length];
        for (int entry = first.length - 1; entry >= 0; entry--) {
            entries[Arrays.binarySearch(drawn, first[entry])] = entry;
        }
    }

    /** Reads a palette's colours. */
    static int[] colours(Spec<Palette> palette, SheetFiles files) {
        List<String> written = palette.get(Palette.COLOURS);
        if (palette.has(Palette.FILE) == !written.isEmpty()) {
            throw new ProblemException(palette.where(), "a palette has either a file or colours");
        } else if (written.isEmpty()) {
            return colours(files.read(palette.get(Palette.FILE), palette.where(Palette.FILE)));
        }
        for (String colour : written) {
            if (!colour.matches("#?\\p{XDigit}{6}")) {
                throw new ProblemException(
                        palette.where(Palette.COLOURS),
                        Wording.quote(colour) + " is not a colour; write six hex digits, as in ff8800");
            }
        }
        return written.stream()
                .mapToInt(colour -> Integer.parseInt(colour.replace("#", ""), 16))
                .toArray();
    }

    private static int[] colours(BufferedImage image) {
        if (image.getColorModel() instanceof IndexColorModel model) {
            return IntStream.range(0, model.getMapSize())
                    .map(entry -> model.getRGB(entry) & RGB)
                    .toArray();
        }
        int width = image.getWidth();
        return IntStream.range(0, Math.min(MAX_COLOURS, width * image.getHeight()))
                .map(at -> image.getRGB(at % width, at / width) & RGB)
                .toArray();
    }

    /** Returns the colour of each pixel of a sheet, as {@code 0xAARRGGBB}. */
    IntBinaryOperator over(BufferedImage sheet) {
        Raster raster = sheet.getRaster();
        if (sheet.getColorModel() instanceof IndexColorModel model) {
            int[] table = new int[MAX_COLOURS];
            Arrays.setAll(table, entry -> dyed(model.getRGB(entry), entry));
            return (x, y) -> table[raster.getSample(x, y, 0)];
        }
        // Asking the image for a colour would allocate.
        boolean plain = sheet.getType() == BufferedImage.TYPE_4BYTE_ABGR;
        return (x, y) -> {
            int argb = plain ? packed(raster, x, y) : sheet.getRGB(x, y);
            int found = Arrays.binarySearch(drawn, argb & RGB);
            return dyed(argb, found < 0 ? Integer.MAX_VALUE : entries[found]);
        };
    }

    private static int packed(Raster raster, int x, int y) {
        return raster.getSample(x, y, 3) << 24
                | raster.getSample(x, y, 0) << 16
                | raster.getSample(x, y, 1) << 8
                | raster.getSample(x, y, 2);
    }

    private int dyed(int argb, int entry) {
        int rgb = entry < worn.length ? worn[entry] : argb & RGB;
        return (argb & ~RGB) | (tinted ? Colours.mix(rgb, TINT, TINT_SHARE) : rgb);
    }
}
