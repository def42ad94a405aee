package dev.kumite.lab.combo;

import dev.kumite.input.Trace;
import java.util.List;

/** A combo that can go on for ever. Immutable. */
public sealed interface Infinite permits LoopProof.Proved {
    /** Returns the way in and the first three laps, or as much of that as the round lasts. */
    FoundCombo combo();

    /** Returns the moves of one lap. */
    List<String> loop();

    /** Returns the input of one lap, which can be repeated any number of times. */
    Trace lap();
}
