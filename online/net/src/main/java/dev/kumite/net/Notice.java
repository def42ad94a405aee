package dev.kumite.net;

/** Something that happened in a room, in words fit to show a player. Immutable. */
public final class Notice {
    /** What happened. The set is open: later releases may add kinds. Each is one object, so compare them with {@code ==}. */
    public static final class Kind {
        /** A player's machine came in, or this one was let in. */
        public static final Kind JOINED = new Kind("joined");

        /** A player's machine left. */
        public static final Kind LEFT = new Kind("left");

        /** Another machine has cut this one off: a host declined it, or its peers gave up on it. */
        public static final Kind DISMISSED = new Kind("dismissed");

        /** A machine has been silent for a while. It may come back, from any address. */
        public static final Kind INTERRUPTED = new Kind("interrupted");

        /** An interrupted machine is back. */
        public static final Kind RESUMED = new Kind("resumed");

        /** A machine was silent for too long, or broke the protocol, and was dropped. */
        public static final Kind LOST = new Kind("lost");

        /** A machine was not let in, or a match could not start. */
        public static final Kind REFUSED = new Kind("refused");

        /** The machines' games have come apart. */
        public static final Kind DESYNC = new Kind("desync");

        /** A spectator came or went. */
        public static final Kind SPECTATORS = new Kind("spectators");

        private final String name;

        private Kind(String name) {
            this.name = name;
        }

        @Override
        public String toString() {
            return name;
        }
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
