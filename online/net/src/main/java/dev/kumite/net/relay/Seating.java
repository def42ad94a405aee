package dev.kumite.net.relay;

import dev.kumite.net.internal.wire.Cookies;
import dev.kumite.net.internal.wire.RelayWire;
import dev.kumite.net.internal.wire.RelayWire.Refusal;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who sits where. An address has at most one seat, and a room lasts as long as one of its seats is taken. */
final class Seating {
    private static final int SEATS_A_ROOM = 48;

    /** One room's seats. */
    static final class Table {
        private final ByteBuffer id;
        private final ByteBuffer owner;
        private final @Nullable Seat[] seats = new Seat[SEATS_A_ROOM];

        private Table(ByteBuffer id, ByteBuffer owner) {
            this.id = id;
            this.owner = owner;
        }

        @Nullable
        Seat seat(int number) {
            return number < seats.length ? seats[number] : null;
        }

        private Stream<Seat> taken() {
            return Arrays.stream(seats).filter(Objects::nonNull);
        }

        private @Nullable Seat seatOf(long token) {
            return taken().filter(seat -> seat.token == token).findFirst().orElse(null);
        }

        /** The seat that the asker would give up counts as free. */
        private @Nullable Refusal refusalOf(Request request, @Nullable Seat former) {
            boolean hosted = !isFree(RelayWire.HOST_SEAT, former);
            if (request.hosting()) {
                return hosted ? Refusal.TAKEN : null;
            }
            return !hosted ? Refusal.NO_ROOM : freeGuestSeat(former) < 0 ? Refusal.ROOM_FULL : null;
        }

        private boolean isFree(int number, @Nullable Seat former) {
            return seats[number] == null || seats[number] == former;
        }

        private int freeGuestSeat(@Nullable Seat former) {
            return IntStream.range(RelayWire.HOST_SEAT + 1, seats.length)
                    .filter(number -> isFree(number, former))
                    .findFirst()
                    .orElse(-1);
        }
    }

    /** A request for a seat, from an address that has shown that it receives what is sent to it. */
    record Request(ByteBuffer room, boolean hosting, long token, InetSocketAddress address) {
        /** Returns whose rooms are counted together: an IPv4 address, or an IPv6 network. */
        ByteBuffer owner() {
            return Cookies.ownerOf(address.getAddress());
        }
    }

    private final RelayLimits limits;

    // Clients choose these keys, so the maps are of a kind that colliding keys cannot slow.
    private final Map<ByteBuffer, Table> tables = new TreeMap<>();
    private final Map<ByteBuffer, Integer> roomsByOwner = new TreeMap<>();
    private final Map<InetSocketAddress, Seat> byAddress = new TreeMap<>(Seating::compare);
    private boolean draining;

    Seating(RelayLimits limits) {
        this.limits = limits;
    }

    int rooms() {
        return tables.size();
    }

    int seats() {
        return byAddress.size();
    }

    void drain() {
        draining = true;
    }

    @Nullable
    Seat at(InetSocketAddress address) {
        return byAddress.get(address);
    }

    /** Gives, renews or moves a seat, in place of any other that the address has. Returns why not, or null. */
    @Nullable
    Refusal seat(Request request, long now) {
        Seat former = byAddress.get(request.address());
        Table table = tables.get(request.room());
        Seat own = table == null ? null : table.seatOf(request.token());
        if (own == null) {
            Refusal refusal = table == null ? refusalToOpen(request, former) : table.refusalOf(request, former);
            if (refusal != null) {
                return refusal;
            }
        }
        if (former != null && former != own) {
            vacate(former);
        }
        if (own != null) {
            move(own, request.address(), now);
        } else {
            take(table != null ? table : open(request), request, now);
        }
        if (former != null) {
            closeIfEmpty(former.table);
        }
        return null;
    }

    private @Nullable Refusal refusalToOpen(Request request, @Nullable Seat former) {
        if (!request.hosting()) {
            return Refusal.NO_ROOM;
        }
        if (draining) {
            return Refusal.DRAINING;
        }
        Table closing = former != null && former.table.taken().count() == 1 ? former.table : null;
        if (tables.size() - (closing != null ? 1 : 0) >= limits.rooms()) {
            return Refusal.FULL;
        }
        ByteBuffer owner = request.owner();
        int owned = roomsByOwner.getOrDefault(owner, 0) - (closing != null && closing.owner.equals(owner) ? 1 : 0);
        return owned >= limits.roomsPerAddress() ? Refusal.TOO_MANY : null;
    }

    private Table open(Request request) {
        var table = new Table(request.room(), request.owner());
        tables.put(table.id, table);
        roomsByOwner.merge(table.owner, 1, Integer::sum);
        return table;
    }

    private void take(Table table, Request request, long now) {
        int number = request.hosting() ? RelayWire.HOST_SEAT : table.freeGuestSeat(null);
        var seat = new Seat(table, number, request.token(), request.address(), limits, now);
        table.seats[number] = seat;
        byAddress.put(seat.address, seat);
    }

    private void move(Seat seat, InetSocketAddress address, long now) {
        byAddress.remove(seat.address);
        byAddress.put(address, seat);
        seat.address = address;
        seat.heardAt = now;
    }

    void free(Seat seat) {
        vacate(seat);
        closeIfEmpty(seat.table);
    }

    private void vacate(Seat seat) {
        byAddress.remove(seat.address);
        seat.table.seats[seat.number] = null;
    }

    private void closeIfEmpty(Table table) {
        if (table.taken().findAny().isEmpty()) {
            tables.remove(table.id);
            roomsByOwner.computeIfPresent(table.owner, (owner, rooms) -> rooms == 1 ? null : rooms - 1);
        }
    }

    /** Frees the seats that have been silent too long, and returns how many. */
    int expire(long now) {
        List<Seat> idle = byAddress.values().stream()
                .filter(seat -> now - seat.heardAt > limits.idle().toNanos())
                .toList();
        idle.forEach(this::free);
        return idle.size();
    }

    /** Orders addresses. Reading one's bytes allocates, so that is left for when hash codes collide. */
    private static int compare(InetSocketAddress one, InetSocketAddress other) {
        int order = Integer.compare(one.hashCode(), other.hashCode());
        if (order != 0 || one.equals(other)) {
            return order;
        }
        order = Arrays.compare(one.getAddress().getAddress(), other.getAddress().getAddress());
        return order != 0 ? order : Integer.compare(one.getPort(), other.getPort());
    }
}
