package dev.kumite.input;

/** The four direction bits of an input word, in screen terms. Thread-safe, and allocates nothing. */
public final class Directions {
    public static final long LEFT = 1;
    public static final long RIGHT = 2;
    public static final long DOWN = 4;
    public static final long UP = 8;
    public static final long ALL = 15;

    /** How many bits of an input word are directions. Buttons follow them. */
    static final int BITS = 4;

    private Directions() {}

    /** Swaps left and right, and keeps every other bit. */
    public static long mirror(long held) {
        return (held & ~(LEFT | RIGHT)) | (held & LEFT) << 1 | (held & RIGHT) >> 1;
    }
}
