package dev.kumite.lobby;

import java.util.concurrent.TimeUnit;

/** What a lobby's server and clients agree on, beside the layout of their packets. */
final class Protocol {
    static final int VERSION = 1;
    static final int SLOT_BITS = 16;

    /** The slots that a packet skips are counted modulo this. */
    static final int SLOTS = 1024;

    /** The counter in a welcome's tag. Data packets count from 1. */
    static final long WELCOME_COUNTER = 0;

    /** An end with nothing to say still speaks this often. */
    static final long HEARTBEAT_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    /** An end that has heard nothing for this long gives up. */
    static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(10);

    /** A goodbye is not acknowledged, so it is said this many times. */
    static final int GOODBYES = 3;

    private Protocol() {}
}
