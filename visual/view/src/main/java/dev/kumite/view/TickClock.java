package dev.kumite.view;

import dev.kumite.core.Simulation;
import java.util.function.LongSupplier;

/**
 * Says how many ticks each frame should run, so that there are 60 a second on any display.
 *
 * <p>It expects what the frame rate suggests, which on a 60 Hz display is one, and departs from that only when it is
 * nearly a whole tick out. So jitter never doubles or skips a tick, and drift is mended one tick at a time. After a stall
 * it catches up by six ticks at most. Allocates nothing. Not thread-safe.
 */
public final class TickClock {
    /** How long a tick usually lasts, in nanoseconds. */
    public static final long TICK_NANOS = Math.round(1e9 / Simulation.TICKS_PER_SECOND);

    /** After a stall, time beyond this is dropped: the game waits rather than racing ahead unseen. */
    static final int MAX_CATCH_UP = 6;

    private static final double TOLERANCE = 0.9;
    private static final double SMOOTHING = 0.1;

    private final LongSupplier nanos;
    private long last;
    private double owed;
    private double ticksInAFrame = 1;

    /** Starts now, on a clock of nanoseconds such as {@code System::nanoTime}. */
    public TickClock(LongSupplier nanos) {
        this.nanos = nanos;
        last = nanos.getAsLong();
    }

    /** Returns how many ticks to run now. Call it once a frame. */
    public int ticksDue() {
        return ticksDue(TICK_NANOS);
    }

    /**
     * The same, given how long a tick should now last, which online is stretched or shrunk to keep machines level.
     *
     * @throws IllegalArgumentException if that is not positive
     */
    public int ticksDue(long tickNanos) {
        if (tickNanos <= 0) {
            throw new IllegalArgumentException("a tick must last at least a nanosecond, not " + tickNanos);
        }
        long now = nanos.getAsLong();
        double elapsed = Math.min((now - last) / (double) tickNanos, MAX_CATCH_UP);
        last = now;
        owed += elapsed;
        ticksInAFrame += (elapsed - ticksInAFrame) * SMOOTHING;
        int expected = (int) (ticksInAFrame + 0.25);
        int fewest = (int) Math.ceil(owed - TOLERANCE);
        int most = (int) Math.floor(owed + TOLERANCE);
        int ticks = Math.max(0, Math.min(Math.max(expected, fewest), Math.min(most, MAX_CATCH_UP)));
        owed -= ticks;
        return ticks;
    }
}
