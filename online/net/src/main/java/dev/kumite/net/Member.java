package dev.kumite.net;

import dev.kumite.net.internal.link.Link;
import org.jspecify.annotations.Nullable;

/**
 * A machine with players in a room, and the link to it. It is a live view. Measurements are 0 for this machine itself.
 * It belongs to its room's thread, and reading it allocates nothing.
 */
public final class Member {
    final int id;
    private final String name;
    private final String note;
    private final int players;
    private final boolean local;
    int firstPlayer;

    @Nullable
    Link link;

    boolean interrupted;
    boolean gone;

    /** How it went, in words. */
    String farewell = "";

    // What it has said about the next match.
    Message.@Nullable Commit commit;
    Message.@Nullable Reveal reveal;

    @Nullable
    Terms terms;

    Member(Message.Entry entry, boolean local) {
        id = entry.id();
        name = entry.name();
        note = entry.note();
        players = entry.players();
        this.local = local;
    }

    /** Returns the name that it gave, with no control characters. */
    public String name() {
        return name;
    }

    /** Returns the note that it gave. */
    public String note() {
        return note;
    }

    /** Returns whether it is this machine. */
    public boolean isLocal() {
        return local;
    }

    /** Returns the slot of its first player. Its others follow. Slots are settled once the room is full. */
    public int firstPlayer() {
        return firstPlayer;
    }

    /** Returns how many players it has. */
    public int playerCount() {
        return players;
    }

    /** Returns whether it has made its choice for the next match. */
    public boolean hasChosen() {
        return commit != null;
    }

    /** Returns whether it has been silent for a while. */
    public boolean isInterrupted() {
        return interrupted;
    }

    /** Returns whether it has left or been dropped. */
    public boolean hasLeft() {
        return gone;
    }

    /** Returns whether packets to it go through the relay. */
    public boolean isRelayed() {
        return link != null && link.isRelayed();
    }

    /** Returns whether a round trip has been measured, which takes about a fifth of a second. */
    public boolean hasPing() {
        return link != null && link.meter().hasPing();
    }

    /** Returns the recent round trip. Packets are timed when the game asks for them, so it can be off by a frame. */
    public double pingMillis() {
        return link == null ? 0 : link.meter().pingMillis();
    }

    /** Returns how far recent round trips lay from that, on average. */
    public double jitterMillis() {
        return link == null ? 0 : link.meter().jitterMillis();
    }

    /** Returns the share, from 0 to 1, of its last few hundred packets that never came. */
    public double loss() {
        return link == null ? 0 : link.meter().loss();
    }

    /** Returns how many data packets were sent to it. */
    public long packetsSent() {
        return link == null ? 0 : link.meter().packetsSent();
    }

    /** Returns how many bytes those had, as given to the transport. */
    public long bytesSent() {
        return link == null ? 0 : link.meter().bytesSent();
    }

    /** Returns how many authentic data packets came from it. */
    public long packetsReceived() {
        return link == null ? 0 : link.meter().packetsReceived();
    }

    /** Returns how many bytes those had. */
    public long bytesReceived() {
        return link == null ? 0 : link.meter().bytesReceived();
    }

    void send(Message message) {
        if (link != null && !gone) {
            link.send(message.encode());
        }
    }

    @Override
    public String toString() {
        return name;
    }
}
