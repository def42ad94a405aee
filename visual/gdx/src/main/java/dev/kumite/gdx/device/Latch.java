package dev.kumite.gdx.device;

import dev.kumite.input.Directions;

/** Turns bits that change at any moment into one word a tick, and loses no press on the way. */
final class Latch {
    private long held;
    private long pressed;
    private long sampled;
    private long muted;

    /** Takes what is held now. */
    void hold(long bits) {
        pressed |= bits & ~held;
        muted &= bits;
        held = bits;
    }

    /**
     * Returns the tick's word. A tap that began and ended since the last one is in it. What was let go and pressed
     * again since then is up for this tick and down for the next, since only an edge is a press.
     */
    long sample() {
        pressed &= ~muted;
        long again = pressed & sampled;
        sampled = (held | pressed) & ~again & ~muted;
        pressed = again;
        return sampled;
    }

    /** Forgets taps, and mutes buttons that went down since the last tick until they are let go. */
    void resume() {
        pressed = 0;
        muted = held & ~sampled & ~Directions.ALL;
    }
}
