package dev.kumite.net.relay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.net.relay.Relay.Count;
import dev.kumite.net.relay.Rig.Client;
import java.lang.management.ManagementFactory;
import java.net.InetSocketAddress;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HostileTrafficTest {
    private final Rig rig = new Rig(RelayLimits.DEFAULT);

    private static long liveBytes() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void strangersBreakNoRuleAndTouchNoMatch(long seed) {
        var random = new SplittableRandom(seed);
        var siege = new Siege();

        for (int step = 0; step < 20_000; step++) {
            siege.step(random::nextInt);
        }

        siege.end();
        assertThat(Count.values()).allMatch(count -> siege.rig.relay.count(count) > 0, "happened");
    }

    @Test
    void aPlayersPacketsCutShortOrReplayedFromElsewhereChangeNothing() {
        Client host = rig.seat(rig.host(1));
        Client guest = rig.seat(rig.guest(1));
        InetSocketAddress elsewhere = Rig.ipv4(99, 5000);

        for (byte[] packet : List.of(host.request(rig.cookieOf(host)), host.farewell())) {
            for (int length = 0; length < packet.length; length++) {
                assertThat(rig.send(host.address(), Arrays.copyOf(packet, length)))
                        .isEmpty();
            }
            rig.send(elsewhere, packet);
        }

        assertThat(rig.send(elsewhere, Rig.packetFor(1, 20)))
                .allMatch(sent -> sent.to().equals(elsewhere));
        assertThat(rig.relay.seats()).isEqualTo(2);
        assertThat(rig.reaches(guest, 0, host)).isTrue();
    }

    @Test
    void neitherGarbageNorVisitorsLeaveMemoryBehind() {
        int addresses = 100_000;
        var random = new SplittableRandom(1);
        long before = liveBytes();

        for (int i = 0; i < addresses; i++) {
            Client visitor = rig.host(i);
            byte[] garbage = new byte[random.nextInt(60)];
            random.nextBytes(garbage);
            rig.send(visitor.address(), garbage);
            rig.send(visitor.address(), Rig.packetFor(0, 20));
            rig.leave(rig.seat(visitor));
        }

        // The smallest entry of a map is 32 bytes.
        assertThat((liveBytes() - before) / addresses).isLessThan(16);
        assertThat(rig.relay.count(Count.RECEIVED_PACKETS)).isEqualTo(5L * addresses);
    }
}
