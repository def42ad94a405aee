package dev.kumite.lobby.internal;

import dev.kumite.net.internal.wire.BitReader;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Reads what a {@link StateSender} wrote, and keeps the snapshots that it may yet use as bases. */
public final class StateReceiver {
    private static final int MOST_KEPT = 2 * StateSender.MOST_UNACKNOWLEDGED;

    private record Kept(long packet, Snapshot snapshot) {}

    private final Deque<Kept> kept = new ArrayDeque<>(4);

    /** Reads past a snapshot that is of no use. */
    public static void skip(BitReader in) {
        Codes.readCount(in);
        Delta.read(in, null);
    }

    /** Returns the snapshot, or null if its base is forgotten, in which case the packet must not be acknowledged. */
    public @Nullable Snapshot read(BitReader in, long packet) {
        int back = Codes.readCount(in);
        Snapshot snapshot = Delta.read(in, back == 0 ? Snapshot.ZERO : take(packet - back));
        if (snapshot != null) {
            if (kept.size() == MOST_KEPT) {
                kept.removeFirst();
            }
            kept.addLast(new Kept(packet, snapshot));
        }
        return snapshot;
    }

    /** A sender never goes back to an older base, so those are forgotten. */
    private @Nullable Snapshot take(long packet) {
        while (!kept.isEmpty() && kept.getFirst().packet() < packet) {
            kept.removeFirst();
        }
        for (Kept candidate : kept) {
            if (candidate.packet() == packet) {
                return candidate.snapshot();
            }
        }
        return null;
    }
}
