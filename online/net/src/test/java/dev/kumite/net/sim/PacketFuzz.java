package dev.kumite.net.sim;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.kumite.net.Invite;
import dev.kumite.net.Room;
import dev.kumite.net.relay.RelayLimits;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** Reaches the decoders in front of the tag, as anybody can who is on the path or runs the relay. */
class PacketFuzz {
    private static final Cluster CLUSTER = new Cluster(1, 0);
    private static final SimulatedNode SERVER = CLUSTER.network.addNode(Nat.NONE);
    private static final List<byte[]> OVERHEARD = new ArrayList<>();

    static {
        CLUSTER.network.startRelay(SERVER, RelayLimits.DEFAULT);
        CLUSTER.useRelay(Invite.Path.RELAY, SERVER);
        CLUSTER.host(2, Nat.NONE);
        CLUSTER.guest(Nat.NONE);
        CLUSTER.network.setFilter(packet -> OVERHEARD.add(packet.bytes()));
        Rooms.runFor(CLUSTER, Duration.ofSeconds(2));
        CLUSTER.network.setFilter(packet -> true);
    }

    static Stream<byte[]> seeds() {
        return OVERHEARD.stream().limit(60);
    }

    @MethodSource("seeds")
    @FuzzTest
    void noPacketDisturbsARoom(byte[] packet) {
        for (Machine machine : CLUSTER.machines) {
            for (SimulatedNode sender : List.of(SERVER, CLUSTER.machines.get(0).node, CLUSTER.machines.get(1).node)) {
                sender.send(ByteBuffer.wrap(packet), machine.node.address());
            }
        }
        Rooms.runFor(CLUSTER, Duration.ofMillis(17));

        assertThat(CLUSTER.machines)
                .allMatch(machine -> machine.room().stage() == Room.Stage.READY && machine.notices.size() == 1);
    }
}
