package dev.kumite.net;

/** Something that happened in a room, in words fit to show a player. Immutable. */
public final class Notice {
    /** What happened. Later releases may add kinds. */
    public enum Kind {
        /** A player's machine came in, or this one was let in. */
        JOINED,
        /** A player's machine left. */
        LEFT,
        /** Another machine has cut this one off: a host declined it, or its peers gave up on it. */
        DISMISSED,
        /** A machine has been silent for a while. It may come back, from any address. */
        INTERRUPTED,
        /** An interrupted machine is back. */
        RESUMED,
        /** A machine was silent for too long, or broke the protocol, and was dropped. */
        LOST,
        /** A machine was not let in, or a match could not start. */
        REFUSED,
        /** The machines' games have come apart. */
        DESYNC,
        /** A spectator came or went. */
        SPECTATORS
    }

    private final Kind kind;
    private final String message;

    Notice(Kind kind, String message) {
        this.kind = kind;
        this.message = message;
    }

    /** Returns what happened. */
    public Kind kind() {
        return kind;
    }

    /** Returns one line. */
    public String message() {
        return message;
    }

    @Override
    public String toString() {
        return message;
    }
}
