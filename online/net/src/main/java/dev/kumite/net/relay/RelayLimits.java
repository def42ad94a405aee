package dev.kumite.net.relay;

import dev.kumite.core.problem.ProblemException;
import java.time.Duration;

/** How much a relay takes on. Immutable. */
public final class RelayLimits {
    /** 1,000 rooms, 32 from one address, 1,500 packets and 256 KB a second from a seat, and a minute of silence. */
    public static final RelayLimits DEFAULT = new RelayLimits(1000, 32, 1500, 256 * 1024, Duration.ofMinutes(1));

    private final int rooms;
    private final int roomsPerAddress;
    private final int packetsPerSecond;
    private final int bytesPerSecond;
    private final Duration idle;

    private RelayLimits(int rooms, int roomsPerAddress, int packetsPerSecond, int bytesPerSecond, Duration idle) {
        this.rooms = positive(rooms, "rooms");
        this.roomsPerAddress = positive(roomsPerAddress, "rooms for one address");
        this.packetsPerSecond = positive(packetsPerSecond, "packets a second");
        this.bytesPerSecond = positive(bytesPerSecond, "bytes a second");
        if (idle.toSeconds() < 1 || idle.toDays() > 0) {
            throw new ProblemException("the idle time must be from a second to under a day");
        }
        this.idle = idle;
    }

    private static int positive(int value, String what) {
        if (value < 1) {
            throw new ProblemException("the limit of " + what + " must be at least 1, not " + value);
        }
        return value;
    }

    /** Returns these limits with another number of rooms in all. */
    public RelayLimits withRooms(int most) {
        return new RelayLimits(most, roomsPerAddress, packetsPerSecond, bytesPerSecond, idle);
    }

    /** Returns these limits with another number of rooms opened from one IPv4 address or IPv6 /64. */
    public RelayLimits withRoomsPerAddress(int most) {
        return new RelayLimits(rooms, most, packetsPerSecond, bytesPerSecond, idle);
    }

    /** Returns these limits with other rates of forwarding from one seat. A second's worth may come at once. */
    public RelayLimits withRate(int packetsPerSecond, int bytesPerSecond) {
        return new RelayLimits(rooms, roomsPerAddress, packetsPerSecond, bytesPerSecond, idle);
    }

    /** Returns these limits with another time after which a silent seat is freed. Clients speak every five seconds. */
    public RelayLimits withIdle(Duration time) {
        return new RelayLimits(rooms, roomsPerAddress, packetsPerSecond, bytesPerSecond, time);
    }

    /** Returns the most rooms. */
    public int rooms() {
        return rooms;
    }

    /** Returns the most rooms opened from one address. */
    public int roomsPerAddress() {
        return roomsPerAddress;
    }

    /** Returns the most packets forwarded from one seat in a second. */
    public int packetsPerSecond() {
        return packetsPerSecond;
    }

    /** Returns the most bytes forwarded from one seat in a second. */
    public int bytesPerSecond() {
        return bytesPerSecond;
    }

    /** Returns how long a silent seat is kept. */
    public Duration idle() {
        return idle;
    }
}
