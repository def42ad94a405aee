package dev.kumite.assets.internal.sprite;

import dev.kumite.view.internal.colour.Colours;
import dev.kumite.view.sprite.Sprite;
import java.util.OptionalInt;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Chooses the palette of the second fighter in a mirror match. */
final class Twin {
    /** How far an average pixel's colour must move, where a change from no red to full red is 1. */
    private static final double CLEARLY = 0.25;

    /** The most pixels that are compared each way. */
    private static final int SAMPLES = 64;

    private Twin() {}

    /**
     * Returns the next palette in which the fighter looks clearly different, or empty if there is none.
     *
     * @param standing gives the same picture of the fighter in each palette
     */
    static OptionalInt palette(int worn, int palettes, IntFunction<Sprite> standing) {
        Sprite original = standing.apply(worn);
        return IntStream.range(1, palettes)
                .map(step -> (worn + step) % palettes)
                .filter(other -> difference(original, standing.apply(other)) >= CLEARLY)
                .findFirst();
    }

    private static double difference(Sprite one, Sprite other) {
        double sum = 0;
        int count = 0;
        for (int y = 0; y < one.height(); y += 1 + one.height() / SAMPLES) {
            for (int x = 0; x < one.width(); x += 1 + one.width() / SAMPLES) {
                if (one.argb(x, y) >>> 24 != 0) {
                    sum += distance(one.argb(x, y), other.argb(x, y));
                    count++;
                }
            }
        }
        return sum / Math.max(1, count);
    }

    private static double distance(int a, int b) {
        return Math.hypot(
                Math.hypot(Colours.red(a) - Colours.red(b), Colours.green(a) - Colours.green(b)),
                Colours.blue(a) - Colours.blue(b));
    }
}
