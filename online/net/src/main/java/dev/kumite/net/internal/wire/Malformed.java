package dev.kumite.net.internal.wire;

/** Bytes that are not what their place calls for. It has no stack trace, so a flood of them costs little. */
public final class Malformed extends RuntimeException {
    /** Says what is wrong. */
    public Malformed(String message) {
        super(message, null, false, false);
    }

    /** Throws unless a claim about the bytes holds. */
    public static void unless(boolean holds, String otherwise) {
        if (!holds) {
            throw new Malformed(otherwise);
        }
    }
}
