package dev.kumite.lobby;

import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import java.util.List;

/**
 * Why an actor was not let into a lobby, or is no longer in it. The set is open: later releases may add reasons. Each is
 * one immutable object, so compare them with {@code ==}.
 */
public final class Dismissal {
    /** The server gave a reason that this release does not know. */
    public static final Dismissal UNKNOWN =
            new Dismissal("the lobby turned this game away, for a reason that only a later version knows");

    /** It left by its own choice. */
    public static final Dismissal LEFT = new Dismissal("you left the lobby");

    /** The protocols differ. */
    public static final Dismissal OTHER_VERSION = new Dismissal("the lobby speaks another version of the protocol");

    /** Its kind has the name of one that the server has pinned, with other variables. */
    public static final Dismissal OTHER_DESCRIPTOR = new Dismissal(
            "the actors in this lobby have other animation variables; use the same version and mods as they do");

    /** The server has all the actors that it takes. */
    public static final Dismissal FULL = new Dismissal("the lobby is full; try again later, or use another server");

    /** Its address has too many actors, or has joined too often. */
    public static final Dismissal TOO_MANY = new Dismissal("too many have joined the lobby from this address");

    /** The server is stopping. */
    public static final Dismissal CLOSING = new Dismissal("the lobby is shutting down");

    /** Nothing answered the request to join in ten seconds. */
    public static final Dismissal NO_ANSWER = new Dismissal("no lobby answered at that address");

    /** The other end was silent for ten seconds. */
    public static final Dismissal SILENT = new Dismissal("the connection to the lobby was lost");

    /** It fell too far behind in reading. */
    public static final Dismissal TOO_SLOW = new Dismissal("this connection could not keep up with the lobby");

    /** One end sealed a packet that breaks the protocol. */
    public static final Dismissal MALFORMED = new Dismissal("the lobby and this game did not understand each other");

    /** Their order is the wire's, so a new one goes last. */
    private static final List<Dismissal> BY_CODE = List.of(
            UNKNOWN,
            LEFT,
            OTHER_VERSION,
            OTHER_DESCRIPTOR,
            FULL,
            TOO_MANY,
            CLOSING,
            NO_ANSWER,
            SILENT,
            TOO_SLOW,
            MALFORMED);

    private final String words;

    private Dismissal(String words) {
        this.words = words;
    }

    /** Returns the reason, in words for a player. */
    public String words() {
        return words;
    }

    static Dismissal read(BitReader in) {
        int code = in.octet();
        return code < BY_CODE.size() ? BY_CODE.get(code) : UNKNOWN;
    }

    void write(BitWriter out) {
        out.octet(BY_CODE.indexOf(this));
    }

    @Override
    public String toString() {
        return words;
    }
}
