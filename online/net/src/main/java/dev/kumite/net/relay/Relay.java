package dev.kumite.net.relay;

import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import dev.kumite.net.internal.wire.Cookies;
import dev.kumite.net.internal.wire.PacketType;
import dev.kumite.net.internal.wire.RelayWire;
import dev.kumite.net.internal.wire.RelayWire.Refusal;
import dev.kumite.net.transport.Transport;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.SecureRandom;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.LongSupplier;
import java.util.random.RandomGenerator;

/**
 * Seats machines in rooms and forwards their packets, which it can read but cannot forge. It keeps nothing for an address
 * until that has echoed a cookie, and answers it with fewer bytes than it sent. Only forwarding allocates nothing. Not thread-safe.
 */
public final class Relay {
    /** What a relay counts. Later releases may count more. */
    public enum Count {
        /** Packets of any kind that came in. */
        RECEIVED_PACKETS,
        /** Packets passed from one seat to another. */
        FORWARDED_PACKETS,
        /** The bytes of those. */
        FORWARDED_BYTES,
        /** Packets dropped because they are not of the protocol. */
        MALFORMED_PACKETS,
        /** Packets dropped because their sender has no seat, or their receiver's seat is empty. */
        UNSEATED_PACKETS,
        /** Packets dropped because their sender was over its rate. */
        LIMITED_PACKETS,
        /** Requests for a seat that were refused. */
        REFUSED_REQUESTS,
        /** Seats freed because they fell silent. */
        EXPIRED_SEATS
    }

    private final LongSupplier clock;
    private final Seating seating;
    private final Cookies cookies;
    private final Map<Count, long[]> counts = new EnumMap<>(Count.class);
    private final BitWriter answer = new BitWriter();

    /**
     * Makes an empty relay.
     *
     * @param clock gives nanoseconds
     * @param random gives the secret behind cookies, so outside tests it must be a {@link SecureRandom}
     */
    public Relay(RelayLimits limits, LongSupplier clock, RandomGenerator random) {

        this.clock = clock;
        seating = new Seating(limits);
        cookies = new Cookies(random);
        for (Count count : Count.values()) {
            counts.put(count, new long[1]);
        }
    }

    /**
     * Takes the buffer's remaining bytes as a packet, and sends at most one. To forward, it changes the buffer in place
     * and passes it on, and allocates nothing.
     */
    public void receive(ByteBuffer packet, InetSocketAddress from, BiConsumer<ByteBuffer, InetSocketAddress> send) {
        add(Count.RECEIVED_PACKETS, 1);
        int bytes = packet.remaining();
        boolean sized = bytes > RelayWire.FORWARD_HEADER_BYTES && bytes <= Transport.MAX_PACKET_BYTES;
        int type = sized ? Byte.toUnsignedInt(packet.get(packet.position())) : -1;
        if (type == PacketType.FORWARD) {
            forward(packet, from, send);
        } else if (type == PacketType.REGISTER && bytes >= RelayWire.REGISTER_BYTES) {
            byte[] request = new byte[RelayWire.REGISTER_BYTES];
            packet.get(request);
            register(new BitReader(request).over(1, request.length), from);
            send.accept(ByteBuffer.wrap(answer.toBytes()), from);
        } else if (type == PacketType.UNREGISTER && bytes == 1 + Long.BYTES) {
            unregister(packet.order(ByteOrder.BIG_ENDIAN).getLong(packet.position() + 1), from);
        } else {
            add(Count.MALFORMED_PACKETS, 1);
        }
    }

    /** Frees silent seats, and the rooms that this empties. Call it about once a second. */
    public void expire() {
        add(Count.EXPIRED_SEATS, seating.expire(clock.getAsLong()));
    }

    /** Opens no more rooms. Those that are open go on. */
    public void drain() {
        seating.drain();
    }

    /** Returns how many rooms are open. */
    public int rooms() {
        return seating.rooms();
    }

    /** Returns how many seats are taken. */
    public int seats() {
        return seating.seats();
    }

    /** Returns a total since the relay was made. */
    public long count(Count count) {
        return Objects.requireNonNull(counts.get(count))[0];
    }

    private void add(Count count, int amount) {
        Objects.requireNonNull(counts.get(count))[0] += amount;
    }

    private void forward(ByteBuffer packet, InetSocketAddress from, BiConsumer<ByteBuffer, InetSocketAddress> send) {
        Seat sender = seating.at(from);
        if (sender == null) {
            add(Count.UNSEATED_PACKETS, 1);
            send.accept(ByteBuffer.wrap(new byte[] {(byte) PacketType.UNKNOWN}), from);
            return;
        }
        sender.heardAt = clock.getAsLong();
        int seatAt = packet.position() + 1;
        Seat receiver = sender.table.seat(Byte.toUnsignedInt(packet.get(seatAt)));
        if (receiver == null) {
            add(Count.UNSEATED_PACKETS, 1);
        } else if (!sender.spend(packet.remaining(), sender.heardAt)) {
            add(Count.LIMITED_PACKETS, 1);
        } else {
            add(Count.FORWARDED_PACKETS, 1);
            add(Count.FORWARDED_BYTES, packet.remaining());
            send.accept(packet.put(seatAt, (byte) sender.number), receiver.address);
        }
    }

    private void register(BitReader in, InetSocketAddress from) {
        int version = in.octet();
        long token = in.word();
        long cookie = in.word();
        long now = clock.getAsLong();
        if (version != RelayWire.VERSION) {
            refuse(token, Refusal.OTHER_VERSION);
        } else if (!cookies.isGood(cookie, from, now)) {
            answer.clear().octet(PacketType.COOKIE).word(token).word(cookies.of(from, now));
        } else {
            boolean hosting = in.octet() != 0;
            ByteBuffer room = ByteBuffer.wrap(in.raw(RelayWire.ROOM_ID_BYTES));
            Refusal refusal = seating.seat(new Seating.Request(room, hosting, token, from), now);
            if (refusal == null) {
                answer.clear().octet(PacketType.SEATED).word(token).address(from);
            } else {
                refuse(token, refusal);
            }
        }
    }

    private void refuse(long token, Refusal refusal) {
        add(Count.REFUSED_REQUESTS, 1);
        answer.clear().octet(PacketType.REFUSED).word(token).octet(refusal.code);
    }

    private void unregister(long token, InetSocketAddress from) {
        Seat seat = seating.at(from);
        if (seat != null && seat.token == token) {
            seating.free(seat);
        } else {
            add(Count.UNSEATED_PACKETS, 1);
        }
    }
}
