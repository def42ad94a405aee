package dev.kumite.lab.internal;

import dev.kumite.input.Trace;

/** Finds the charge in the example of a command. */
public final class Charge {
    /** An example that opens with one thing held for this long opens with a charge. */
    private static final int LEAST_TICKS = 8;

    private Charge() {}

    /** Returns how many ticks at the start of an example are a charge, or 0. */
    public static int ticksIn(Trace example) {
        int ticks = 0;
        while (ticks < example.length() && example.held(ticks, true) == example.held(0, true)) {
            ticks++;
        }
        return ticks >= LEAST_TICKS && ticks < example.length() ? ticks : 0;
    }
}
