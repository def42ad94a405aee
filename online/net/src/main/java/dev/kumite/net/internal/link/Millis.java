package dev.kumite.net.internal.link;

/** Times, as the nanoseconds that clocks count. */
final class Millis {
    static final long ONE = 1_000_000;

    /** A moment so long ago that every interval since has passed, whatever the clock's origin. */
    static long longBefore(long now) {
        return now - 3_600_000 * ONE;
    }

    private Millis() {}
}
