package dev.kumite.net.relay;

import dev.kumite.net.internal.wire.RelayWire;
import dev.kumite.net.internal.wire.RelayWire.Refusal;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who sits where. An address has at most one seat, and a room lasts as long as one of its seats is taken. */
final class Seating {
    private static final int SEATS_A_ROOM = 48;
    private static final int IPV6_NETWORK_BYTES = 8;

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

        private int freeGuestSeat() {
            return IntStream.range(RelayWire.HOST_SEAT + 1, seats.length)
                    .filter(number -> seats[number] == null)
                    .findFirst()
                    .orElse(-1);
        }
    }

    /** A request for a seat, from an address that has shown that it receives what is sent to it. */
    record Request(ByteBuffer room, boolean hosting, long token, InetSocketAddress address) {}

    private final RelayLimits limits;

    // Clients choose these keys, so the maps are of a kind that colliding keys cannot slow.
    private final Map<ByteBuffer, Table> tables = new TreeMap<>();
    private final Map<ByteBuffer, Integer> roomsByOwner = new TreeMap<>();
    private final Map<InetSocketAddress, Seat> byAddress = new HashMap<>();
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

    /** Gives, renews or moves a seat. Returns why not, or null. */
    @Nullable
    Refusal seat(Request request, long now) {
        Seat former = byAddress.get(request.address());
        if (former != null && (former.token != request.token() || !former.table.id.equals(request.room()))) {
            free(former);
        }
        Table table = tables.get(request.room());
        if (table == null) {
            return request.hosting() ? open(request, now) : Refusal.NO_ROOM;
        }
        Optional<Seat> own =
                table.taken().filter(seat -> seat.token == request.token()).findFirst();
        if (own.isPresent()) {
            move(own.get(), request.address(), now);
            return null;
        }
        if (request.hosting() == (table.seat(RelayWire.HOST_SEAT) != null)) {
            return request.hosting() ? Refusal.TAKEN : Refusal.NO_ROOM;
        }
        int number = request.hosting() ? RelayWire.HOST_SEAT : table.freeGuestSeat();
        if (number < 0) {
            return Refusal.ROOM_FULL;
        }
        take(table, number, request, now);
        return null;
    }

    private @Nullable Refusal open(Request request, long now) {
        byte[] address = request.address().getAddress().getAddress();
        ByteBuffer owner = ByteBuffer.wrap(address, 0, Math.min(address.length, IPV6_NETWORK_BYTES));
        if (draining) {
            return Refusal.DRAINING;
        }
        if (tables.size() >= limits.rooms()) {
            return Refusal.FULL;
        }
        if (roomsByOwner.getOrDefault(owner, 0) >= limits.roomsPerAddress()) {
            return Refusal.TOO_MANY;
        }
        var table = new Table(request.room(), owner);
        tables.put(table.id, table);
        roomsByOwner.merge(owner, 1, Integer::sum);
        take(table, RelayWire.HOST_SEAT, request, now);
        return null;
    }

    private void take(Table table, int number, Request request, long now) {
        var seat = new Seat(table, number, request.token(), request.address(), now);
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
        Table table = seat.table;
        byAddress.remove(seat.address);
        table.seats[seat.number] = null;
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
}
