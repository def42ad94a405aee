package dev.kumite.net.internal.link;

import dev.kumite.net.internal.wire.BitWriter;
import dev.kumite.net.internal.wire.PacketType;
import dev.kumite.net.transport.Transport;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where packets go out: straight to an address, or wrapped for the relay. */
final class Outlet {
    private final Transport transport;
    private final @Nullable InetSocketAddress relay;
    private final ByteBuffer buffer = ByteBuffer.allocate(Transport.MAX_PACKET_BYTES);
    private final BitWriter packet = new BitWriter();

    Outlet(Transport transport, @Nullable InetSocketAddress relay) {
        this.transport = transport;
        this.relay = relay;
    }

    /** Begins the one packet that is being written. */
    BitWriter begin(int firstByte) {
        return packet.clear().octet(firstByte);
    }

    /** Sends that packet, and returns how many bytes the transport was given. */
    int send(SocketAddress to) {
        buffer.clear();
        InetSocketAddress next = relay;
        if (to instanceof RelaySeat seat) {
            buffer.put((byte) PacketType.FORWARD).put((byte) seat.number());
        } else {
            next = (InetSocketAddress) to;
        }
        int bytes = buffer.put(packet.array(), 0, packet.length()).flip().remaining();
        transport.send(buffer, Objects.requireNonNull(next));
        return bytes;
    }
}
