package dev.kumite.lobby;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.lobby.internal.Keys;
import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import dev.kumite.net.internal.wire.Cookies;
import dev.kumite.net.internal.wire.Malformed;
import dev.kumite.net.internal.wire.PacketType;
import dev.kumite.net.internal.wire.Seal;
import dev.kumite.net.transport.Transport;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.LongSupplier;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A lobby's rules, with no socket. It admits actors, checks what they send, and tells each of those in its cell. It
 * needs no game data. It keeps nothing for an address until that has echoed a cookie, and answers it with fewer bytes
 * than it sent. A buffer that it sends is valid only during that call. It and its guests are used by one thread.
 * Packets and rounds allocate.
 */
public final class LobbyServer {
    /** The time between rounds of sending, which is 50 ms. */
    public static final int TICK_MILLIS;

    // Set here, so that callers do not compile in a value that a later release may change.
    static {
        TICK_MILLIS = 50;
    }

    private static final long TICK_NANOS = TimeUnit.MILLISECONDS.toNanos(TICK_MILLIS);

    /** A timer that fires this much early still gets its round. */
    private static final long EARLY_NANOS = TICK_NANOS / 5;

    /** A request's first byte, version, token, cookie and key: longer than a cookie or a refusal. */
    private static final int LEAST_JOIN_BYTES = 2 + 2 * Long.BYTES + Keys.BYTES;

    /** What a server counts. Later releases may count more. */
    public enum Count {
        /** Packets of any kind that came in. */
        RECEIVED_PACKETS,
        /** Packets that went out. */
        SENT_PACKETS,
        /** The bytes of those. */
        SENT_BYTES,
        /** The states of actors that those carried. */
        SENT_STATES,
        /** Packets dropped because they are not of the protocol. */
        MALFORMED_PACKETS,
        /** Packets dropped because they are forged, repeated, or from a client that has gone. */
        UNKNOWN_PACKETS,
        /** Packets, and calls by guests, dropped because their sender was over its rate. */
        LIMITED_PACKETS,
        /** Requests to join that were refused. */
        REFUSED_REQUESTS,
        /** Actors that were taken out, other than by their own choice. */
        DISMISSED_ACTORS
    }

    private final LongSupplier clock;
    private final Residents residents;
    private final Cookies cookies;
    private final Keys keys;
    private final Tally tally = new Tally();
    private final List<Connection> dismissed = new ArrayList<>();
    private final byte[] bytes = new byte[Transport.MAX_PACKET_BYTES];
    private final BitReader in = new BitReader(bytes);
    private long roundAt;

    /**
     * Makes an empty lobby.
     *
     * @param clock gives nanoseconds
     * @param random gives its secrets, so outside tests it must be a {@link SecureRandom}
     */
    public LobbyServer(LobbyLimits limits, LongSupplier clock, RandomGenerator random) {
        this.clock = clock;
        residents = new Residents(limits);
        cookies = new Cookies(random);
        keys = new Keys(random);
        roundAt = clock.getAsLong();
    }

    /** Returns whether a buffer's remaining bytes are for a lobby, and not for a relay on the same port. */
    public static boolean handles(ByteBuffer packet) {
        int type = packet.hasRemaining() ? Byte.toUnsignedInt(packet.get(packet.position())) : 0;
        return type >= PacketType.LOBBY_JOIN && type <= PacketType.LOBBY_LAST;
    }

    /** Takes the buffer's remaining bytes as a packet, and sends at most one. */
    public void receive(ByteBuffer packet, InetSocketAddress from, BiConsumer<ByteBuffer, InetSocketAddress> send) {
        tally.add(Count.RECEIVED_PACKETS, 1);
        int length = packet.remaining();
        try {
            Malformed.unless(length <= bytes.length, "it is too long");
            packet.get(bytes, 0, length);
            int type = in.over(0, length).octet();
            if (type == PacketType.LOBBY_UP) {
                route(length, from);
            } else {
                Malformed.unless(type == PacketType.LOBBY_JOIN && length >= LEAST_JOIN_BYTES, "it is not for a server");
                tally.send(answer(from, clock.getAsLong()), from, send);
            }
        } catch (Malformed e) {
            tally.add(Count.MALFORMED_PACKETS, 1);
        }
    }

    private void route(int length, InetSocketAddress from) {
        Resident resident = residents.at(in.over(1, length - Seal.TAG_BYTES).small(Protocol.SLOT_BITS));
        if (resident != null && resident.viewer() instanceof Connection connection) {
            connection.receive(in, bytes, length, from, clock.getAsLong());
        } else {
            tally.add(Count.UNKNOWN_PACKETS, 1);
        }
    }

    private ByteBuffer answer(InetSocketAddress from, long now) {
        int version = in.octet();
        long token = in.word();
        if (version != Protocol.VERSION) {
            return refusal(token, Dismissal.OTHER_VERSION);
        }
        if (!cookies.isGood(in.word(), from, now)) {
            var out = new BitWriter().octet(PacketType.LOBBY_COOKIE).word(token);
            return ByteBuffer.wrap(out.word(cookies.of(from, now)).toBytes());
        }
        return residents
                .all()
                .flatMap(other -> other.viewer() instanceof Connection known ? Stream.of(known) : Stream.empty())
                .filter(known -> known.answers(token, from))
                .findFirst()
                .map(Connection::welcome)
                .orElseGet(() -> join(token, from, now));
    }

    private ByteBuffer join(long token, InetSocketAddress from, long now) {
        byte[] key = in.raw(Keys.BYTES);
        Badge kind = Badge.read(in);
        String name = in.text(Texts.NAME);
        Malformed.unless(!name.isBlank() && !kind.name().isBlank(), "a name is blank");
        Dismissal refusal = residents.refusalOf(from.getAddress(), kind, now);
        if (refusal != null) {
            return refusal(token, refusal);
        }
        Resident resident = residents.newcomer(from.getAddress(), name, kind, now);
        var terms = new Connection.Terms(
                from, token, keys.agree(key, token, resident.who().id()), keys);
        var connection = new Connection(resident, terms, residents, tally, dismissed::add, now);
        residents.enter(resident, connection);
        return connection.welcome();
    }

    private ByteBuffer refusal(long token, Dismissal reason) {
        tally.add(Count.REFUSED_REQUESTS, 1);
        var out = new BitWriter().octet(PacketType.LOBBY_REFUSED).word(token);
        reason.write(out);
        return ByteBuffer.wrap(out.toBytes());
    }

    /**
     * Admits an actor that is driven from this process, by the same rules as any client.
     *
     * @param from is the address that it counts against
     * @param kind is null for one with no variables, which every client shows as its own kind
     * @throws ProblemException if it is refused, in the {@link Dismissal#words words} of the reason, or its name is blank
     *     or over 48 bytes
     */
    public Guest admit(InetAddress from, String name, @Nullable ActorKind kind, Guest.Listener listener) {
        Texts.name(name, "an actor's name");
        long now = clock.getAsLong();
        Badge badge = kind == null ? Badge.NONE : kind.badge();
        Dismissal refusal = residents.refusalOf(from, badge, now);
        if (refusal != null) {
            tally.add(Count.REFUSED_REQUESTS, 1);
            throw new ProblemException(refusal.words());
        }
        return new Guest(residents.newcomer(from, name, badge, now), kind, residents, tally, clock, listener);
    }

    /** Sends what is due, and drops clients that have fallen silent. Call it every {@link #TICK_MILLIS}, or more often. */
    public void tick(BiConsumer<ByteBuffer, InetSocketAddress> send) {
        long now = clock.getAsLong();
        if (now - roundAt >= -EARLY_NANOS) {
            roundAt = (now - roundAt > TICK_NANOS ? now : roundAt) + TICK_NANOS;
            residents.round(now, send);
            sayGoodbyes(send);
        }
    }

    /**
     * Refuses all who join from now on with this kind's name and other variables. Otherwise those are matched by name.
     */
    public void pin(ActorKind kind) {
        residents.pin(kind.badge());
    }

    /** Admits no more. Those who are in stay. */
    public void drain() {
        residents.drain();
    }

    /** Admits no more, and tells everyone that the lobby is closing. */
    public void close(BiConsumer<ByteBuffer, InetSocketAddress> send) {
        drain();
        residents.all().toList().forEach(resident -> residents.dismiss(resident, Dismissal.CLOSING));
        sayGoodbyes(send);
    }

    private void sayGoodbyes(BiConsumer<ByteBuffer, InetSocketAddress> send) {
        dismissed.forEach(connection -> connection.sayGoodbye(clock.getAsLong(), send));
        dismissed.clear();
    }

    /** Returns how many actors are in, guests included. */
    public int actors() {
        return (int) residents.all().count();
    }

    /** Returns a total since the server was made. */
    public long count(Count count) {
        return tally.of(count);
    }
}
