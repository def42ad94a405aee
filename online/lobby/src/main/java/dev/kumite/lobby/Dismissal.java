package dev.kumite.lobby;

import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;

/** Why an actor was not let into a lobby, or is no longer in it. Their order is the wire's; later releases may add more. */
@SuppressWarnings("EnumOrdinal") // Their order is the wire's.
public enum Dismissal {
    /** The server gave a reason that this release does not know. */
    UNKNOWN("the lobby turned this game away, for a reason that only a later version knows"),
    /** It left by its own choice. */
    LEFT("you left the lobby"),
    /** The protocols differ. */
    OTHER_VERSION("the lobby speaks another version of the protocol"),
    /** Its kind has the name of one that the server has pinned, with other variables. */
    OTHER_DESCRIPTOR(
            "the actors in this lobby have other animation variables; use the same version and mods as they do"),
    /** The server has all the actors that it takes. */
    FULL("the lobby is full; try again later, or use another server"),
    /** Its address has too many actors, or has joined too often. */
    TOO_MANY("too many have joined the lobby from this address"),
    /** The server is stopping. */
    CLOSING("the lobby is shutting down"),
    /** Nothing answered the request to join in ten seconds. */
    NO_ANSWER("no lobby answered at that address"),
    /** The other end was silent for ten seconds. */
    SILENT("the connection to the lobby was lost"),
    /** It fell too far behind in reading. */
    TOO_SLOW("this connection could not keep up with the lobby"),
    /** One end sealed a packet that breaks the protocol. */
    MALFORMED("the lobby and this game did not understand each other");

    private final String words;

    Dismissal(String words) {
        this.words = words;
    }

    /** Returns the reason, in words for a player. */
    public String words() {
        return words;
    }

    static Dismissal read(BitReader in) {
        int code = in.octet();
        return code < values().length ? values()[code] : UNKNOWN;
    }

    void write(BitWriter out) {
        out.octet(ordinal());
    }
}
