package dev.kumite.lobby;

import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.function.BiConsumer;

/** A server's running totals. */
@SuppressWarnings("EnumOrdinal") // Only as an index.
final class Tally {
    private final long[] counts = new long[LobbyServer.Count.values().length];

    void add(LobbyServer.Count count, int amount) {
        counts[count.ordinal()] += amount;
    }

    long of(LobbyServer.Count count) {
        return counts[count.ordinal()];
    }

    /** Sends a packet, and counts it. */
    void send(ByteBuffer packet, InetSocketAddress to, BiConsumer<ByteBuffer, InetSocketAddress> send) {
        add(LobbyServer.Count.SENT_PACKETS, 1);
        add(LobbyServer.Count.SENT_BYTES, packet.remaining());
        send.accept(packet, to);
    }
}
