package dev.kumite.net.sim;

import static dev.kumite.net.sim.Rooms.assertAllFinish;
import static dev.kumite.net.sim.Rooms.runToTick;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.net.Notice;
import dev.kumite.net.Room;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

class HostileTrafficTest {
    private static final int TICKS = 900;

    private static Cluster match() {
        return Rooms.of(2, TICKS, Rooms.roundTrip(60));
    }

    private static List<byte[]> trafficOf(Cluster cluster) {
        var packets = new ArrayList<byte[]>();
        cluster.network.setFilter(packet -> packets.add(packet.bytes()));
        return packets;
    }

    private static byte[] spoiled(byte[] packet, RandomGenerator random) {
        byte[] bytes = packet.clone();
        switch (random.nextInt(4)) {
            case 0 -> bytes = Arrays.copyOf(packet, random.nextInt(packet.length));
            case 1 -> bytes[random.nextInt(bytes.length)] ^= (byte) (1 << random.nextInt(Byte.SIZE));
            case 2 -> bytes = Arrays.copyOf(packet, packet.length + random.nextInt(1, 1400));
            default -> {
                bytes = new byte[random.nextInt(2, 80)];
                random.nextBytes(bytes);
            }
        }
        return bytes;
    }

    @Test
    void spoiledReplayedAndWronglyKeyedPacketsChangeNoMatch() {
        Cluster calm = match();
        assertAllFinish(calm);
        var foreign = new Cluster(2, TICKS);
        foreign.host(2, Nat.NONE);
        foreign.guest(Nat.NONE);
        List<byte[]> wronglyKeyed = trafficOf(foreign);
        assertAllFinish(foreign);

        Cluster cluster = match();
        List<byte[]> overheard = trafficOf(cluster);
        Machine host = cluster.machines.get(0);
        runToTick(cluster, host, 30);
        SimulatedNode stranger = cluster.network.addNode(Nat.NONE);
        var random = new SplittableRandom(1);
        List<byte[]> old = List.copyOf(overheard.subList(0, overheard.size() - 20));
        int sent = 0;
        for (int tick = 31; tick < TICKS - 30; tick++) {
            runToTick(cluster, host, tick);
            for (int i = 0; i < 30; i++, sent++) {
                byte[] packet = switch (i % 3) {
                    case 0 -> spoiled(old.get(random.nextInt(old.size())), random);
                    case 1 -> old.get(random.nextInt(old.size()));
                    default -> wronglyKeyed.get(random.nextInt(wronglyKeyed.size()));
                };
                stranger.send(
                        ByteBuffer.wrap(packet),
                        cluster.machines.get(random.nextInt(2)).node.address());
            }
        }

        assertAllFinish(cluster);
        assertThat(host.match().agreesWith(calm.machines.get(0).match())).isTrue();
        assertThat(host.notices).hasSize(1);
        assertThat(cluster.machines.stream()
                        .mapToLong(machine -> machine.room().rejectedPackets())
                        .sum())
                .isEqualTo(sent);
    }

    @Test
    void aWholeVisitPlayedBackLetsNobodyIn() {
        Cluster cluster = match();
        List<byte[]> overheard = trafficOf(cluster);
        Machine host = cluster.machines.get(0);
        runToTick(cluster, host, 30);
        cluster.machines.get(1).room().leave();
        Rooms.runFor(cluster, Duration.ofSeconds(3));
        SimulatedNode stranger = cluster.network.addNode(Nat.NONE);

        for (byte[] packet : List.copyOf(overheard)) {
            stranger.send(ByteBuffer.wrap(packet), host.node.address());
            Rooms.runFor(cluster, Duration.ofMillis(20));
        }

        assertThat(Rooms.kinds(host)).containsExactly(Notice.Kind.JOINED, Notice.Kind.LEFT);
        assertThat(stranger.receive(ByteBuffer.allocate(100))).isNull();
    }

    @Test
    void aFloodOfCallsGrowsNoMemoryAndIsAnsweredWithFewerBytes() {
        Cluster cluster = Rooms.of(2, 0, Conditions.PERFECT);
        List<byte[]> overheard = trafficOf(cluster);
        Rooms.runFor(cluster, Duration.ofSeconds(1));
        cluster.network.setFilter(packet -> true);
        Machine host = cluster.machines.get(0);
        SimulatedNode stranger = cluster.network.addNode(Nat.NONE);
        var random = new SplittableRandom(1);
        long answered = host.node.bytesSent();
        long[] held = new long[2];

        for (int half = 0; half < held.length; half++) {
            for (int i = 0; i < 100_000; i++) {
                stranger.send(ByteBuffer.wrap(spoiled(overheard.get(i % 8), random)), host.node.address());
                if (i % 500 == 0) {
                    Rooms.runFor(cluster, Duration.ofMillis(17));
                }
            }
            held[half] = heldBytes();
        }

        assertThat(held[1] - held[0]).as("growth over 100,000 packets").isLessThan(400_000);
        assertThat(host.node.bytesSent() - answered).isLessThan(stranger.bytesSent());
        assertThat(host.room().rejectedPackets()).isGreaterThan(199_000);
        assertThat(host.room().stage()).isEqualTo(Room.Stage.READY);
    }

    private static long heldBytes() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
