package dev.kumite.net.internal.wire;

import java.util.stream.Stream;

/** What a relay and its clients agree on. */
public final class RelayWire {
    public static final int VERSION = 1;
    public static final int ROOM_ID_BYTES = 16;
    public static final int HOST_SEAT = 0;
    public static final int FORWARD_HEADER_BYTES = 2;

    /** Longer than any answer, so that a forged sender is sent no more than the forger sent. */
    public static final int REGISTER_BYTES = 35;

    private RelayWire() {}

    /** Why a relay gives no seat. */
    public enum Refusal {
        OTHER_VERSION(1, "the relay speaks another version of the protocol"),
        FULL(2, "the relay is full; try again later, or use another server"),
        TOO_MANY(3, "the relay has too many rooms open from this address"),
        DRAINING(4, "the relay is shutting down and opens no new rooms"),
        NO_ROOM(5, "the relay has no room for this code: the code is wrong, or its host has gone"),
        ROOM_FULL(6, "this room has no seat left on the relay"),
        TAKEN(7, "somebody is already hosting with this code");

        public final int code;
        public final String words;

        Refusal(int code, String words) {
            this.code = code;
            this.words = words;
        }

        /** Returns the words for a code, which may be a later relay's. */
        public static String wordsOf(int code) {
            return Stream.of(values())
                    .filter(refusal -> refusal.code == code)
                    .map(refusal -> refusal.words)
                    .findFirst()
                    .orElse("the relay refused, with reason " + code);
        }
    }
}
