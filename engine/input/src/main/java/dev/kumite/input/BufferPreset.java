package dev.kumite.input;

/** The usual lengths of the window for which a completed command waits. Later releases may add constants. */
public enum BufferPreset {
    TIGHT(3),
    DEFAULT(6),
    LENIENT(9);

    private final int ticks;

    BufferPreset(int ticks) {
        this.ticks = ticks;
    }

    /** Returns how many ticks after it completes a command still comes out. */
    public int ticks() {
        return ticks;
    }
}
