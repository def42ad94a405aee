package dev.kumite.view.internal.picture;

import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/** At most 256 colours that suit a picture, found by cutting the most varied group of its colours in two. */
final class Palette {
    private static final int SIZE = 256;

    /** The bits of each part that decide which entry a colour takes. */
    private static final int KEPT = 0xfcfcfc;

    private static final int CELLS = 1 << 18;

    private final int[] entries;
    private final short[] nearest = new short[CELLS];

    /** Colours, and the shift of the part in which they vary most, with that part's mean and its weighted spread. */
    private record Group(List<Shade> shades, int shift, double mean, double spread) {
        static Group of(List<Shade> shades) {
            return IntStream.of(0, 8, 16)
                    .mapToObj(shift -> {
                        double mean = meanOf(shades, shift);
                        double spread = shades.stream()
                                .mapToDouble(shade -> shade.weight * Math.pow(shade.part(shift) - mean, 2))
                                .sum();
                        return new Group(shades, shift, mean, spread);
                    })
                    .max(Comparator.comparingDouble(Group::spread))
                    .orElseThrow();
        }

        Group half(boolean upper) {
            return of(shades.stream()
                    .filter(shade -> (shade.part(shift) > mean) == upper)
                    .toList());
        }

        int colour() {
            return IntStream.of(0, 8, 16)
                    .map(part -> (int) Math.round(meanOf(shades, part)) << part)
                    .sum();
        }

        private static double meanOf(List<Shade> shades, int shift) {
            return shades.stream()
                            .mapToDouble(shade -> shade.weight * shade.part(shift))
                            .sum()
                    / shades.stream().mapToDouble(Shade::weight).sum();
        }
    }

    private record Shade(int colour, double weight) {
        int part(int shift) {
            return colour >> shift & 0xff;
        }
    }

    Palette(int[] pixels) {
        var groups =
                new PriorityQueue<>(Comparator.comparingDouble(Group::spread).reversed());
        groups.add(Group.of(shades(pixels)));
        while (groups.size() < SIZE && groups.element().spread >= 1) {
            Group widest = groups.remove();
            groups.add(widest.half(false));
            groups.add(widest.half(true));
        }
        entries = groups.stream().mapToInt(Group::colour).toArray();
        Arrays.fill(nearest, (short) -1);
    }

    /** A colour weighs the square root of its area, or a wide sky would leave no entry for a fighter's belt. */
    private static List<Shade> shades(int[] pixels) {
        int[] counts = new int[CELLS];
        int[] samples = new int[CELLS];
        for (int pixel : pixels) {
            counts[cell(pixel)]++;
            samples[cell(pixel)] = pixel;
        }
        return IntStream.range(0, CELLS)
                .filter(cell -> counts[cell] > 0)
                .mapToObj(cell -> new Shade(samples[cell], Math.sqrt(counts[cell])))
                .toList();
    }

    private static int cell(int colour) {
        int kept = colour & KEPT;
        return kept >> 18 << 12 | (kept >> 10 & 0x3f) << 6 | (kept >> 2 & 0x3f);
    }

    IndexColorModel model() {
        return new IndexColorModel(8, SIZE, Arrays.copyOf(entries, SIZE), 0, false, -1, DataBuffer.TYPE_BYTE);
    }

    /** Finds each pixel's nearest entry, and returns the mean of the squared errors. */
    double map(int[] pixels, byte[] into) {
        long error = 0;
        for (int i = 0; i < pixels.length; i++) {
            int cell = cell(pixels[i]);
            if (nearest[cell] < 0) {
                nearest[cell] = (short) search(pixels[i]);
            }
            into[i] = (byte) nearest[cell];
            error += distance(pixels[i], entries[nearest[cell]]);
        }
        return error / (double) pixels.length;
    }

    private int search(int colour) {
        int best = 0;
        for (int i = 1; i < entries.length; i++) {
            best = distance(colour, entries[i]) < distance(colour, entries[best]) ? i : best;
        }
        return best;
    }

    private static int distance(int one, int other) {
        int red = (one >> 16 & 0xff) - (other >> 16 & 0xff);
        int green = (one >> 8 & 0xff) - (other >> 8 & 0xff);
        int blue = (one & 0xff) - (other & 0xff);
        return red * red + green * green + blue * blue;
    }
}
