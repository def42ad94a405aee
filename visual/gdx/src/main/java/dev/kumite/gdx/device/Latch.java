package dev.kumite.gdx.device;

import dev.kumite.input.Directions;

/** Turns bits that change at any moment into one word a tick, and loses no press on the way. */
final class Latch {
    /** More changes of direction than a hand makes in the longest frame. Further ones join the last. */
    private static final int MAX_STAGES = 16;

    /** Since the last tick, by change of direction: what each stage left held, and what went down in it. */
    private final long[] stageHeld = new long[MAX_STAGES];

    private final long[] stagePressed = new long[MAX_STAGES];
    private int stages;
    private long latest;
    private long held;
    private long pressed;
    private long sampled;
    private long muted;

    /** Takes what is held now. */
    void hold(long bits) {
        if (bits == latest) {
            return;
        }
        if (stages == 0 || (((bits ^ latest) & Directions.ALL) != 0 && stages < MAX_STAGES)) {
            stagePressed[stages++] = 0;
        }
        stageHeld[stages - 1] = bits;
        stagePressed[stages - 1] |= bits & ~latest;
        muted &= bits;
        latest = bits;
    }

    /**
     * Returns the tick's word. A tap that began and ended since the last one is in it. What was let go and pressed
     * again since then is up for this tick and down for the next, since only an edge is a press.
     *
     * @param ticksLeft in this frame, this one included. A slow frame's changes are shared among its ticks in order,
     *     so that a motion survives it.
     */
    long sample(int ticksLeft) {
        take((stages + ticksLeft - 1) / ticksLeft);
        pressed &= ~muted;
        long again = pressed & sampled;
        sampled = (held | pressed) & ~again & ~muted;
        pressed = again;
        return sampled;
    }

    private void take(int count) {
        for (int i = 0; i < count; i++) {
            held = stageHeld[i];
            pressed |= stagePressed[i];
        }
        stages -= count;
        System.arraycopy(stageHeld, count, stageHeld, 0, stages);
        System.arraycopy(stagePressed, count, stagePressed, 0, stages);
    }

    /** Forgets taps, and mutes buttons that went down since the last tick until they are let go. */
    void resume() {
        take(stages);
        pressed = 0;
        muted = held & ~sampled & ~Directions.ALL;
    }
}
