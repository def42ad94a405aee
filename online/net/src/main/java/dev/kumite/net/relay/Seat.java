package dev.kumite.net.relay;

import dev.kumite.net.internal.wire.Allowance;
import java.net.InetSocketAddress;

/** One machine's place in a room, and what is left of its allowance. */
final class Seat {
    final Seating.Table table;
    final int number;
    final long token;
    InetSocketAddress address;
    long heardAt;
    private final Allowance packets;
    private final Allowance bytes;

    Seat(Seating.Table table, int number, long token, InetSocketAddress address, RelayLimits limits, long now) {
        this.table = table;
        this.number = number;
        this.token = token;
        this.address = address;
        heardAt = now;
        packets = new Allowance(limits.packetsPerSecond(), limits.packetsPerSecond(), now);
        bytes = new Allowance(limits.bytesPerSecond(), limits.bytesPerSecond(), now);
    }

    /** Returns whether a packet is within the rates, and if so counts it. */
    boolean spend(int packetBytes, long now) {
        return packets.has(1, now) && bytes.spend(packetBytes, now) && packets.spend(1, now);
    }
}
