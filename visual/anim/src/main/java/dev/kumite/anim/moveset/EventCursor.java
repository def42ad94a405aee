package dev.kumite.anim.moveset;

import dev.kumite.anim.graph.Signals;

/** How much of the playing row has had its events raised. A small correction of the phase repeats none and skips none. */
final class EventCursor {
    /** A step longer than this many loops tells of no more than these. */
    private static final int MAX_LOOPS_A_STEP = 8;

    /** A forced phase that is further off than this is a new start, and no correction. */
    private static final double MAX_CORRECTION = 0.25;

    /** How far the phase has been put ahead of the events. It is negative if it has been put back. */
    private double lead;

    private boolean atOutset;

    void start(double phase) {
        lead = 0;
        atOutset = phase == 0;
    }

    void jump(Row row, double from, double to) {
        double ahead = row.playsOnce() ? to - from : Math.IEEEremainder(to - from, 1);
        if (Math.abs(lead + ahead) > MAX_CORRECTION) {
            start(to);
        } else {
            lead += ahead;
        }
    }

    /** Raises the events of a row that plays on from a phase. */
    void pass(Row row, double phase, double cycles, Signals signals) {
        double from = phase - lead;
        double to = row.playsOnce() ? Math.min(1, phase + cycles) : phase + cycles;
        lead = Math.min(0, to - from);
        if (lead < 0) {
            return;
        }
        int lastLoop = row.playsOnce() ? 0 : (int) Math.min(to, MAX_LOOPS_A_STEP);
        for (int loop = from < 0 && !row.playsOnce() ? -1 : 0; loop <= lastLoop; loop++) {
            for (int i = 0; i < row.events.size(); i++) {
                double at = row.events.get(i).phase();
                if ((at > from - loop || (atOutset && at == 0 && loop == 0)) && at <= to - loop) {
                    signals.event(row.events.get(i).name());
                }
            }
        }
        atOutset = false;
    }
}
