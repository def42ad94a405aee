package dev.kumite.lab.combo;

import dev.kumite.input.Trace;
import java.util.List;

/**
 * A combo that can go on for ever. Immutable.
 *
 * @param combo the way in and the first three laps, or as much of that as the round lasts
 * @param loop the moves of one lap
 * @param lap the input of one lap, which can be repeated any number of times
 */
public record Infinite(FoundCombo combo, List<String> loop, Trace lap) {
    public Infinite {
        loop = List.copyOf(loop);
    }
}
