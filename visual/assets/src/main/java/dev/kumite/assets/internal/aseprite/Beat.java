package dev.kumite.assets.internal.aseprite;

import dev.kumite.core.Simulation;
import java.util.ArrayList;
import java.util.List;

/** A frame, and the ticks of an animation on which it shows. Ticks count from 1. */
record Beat(int frame, int first, int last) {
    private static final int MILLIS_PER_SECOND = 1000;

    /** Ends each frame on the tick nearest to when it ends as drawn, so that roundings do not add up, and drops none. */
    static List<Beat> of(List<Integer> order, Export export) {
        var beats = new ArrayList<Beat>();
        long millis = 0;
        int last = 0;
        for (int frame : order) {
            millis += export.frames().get(frame).millis();
            int first = last + 1;
            last = Math.max(first, ticksIn(millis));
            beats.add(new Beat(frame, first, last));
        }
        return beats;
    }

    static int ticksIn(long millis) {
        return (int) ((millis * Simulation.TICKS_PER_SECOND + MILLIS_PER_SECOND / 2) / MILLIS_PER_SECOND);
    }

    int ticks() {
        return last - first + 1;
    }
}
