package dev.kumite.net.internal.link;

import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.Malformed;
import dev.kumite.net.internal.wire.PacketType;
import dev.kumite.net.internal.wire.RelayWire;
import java.net.InetSocketAddress;
import org.jspecify.annotations.Nullable;

/** Gets and keeps a seat in a relay's room. */
public final class RelayClient {
    private static final long ASK_EVERY = 100 * Millis.ONE;
    private static final long RENEW_EVERY = 5000 * Millis.ONE;

    /** A guest may be quicker than its host, and a place may come free. */
    private static final long DOUBT_REFUSAL_FOR = 3000 * Millis.ONE;

    final InetSocketAddress server;
    final boolean exclusive;
    private final byte[] room;
    private final boolean hosting;
    private final long token;
    private long cookie;
    private long startedAt;
    private long askedAt;
    private long refusedAt;
    private boolean started;
    private boolean seated;
    private @Nullable InetSocketAddress publicAddress;
    private @Nullable String refusal;
    private @Nullable String failure;

    /** What a machine is to the room, and whether it may be reached other than through the relay. */
    public record Terms(boolean hosting, boolean exclusive) {}

    /** Makes a client. The token is a random number by which the relay knows it at a new address. */
    public RelayClient(InetSocketAddress server, byte[] room, Terms terms, long token) {
        this.server = server;
        this.room = room;
        this.token = token;
        hosting = terms.hosting();
        exclusive = terms.exclusive();
    }

    /** Returns this machine's address as the relay sees it, or null until it has had a seat. */
    public @Nullable InetSocketAddress publicAddress() {
        return publicAddress;
    }

    /** Returns why it never got a seat, or null. A seat that is lost is asked for again without end. */
    public @Nullable String failure() {
        return failure;
    }

    void sendWhatIsDue(Outlet outlet, long now) {
        // Patience runs from the first request, since a game may take a while to open its window.
        if (!started) {
            started = true;
            startedAt = now;
            askedAt = Millis.longBefore(now);
        }
        if (publicAddress == null && refusal != null && now - refusedAt > DOUBT_REFUSAL_FOR) {
            failure = refusal;
        } else if (publicAddress == null && now - startedAt > Call.PATIENCE) {
            failure = "no relay answers at " + Switchboard.nameOf(server);
        } else if (now - askedAt >= (seated ? RENEW_EVERY : ASK_EVERY)) {
            seated = false;
            askedAt = now;
            outlet.begin(PacketType.REGISTER)
                    .octet(RelayWire.VERSION)
                    .word(token)
                    .word(cookie)
                    .octet(hosting ? 1 : 0)
                    .raw(room);
            outlet.send(server);
        }
    }

    /** Returns whether a packet from the relay was meant for this client. */
    boolean take(Arrival packet) {
        if (packet.type() == PacketType.UNKNOWN) {
            seated = false;
            return true;
        }
        BitReader in = packet.body();
        if (in.word() != token) {
            return false;
        }
        switch (packet.type()) {
            case PacketType.COOKIE -> takeCookie(in.word(), packet.now);
            case PacketType.SEATED -> {
                publicAddress = in.address();
                seated = true;
            }
            case PacketType.REFUSED -> {
                refusedAt = refusal == null ? packet.now : refusedAt;
                refusal = RelayWire.Refusal.wordsOf(in.octet());
            }
            default -> throw new Malformed("a relay sends no such packet");
        }
        return true;
    }

    private void takeCookie(long fresh, long now) {
        if (fresh != cookie) {
            cookie = fresh;
            askedAt = Millis.longBefore(now);
        }
    }

    void giveUpSeat(Outlet outlet) {
        outlet.begin(PacketType.UNREGISTER).word(token);
        outlet.send(server);
    }
}
