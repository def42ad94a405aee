package dev.kumite.server;

import java.util.concurrent.TimeUnit;

/** What one connection may send: a steady rate of lines and bytes, and a few seconds' worth at once. */
final class Allowance {
    static final int LINES_A_SECOND = 250;
    static final int BYTES_A_SECOND = 128 * 1024;
    static final int BURST_SECONDS = 4;

    private static final long SECOND = TimeUnit.SECONDS.toNanos(1);

    private long linesPaidAt;
    private long bytesPaidAt;

    Allowance(long now) {
        linesPaidAt = now;
        bytesPaidAt = now;
    }

    /** Counts what was sent, and returns whether it was within the allowance. */
    boolean spend(int lines, int bytes, long now) {
        linesPaidAt = now + Math.max(0, linesPaidAt - now) + lines * SECOND / LINES_A_SECOND;
        bytesPaidAt = now + Math.max(0, bytesPaidAt - now) + bytes * SECOND / BYTES_A_SECOND;
        return nanosOwed(now) <= BURST_SECONDS * SECOND;
    }

    /** Returns how long it will be until the allowance is whole again. */
    long nanosOwed(long now) {
        return Math.max(0, Math.max(linesPaidAt - now, bytesPaidAt - now));
    }
}
