package dev.kumite.net.relay;

import java.net.InetSocketAddress;

/** One machine's place in a room, and what is left of its allowance. */
final class Seat {
    private static final double NANOS_PER_SECOND = 1e9;

    final Seating.Table table;
    final int number;
    final long token;
    InetSocketAddress address;
    long heardAt;
    private double packetsSpent;
    private double bytesSpent;
    private long spentAt;

    Seat(Seating.Table table, int number, long token, InetSocketAddress address, long now) {
        this.table = table;
        this.number = number;
        this.token = token;
        this.address = address;
        heardAt = now;
        spentAt = now;
    }

    /** Returns whether a packet is within the rates, and if so counts it. */
    boolean spend(int bytes, RelayLimits limits, long now) {
        double seconds = (now - spentAt) / NANOS_PER_SECOND;
        spentAt = now;
        packetsSpent = Math.max(0, packetsSpent - seconds * limits.packetsPerSecond());
        bytesSpent = Math.max(0, bytesSpent - seconds * limits.bytesPerSecond());
        if (packetsSpent + 1 > limits.packetsPerSecond() || bytesSpent + bytes > limits.bytesPerSecond()) {
            return false;
        }
        packetsSpent++;
        bytesSpent += bytes;
        return true;
    }
}
