package dev.kumite.lobby.internal;

import dev.kumite.net.internal.wire.BitWriter;

/** Sends one actor's snapshots to one receiver, each as a change of the last that was acknowledged. */
public final class StateSender {
    /** After this many with no acknowledgement, snapshots go whole, since the receiver keeps only so many. */
    static final int MOST_UNACKNOWLEDGED = 16;

    /** Likewise if the base is this many packets old. */
    private static final int OLDEST_BASE_PACKETS = 1 << 15;

    private Snapshot base = Snapshot.ZERO;
    private long basePacket;
    private long sentAtBase;
    private long sent;

    /** Writes a snapshot into the channel's open packet. The receipt goes to the channel if the snapshot stays there. */
    public Channel.Receipt write(BitWriter out, Snapshot next, long packet) {
        boolean usable =
                basePacket > 0 && sent - sentAtBase < MOST_UNACKNOWLEDGED && packet - basePacket < OLDEST_BASE_PACKETS;
        Codes.writeCount(out, usable ? (int) (packet - basePacket) : 0);
        Delta.write(out, usable ? base : Snapshot.ZERO, next);
        long number = ++sent;
        return () -> {
            if (packet > basePacket) {
                base = next;
                basePacket = packet;
                sentAtBase = number;
            }
        };
    }

    /** Returns whether the receiver is known to have this very snapshot. */
    public boolean hasDelivered(Snapshot snapshot) {
        return base == snapshot;
    }
}
