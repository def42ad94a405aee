package dev.kumite.net.relay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.net.internal.wire.PacketType;
import dev.kumite.net.internal.wire.RelayWire;
import dev.kumite.net.internal.wire.RelayWire.Refusal;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** A relay with no socket, a clock that moves when told, and clients that write their packets by hand. */
final class Rig {
    /** A packet that the relay sent. */
    record Sent(ByteBuffer bytes, InetSocketAddress to) {
        int type() {
            return Byte.toUnsignedInt(bytes.get(0));
        }

        /** Returns the cookie in a {@code COOKIE}. */
        long cookie() {
            return bytes.getLong(1 + Long.BYTES);
        }

        /** Returns why it gives no seat, or null if it gives one. */
        Refusal refusal() {
            assertThat(type()).isIn(PacketType.SEATED, PacketType.REFUSED);
            return type() == PacketType.SEATED
                    ? null
                    : Stream.of(Refusal.values())
                            .filter(refusal -> refusal.code == bytes.get(1 + Long.BYTES))
                            .findFirst()
                            .orElseThrow();
        }
    }

    /** One machine's wish for a seat. */
    record Client(InetSocketAddress address, long token, int room, boolean hosting) {
        Client at(InetSocketAddress elsewhere) {
            return new Client(elsewhere, token, room, hosting);
        }

        byte[] request(long cookie) {
            return ByteBuffer.allocate(RelayWire.REGISTER_BYTES)
                    .put((byte) PacketType.REGISTER)
                    .put((byte) RelayWire.VERSION)
                    .putLong(token)
                    .putLong(cookie)
                    .put((byte) (hosting ? 1 : 0))
                    .putInt(room)
                    .array();
        }

        byte[] farewell() {
            return ByteBuffer.allocate(1 + Long.BYTES)
                    .put((byte) PacketType.UNREGISTER)
                    .putLong(token)
                    .array();
        }
    }

    final Relay relay;
    private long now = -Duration.ofSeconds(90).toNanos(); // System.nanoTime() may be negative too.
    private int clients;

    Rig(RelayLimits limits) {
        this(limits, 1);
    }

    Rig(RelayLimits limits, long seed) {
        relay = new Relay(limits, () -> now, new SplittableRandom(seed));
    }

    static InetSocketAddress ipv4(int host, int port) {
        return address(ByteBuffer.allocate(4).putInt(host).array(), port);
    }

    static InetSocketAddress ipv6(int network, long host, int port) {
        return address(
                ByteBuffer.allocate(16)
                        .putInt(0x20010db8)
                        .putInt(network)
                        .putLong(host)
                        .array(),
                port);
    }

    private static InetSocketAddress address(byte[] host, int port) {
        try {
            return new InetSocketAddress(InetAddress.getByAddress(host), port);
        } catch (UnknownHostException e) {
            throw new AssertionError(e);
        }
    }

    /** Returns a packet for a seat, of this many bytes in all. */
    static byte[] packetFor(int seat, int bytes) {
        byte[] packet = new byte[bytes];
        new SplittableRandom(bytes).nextBytes(packet);
        packet[0] = (byte) PacketType.FORWARD;
        packet[1] = (byte) seat;
        return packet;
    }

    /** Returns a host at a new address, which has not yet asked. */
    Client host(int room) {
        clients++;
        return new Client(ipv4(clients, 5000), clients, room, true);
    }

    /** Returns a guest at a new address, which has not yet asked. */
    Client guest(int room) {
        clients++;
        return new Client(ipv4(clients, 5000), clients, room, false);
    }

    void pass(Duration time) {
        now += time.toNanos();
        relay.expire();
    }

    /** Hands over a packet from the middle of a buffer, as a socket library may. */
    List<Sent> send(InetSocketAddress from, byte[] packet) {
        var sent = new ArrayList<Sent>();
        ByteBuffer buffer = ByteBuffer.allocate(packet.length + 6).put(3, packet);
        relay.receive(buffer.position(3).limit(3 + packet.length), from, (bytes, to) -> {
            sent.add(new Sent(ByteBuffer.allocate(bytes.remaining()).put(bytes).flip(), to));
        });
        return sent;
    }

    Sent answerTo(InetSocketAddress from, byte[] packet) {
        List<Sent> sent = send(from, packet);
        assertThat(sent).hasSize(1);
        assertThat(sent.get(0).to()).isEqualTo(from);
        return sent.get(0);
    }

    long cookieOf(Client client) {
        return answerTo(client.address, client.request(0)).cookie();
    }

    /** Fetches a cookie and asks with it. Returns why there is no seat, or null. */
    Refusal ask(Client client) {
        return answerTo(client.address, client.request(cookieOf(client))).refusal();
    }

    Client seat(Client client) {
        assertThat(ask(client)).isNull();
        return client;
    }

    void leave(Client client) {
        assertThat(send(client.address, client.farewell())).isEmpty();
    }

    /** Returns whether a short packet for a seat is forwarded to a client. */
    boolean reaches(Client from, int seat, Client to) {
        return send(from.address, packetFor(seat, 20)).stream()
                .anyMatch(sent -> sent.type() == PacketType.FORWARD && sent.to().equals(to.address));
    }
}
