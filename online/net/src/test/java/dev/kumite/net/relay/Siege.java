package dev.kumite.net.relay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.net.internal.wire.PacketType;
import dev.kumite.net.relay.Rig.Client;
import dev.kumite.net.relay.Rig.Sent;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Strangers do what they can to a small relay, while two players, whose room they do not know, keep a match going. */
final class Siege {
    private static final int ROOMS = 4;
    private static final int STRANGERS = 12;
    private static final int PLAYERS_ROOM = 0x5eed5eed;

    final Rig rig =
            new Rig(RelayLimits.DEFAULT.withRooms(ROOMS).withRoomsPerAddress(2).withRate(50, 1000));
    private final Client host = rig.seat(rig.host(PLAYERS_ROOM));
    private final Client guest = rig.seat(rig.guest(PLAYERS_ROOM));
    private byte[] last = new byte[0];

    /** Does one thing, and checks what must always hold. The dice give a number below the one that they are passed. */
    void step(IntUnaryOperator dice) {
        int who = dice.applyAsInt(STRANGERS);
        InetSocketAddress from = who % 2 == 0 ? Rig.ipv4(100 + who / 6, who) : Rig.ipv6(who / 6, who, 1);
        var stranger = new Client(from, dice.applyAsInt(4), dice.applyAsInt(6), dice.applyAsInt(2) == 0);
        switch (dice.applyAsInt(8)) {
            case 0, 1 -> send(from, stranger.request(rig.cookieOf(stranger)));
            case 2 -> send(from, stranger.farewell());
            case 3 -> send(from, Rig.packetFor(dice.applyAsInt(4), 2 + dice.applyAsInt(1300)));
            case 4 -> send(from, last);
            case 5 -> send(from, Arrays.copyOf(last, dice.applyAsInt(last.length + 8)));
            case 6 -> send(from, damaged(dice));
            default -> pass(dice.applyAsInt(30));
        }
        assertThat(rig.relay.rooms()).isBetween(1, Math.min(ROOMS, rig.relay.seats() - 1));
        assertThat(rig.relay.seats()).isLessThanOrEqualTo(2 + STRANGERS);
    }

    /** Checks that the match is intact, and that once all fall silent nothing is left and every room can be opened. */
    void end() {
        pass(1);
        rig.pass(Duration.ofSeconds(61));
        assertThat(List.of(rig.relay.rooms(), rig.relay.seats())).containsOnly(0);
        for (int room = 0; room < ROOMS; room++) {
            rig.seat(rig.host(room).at(room < 2 ? Rig.ipv4(100, room) : Rig.ipv6(0, room, 1)));
        }
    }

    void send(InetSocketAddress from, byte[] packet) {
        if (HexFormat.of().formatHex(packet).contains(Integer.toHexString(PLAYERS_ROOM))) {
            return; // A fuzzer can work out the room's id from coverage, which a stranger cannot.
        }
        last = packet;
        List<Sent> sent = rig.send(from, packet);

        assertThat(sent).hasSizeLessThan(2).allSatisfy(answer -> {
            assertThat(answer.to()).isNotIn(host.address(), guest.address());
            if (answer.type() == PacketType.FORWARD) {
                assertThat(answer.bytes().remaining()).isEqualTo(packet.length);
            } else {
                assertThat(answer.to()).isEqualTo(from);
                assertThat(answer.bytes().remaining()).isLessThan(packet.length);
            }
        });
    }

    private byte[] damaged(IntUnaryOperator dice) {
        byte[] packet = Arrays.copyOf(last, Math.max(1, last.length));
        packet[dice.applyAsInt(Math.min(packet.length, 40))] = (byte) dice.applyAsInt(256);
        return packet;
    }

    private void pass(int seconds) {
        rig.pass(Duration.ofSeconds(1 + seconds));
        assertThat(rig.reaches(host, 1, guest)).isTrue();
        assertThat(rig.reaches(guest, 0, host)).isTrue();
    }
}
