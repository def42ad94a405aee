package dev.kumite.lab.train;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.input.Buttons;
import dev.kumite.input.Directions;
import dev.kumite.input.Trace;
import java.util.Arrays;
import java.util.Objects;

/**
 * Records input for the dummy, and holds the recordings ready to play. Each tick is stored as if the dummy faced right,
 * so a recording works from either side. Only a change of a recording allocates. Not thread-safe.
 */
public final class Recordings {
    /** A recording stops by itself at this length: ten seconds. */
    public static final int MAX_TICKS;

    // Set here, so that callers do not compile in a value that a later release may change.
    static {
        MAX_TICKS = 600;
    }

    private final TrainingOptions options;
    private final Buttons buttons;
    private final Trace empty;
    private final String[] texts = new String[TrainingOptions.RECORDINGS];
    private final Trace[] traces = new Trace[TrainingOptions.RECORDINGS];
    private final long[] taken = new long[MAX_TICKS];
    private int target = -1;
    private int length;

    Recordings(TrainingOptions options, Buttons buttons) {
        this.options = options;
        this.buttons = buttons;
        empty = Trace.parse("", buttons);
        Arrays.fill(texts, "");
        Arrays.fill(traces, empty);
    }

    /** Hands the player's controller to the dummy. The recording begins with the first thing that is held. */
    public void start(int slot) {
        target = Objects.checkIndex(slot, traces.length);
        length = 0;
    }

    /** Hands the controller back. If nothing was held, the slot keeps what it had. */
    public void stop() {
        if (isRecording() && length > 0) {
            options.setRecording(
                    target, Trace.of(Arrays.copyOf(taken, length), buttons).toString());
        }
        target = -1;
    }

    /** Returns whether the player has the dummy's controller. */
    public boolean isRecording() {
        return target >= 0;
    }

    /** Returns the ticks recorded so far. */
    public int ticksTaken() {
        return length;
    }

    /** Returns the ticks of a recording: 0 if there is none, or if it has a button that these rules lack. */
    public int ticks(int slot) {
        return trace(slot).length();
    }

    void take(long held, boolean facingRight) {
        if (length > 0 || held != 0) {
            taken[length++] = facingRight ? held : Directions.mirror(held);
        }
        if (length == MAX_TICKS) {
            stop();
        }
    }

    /** Forgets the latest tick, which has been rewound. */
    void takeBack() {
        length = Math.max(0, length - 1);
    }

    Trace trace(int slot) {
        String text = options.recording(slot);
        if (!text.equals(texts[slot])) {
            texts[slot] = text;
            try {
                traces[slot] = Trace.parse(text, buttons);
            } catch (ProblemException madeUnderOtherRules) {
                traces[slot] = empty;
            }
        }
        return traces[slot];
    }
}
