package dev.kumite.net.relay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.net.internal.wire.PacketType;
import dev.kumite.net.internal.wire.RelayWire.Refusal;
import dev.kumite.net.relay.Rig.Client;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SeatingTest {
    private final Rig rig = new Rig(RelayLimits.DEFAULT.withRooms(4).withRoomsPerAddress(2));
    private final Client host = rig.seat(rig.host(1));
    private final Client guest = rig.seat(rig.guest(1));

    private void assertRoomsAndSeats(int rooms, int seats) {
        assertThat(List.of(rig.relay.rooms(), rig.relay.seats())).containsExactly(rooms, seats);
    }

    private void assertTheMatchGoesOn(Client host, Client guest) {
        assertThat(rig.reaches(host, 1, guest)).isTrue();
        assertThat(rig.reaches(guest, 0, host)).isTrue();
    }

    @Test
    void askingAgainChangesNothing() {
        rig.seat(host);
        rig.seat(guest);

        assertRoomsAndSeats(1, 2);
        assertTheMatchGoesOn(host, guest);
    }

    @Test
    void aGuestNeedsAHostAndARoomHasOne() {
        assertThat(rig.ask(rig.guest(2))).isEqualTo(Refusal.NO_ROOM);
        assertThat(rig.ask(rig.host(1))).isEqualTo(Refusal.TAKEN);
        assertThat(rig.relay.count(Relay.Count.REFUSED_REQUESTS)).isEqualTo(2);

        rig.leave(host);

        assertThat(rig.ask(rig.guest(1))).isEqualTo(Refusal.NO_ROOM);
        assertTheMatchGoesOn(rig.seat(rig.host(1)), guest);
    }

    @Test
    void aFullRelayOpensNoRoomUntilOneCloses() {
        List<Client> others = IntStream.rangeClosed(2, 4)
                .mapToObj(room -> rig.seat(rig.host(room)))
                .toList();

        assertThat(rig.ask(rig.host(5))).isEqualTo(Refusal.FULL);
        rig.seat(rig.guest(1));

        rig.leave(others.get(0));
        rig.seat(rig.host(5));
        assertRoomsAndSeats(4, 6);
    }

    @Test
    void roomsAreCountedByIpv4AddressWhateverThePort() {
        Client second = rig.seat(rig.host(2).at(Rig.ipv4(1, 6000)));

        assertThat(rig.ask(rig.host(3).at(Rig.ipv4(1, 6001)))).isEqualTo(Refusal.TOO_MANY);

        rig.leave(second);
        rig.seat(rig.host(3).at(Rig.ipv4(1, 6001)));
    }

    @Test
    void roomsAreCountedByIpv6Network() {
        rig.seat(rig.host(2).at(Rig.ipv6(7, 1, 5000)));
        rig.seat(rig.host(3).at(Rig.ipv6(7, 2, 5000)));

        assertThat(rig.ask(rig.host(4).at(Rig.ipv6(7, -1, 5000)))).isEqualTo(Refusal.TOO_MANY);
        rig.seat(rig.host(4).at(Rig.ipv6(8, 1, 5000)));
    }

    @Test
    void aRoomHas48SeatsAndGivesAFreedOneAgain() {
        IntStream.range(2, 48).forEach(seat -> rig.seat(rig.guest(1)));

        assertThat(rig.ask(rig.guest(1))).isEqualTo(Refusal.ROOM_FULL);

        rig.leave(guest);
        assertTheMatchGoesOn(host, rig.seat(rig.guest(1)));
    }

    @Test
    void addressesWithOneHashCodeHaveSeatsOfTheirOwn() {
        List<InetSocketAddress> colliding = IntStream.range(0, 40)
                .mapToObj(i -> i % 2 == 0 ? Rig.ipv6(7, i, 5000 - i) : Rig.ipv6(7 + i, 0, 5000 - i))
                .toList();
        assertThat(colliding.stream().map(InetSocketAddress::hashCode).distinct())
                .hasSize(1);

        colliding.forEach(address -> rig.seat(rig.guest(1).at(address)));

        for (int i = 0; i < colliding.size(); i++) {
            assertThat(rig.send(colliding.get(i), Rig.packetFor(0, 20))
                            .get(0)
                            .bytes()
                            .get(1))
                    .isEqualTo((byte) (2 + i));
        }
    }

    @Test
    void aSeatMovesWithItsTokenOnceTheNewAddressIsProven() {
        Client moved = guest.at(Rig.ipv6(1, 1, 6000));
        rig.send(moved.address(), moved.request(rig.cookieOf(guest)));
        assertTheMatchGoesOn(host, guest);

        rig.seat(moved);

        assertTheMatchGoesOn(host, moved);
        assertThat(rig.answerTo(guest.address(), Rig.packetFor(0, 20)).type()).isEqualTo(PacketType.UNKNOWN);
        assertRoomsAndSeats(1, 2);
    }

    @Test
    void aSeatThatMovesOntoAnothersAddressReplacesIt() {
        Client moved = rig.seat(host.at(guest.address()));

        assertRoomsAndSeats(1, 1);
        assertTheMatchGoesOn(moved, rig.seat(rig.guest(1)));
    }

    @Test
    void aHostRestartedOnItsOldPortTakesItsOldSeat() {
        assertTheMatchGoesOn(rig.seat(rig.host(1).at(host.address())), guest);

        rig.leave(guest);
        rig.seat(rig.host(1).at(host.address()));
        assertRoomsAndSeats(1, 1);
    }

    @Test
    void aLoneHostCanChangeRoomsAtEveryLimit() {
        Client lone = rig.seat(rig.host(2).at(Rig.ipv4(1, 6000)));
        rig.seat(rig.host(3));
        rig.seat(rig.host(4));

        rig.seat(rig.host(5).at(lone.address()));

        assertThat(rig.ask(rig.guest(2))).isEqualTo(Refusal.NO_ROOM);
        assertThat(rig.ask(rig.host(6).at(host.address()))).isEqualTo(Refusal.FULL);
        assertRoomsAndSeats(4, 5);
    }

    @Test
    void aRefusedRequestCostsItsSenderNoSeat() {
        assertThat(rig.ask(rig.guest(2).at(host.address()))).isEqualTo(Refusal.NO_ROOM);
        assertThat(rig.ask(rig.guest(1).at(host.address()))).isEqualTo(Refusal.NO_ROOM);
        assertThat(rig.ask(rig.host(1).at(guest.address()))).isEqualTo(Refusal.TAKEN);
        rig.relay.drain();
        assertThat(rig.ask(rig.host(2).at(guest.address()))).isEqualTo(Refusal.DRAINING);

        assertTheMatchGoesOn(host, guest);
    }

    @Test
    void leavingNeedsBothTheAddressAndTheToken() {
        rig.leave(host.at(guest.address()));
        rig.leave(host.at(Rig.ipv4(99, 1)));
        assertRoomsAndSeats(1, 2);

        rig.leave(host);
        assertRoomsAndSeats(1, 1);
        rig.leave(guest);
        assertRoomsAndSeats(0, 0);
    }

    @Test
    void aSeatIsKeptBySendingOrAskingButNotByReceiving() {
        Client asker = rig.seat(rig.guest(1));
        rig.pass(Duration.ofSeconds(60));
        assertThat(rig.reaches(host, 1, guest)).isTrue();
        rig.seat(asker);

        rig.pass(Duration.ofMillis(1));
        assertThat(rig.reaches(host, 1, guest)).isFalse();
        assertRoomsAndSeats(1, 2);

        rig.pass(Duration.ofSeconds(61));
        assertRoomsAndSeats(0, 0);
        assertThat(rig.relay.count(Relay.Count.EXPIRED_SEATS)).isEqualTo(3);
    }

    @Test
    void drainingRefusesOnlyNewRooms() {
        rig.relay.drain();

        assertThat(rig.ask(rig.host(2))).isEqualTo(Refusal.DRAINING);
        rig.seat(rig.guest(1));
        assertTheMatchGoesOn(rig.seat(host.at(Rig.ipv4(1, 6000))), guest);
        assertRoomsAndSeats(1, 3);
    }
}
