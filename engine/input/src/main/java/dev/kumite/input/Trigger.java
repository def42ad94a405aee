package dev.kumite.input;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** The buttons that end a gesture. Immutable. */
final class Trigger {
    static final int ANY_TICK = -1;

    /** Any of them will do. */
    final Chord[] chords;

    /** The buttons of which another must come just before, for a plink; else 0. */
    final long plinkFrom;

    final boolean onRelease;

    /** For a just frame, the ticks from the start of the last step to the button; else {@link #ANY_TICK}. */
    final int justFrame;

    /** Every button that can complete it. */
    final long mask;

    /** The fewest buttons that it takes at once. */
    final int size;

    Trigger(List<Chord> chords, long plinkFrom, boolean onRelease, int justFrame) {
        this.chords = chords.toArray(Chord[]::new);
        this.plinkFrom = plinkFrom;
        this.onRelease = onRelease;
        this.justFrame = justFrame;
        this.mask = chords.stream().mapToLong(chord -> chord.mask).reduce(0, (a, b) -> a | b);
        this.size = chords.stream().mapToInt(chord -> chord.size).min().orElseThrow();
    }

    /** Returns the buttons as every notation writes them, without the mark of a just frame. */
    String print(Buttons buttons) {
        String text = Arrays.stream(chords).map(Chord::toString).collect(Collectors.joining("/"));
        if (plinkFrom != 0) {
            return buttons.nameOf(plinkFrom) + "~" + text;
        }
        return onRelease ? "]" + text + "[" : text;
    }
}
