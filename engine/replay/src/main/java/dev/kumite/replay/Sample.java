package dev.kumite.replay;

import dev.kumite.input.Directions;
import dev.kumite.input.Numpad;

/** One player's input on one tick, with the edges that follow from the sample before. Immutable. */
public final class Sample {
    /** Its size in a file. */
    static final int BYTES = 29;

    private final int tick;
    private final long held;
    private final long before;
    private final boolean replayed;

    Sample(int tick, long held, long before, boolean replayed) {
        this.tick = tick;
        this.held = held;
        this.before = before;
        this.replayed = replayed;
    }

    /** Returns its tick. */
    public int tick() {
        return tick;
    }

    /** Returns its direction as the screen has it, with 6 to the right. Opposite directions cancel. */
    public Numpad direction() {
        return Numpad.ofDigit(5 + axis(Directions.RIGHT, Directions.LEFT) + 3 * axis(Directions.UP, Directions.DOWN));
    }

    private int axis(long positive, long negative) {
        return Long.signum(held & positive) - Long.signum(held & negative);
    }

    /** Returns the bits held. */
    public long held() {
        return held;
    }

    /** Returns the bits held now and not in the sample before. */
    public long pressed() {
        return held & ~before;
    }

    /** Returns the bits held in the sample before and not now. */
    public long released() {
        return before & ~held;
    }

    /** Returns whether it came out of a recording, and not from a player. */
    public boolean replayed() {
        return replayed;
    }
}
