package dev.kumite.net.relay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.net.Allocation;
import dev.kumite.net.relay.Relay.Count;
import dev.kumite.net.relay.Rig.Client;
import dev.kumite.net.relay.Rig.Sent;
import dev.kumite.net.transport.Transport;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ForwardingTest {
    private final Rig rig = new Rig(RelayLimits.DEFAULT.withRate(100, 10_000));
    private final Client host = rig.seat(rig.host(1));
    private final Client guest = rig.seat(rig.guest(1));

    private int forwardedOf(int packets, int bytes, Client from, int seat) {
        return IntStream.range(0, packets)
                .map(i -> rig.send(from.address(), Rig.packetFor(seat, bytes)).size())
                .sum();
    }

    @Test
    void aPacketArrivesWholeWithItsSendersSeat() {
        int most = Transport.MAX_PACKET_BYTES;

        assertThat(rig.send(guest.address(), Rig.packetFor(0, most)))
                .containsExactly(new Sent(ByteBuffer.wrap(Rig.packetFor(1, most)), host.address()));
        assertThat(rig.send(guest.address(), Rig.packetFor(0, most + 1))).isEmpty();
        assertThat(rig.send(guest.address(), Rig.packetFor(0, 2))).isEmpty();

        assertThat(rig.relay.count(Count.FORWARDED_PACKETS)).isOne();
        assertThat(rig.relay.count(Count.FORWARDED_BYTES)).isEqualTo(most);
        assertThat(rig.relay.count(Count.MALFORMED_PACKETS)).isEqualTo(2);
    }

    @Test
    void noSeatNumberLeadsOutOfTheRoom() {
        Client stranger = rig.seat(rig.host(2));

        for (int seat = 1; seat < 256; seat++) {
            assertThat(rig.send(stranger.address(), Rig.packetFor(seat, 20))).isEmpty();
        }
        assertThat(rig.reaches(stranger, 0, host)).isFalse();
        assertThat(rig.relay.count(Count.UNSEATED_PACKETS)).isEqualTo(255);
    }

    @Test
    void eachSeatHasItsOwnPacketsASecondAndSavesUpNoMore() {
        assertThat(forwardedOf(150, 10, host, 1)).isEqualTo(100);
        assertThat(rig.relay.count(Count.LIMITED_PACKETS)).isEqualTo(50);
        assertThat(forwardedOf(150, 10, guest, 0)).isEqualTo(100);

        rig.pass(Duration.ofMillis(250));
        assertThat(forwardedOf(150, 10, host, 1)).isEqualTo(25);
        rig.pass(Duration.ofSeconds(30));
        assertThat(forwardedOf(150, 10, host, 1)).isEqualTo(100);
    }

    @Test
    void bytesAreLimitedToo() {
        assertThat(forwardedOf(50, 1000, host, 1)).isEqualTo(10);
        rig.pass(Duration.ofMillis(500));
        assertThat(forwardedOf(50, 1000, host, 1)).isEqualTo(5);
    }

    @Test
    void askingAgainOrMovingRenewsNoAllowance() {
        forwardedOf(100, 10, host, 1);

        assertThat(forwardedOf(1, 10, rig.seat(host), 1)).isZero();
        assertThat(forwardedOf(1, 10, rig.seat(host.at(Rig.ipv4(9, 9))), 1)).isZero();
    }

    @Test
    void forwardingAllocatesNothing() {
        int packets = 20_000;
        var busy = new Rig(RelayLimits.DEFAULT.withRate(packets, Integer.MAX_VALUE));
        busy.seat(host);
        busy.seat(guest.at(Rig.ipv6(1, 1, 1)));
        InetSocketAddress from = Rig.ipv6(1, 1, 1);
        ByteBuffer packet = ByteBuffer.wrap(Rig.packetFor(0, 20));
        BiConsumer<ByteBuffer, InetSocketAddress> nowhere = (bytes, to) -> {};

        long before = Allocation.bytes();
        for (int i = 0; i < packets; i++) {
            busy.relay.receive(packet.put(1, (byte) 0), from, nowhere);
        }
        long bytesAPacket = (Allocation.bytes() - before) / packets;

        assertThat(busy.relay.count(Count.FORWARDED_PACKETS)).isEqualTo(packets);
        assertThat(bytesAPacket).isZero();
    }

    @Test
    void aLimitOutOfRangeIsNamed() {
        RelayLimits limits = RelayLimits.DEFAULT;

        assertThatThrownBy(() -> limits.withRooms(0))
                .isInstanceOf(ProblemException.class)
                .hasMessage("the limit of rooms must be at least 1, not 0");
        assertThatThrownBy(() -> limits.withRoomsPerAddress(-1)).hasMessageContaining("one address");
        assertThatThrownBy(() -> limits.withRate(0, 1)).hasMessageContaining("packets a second");
        assertThatThrownBy(() -> limits.withRate(1, 0)).hasMessageContaining("bytes a second");
        assertThatThrownBy(() -> limits.withIdle(Duration.ofMillis(999))).hasMessageContaining("idle");
        assertThatThrownBy(() -> limits.withIdle(Duration.ofDays(1))).hasMessageContaining("idle");
    }
}
