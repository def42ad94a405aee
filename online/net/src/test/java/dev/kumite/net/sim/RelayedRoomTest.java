package dev.kumite.net.sim;

import static dev.kumite.net.sim.Rooms.assertAllFinish;
import static dev.kumite.net.sim.Rooms.runToTick;
import static dev.kumite.net.sim.Rooms.runUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.net.Invite;
import dev.kumite.net.NetSettings;
import dev.kumite.net.Notice;
import dev.kumite.net.Room;
import dev.kumite.net.relay.Relay;
import dev.kumite.net.relay.RelayLimits;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RelayedRoomTest {
    private final Cluster cluster = new Cluster(1, 900);
    private final SimulatedNode server = cluster.network.addNode(Nat.NONE);
    private final Relay relay = cluster.network.startRelay(server, RelayLimits.DEFAULT.withRooms(1));

    private Machine meet(Invite.Path path, Nat hosts, Nat guests) {
        cluster.network.setConditions(Rooms.roundTrip(40));
        cluster.useRelay(path, server);
        Machine host = cluster.host(2, hosts);
        cluster.guest(guests);
        return host;
    }

    private String refusalOf(Room room) {
        runUntil(cluster, () -> {
            room.poll();
            return room.stage() == Room.Stage.CLOSED;
        });
        return room.problem().orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({
        "RESTRICTED, RESTRICTED, false",
        "NONE, SYMMETRIC, false",
        "RESTRICTED, SYMMETRIC, true",
        "SYMMETRIC, SYMMETRIC, true"
    })
    void playersGoDirectIfTheirRoutersLetThem(Nat hosts, Nat guests, boolean relayed) {
        Machine host = meet(Invite.Path.RELAY, hosts, guests);
        runToTick(cluster, host, 200);
        long forwarded = relay.count(Relay.Count.FORWARDED_PACKETS);

        assertAllFinish(cluster);
        assertThat(host.room().members().get(1).isRelayed()).isEqualTo(relayed);
        assertThat(relay.count(Relay.Count.FORWARDED_PACKETS) > forwarded).isEqualTo(relayed);
    }

    @Test
    void aDirectPathThatDiesInOneDirectionFallsBackOnTheRelay() {
        Machine host = meet(Invite.Path.RELAY, Nat.RESTRICTED, Nat.RESTRICTED);
        runToTick(cluster, host, 200);
        cluster.network.setConditions(host.node, cluster.machines.get(1).node, Conditions.PERFECT.withLoss(1));

        assertAllFinish(cluster);
        assertThat(host.room().members().get(1).isRelayed()).isTrue();
        assertThat(host.session().statistics().stalledTicks()).isLessThan(60);
    }

    @ParameterizedTest
    @CsvSource({"RELAY_ONLY, false", "RELAY, true"})
    void aRelayOnlyCodeShowsNobodyAnothersAddress(Invite.Path path, boolean shown) {
        cluster.useRelay(path, server);
        List<Machine> machines = List.of(cluster.host(3, Nat.NONE), cluster.guest(Nat.NONE), cluster.guest(Nat.NONE));
        var leaked = new AtomicBoolean();
        cluster.network.setFilter(packet -> {
            String bits = bitsOf(packet.bytes());
            machines.stream()
                    .map(machine -> machine.node.address())
                    .filter(address ->
                            !address.equals(packet.to()) && !packet.to().equals(server.address()))
                    .filter(address -> address.equals(packet.from())
                            || bits.contains(bitsOf(address.getAddress().getAddress())))
                    .forEach(address -> leaked.set(true));
            return true;
        });

        assertAllFinish(cluster);
        assertThat(leaked.get()).isEqualTo(shown);
    }

    private static String bitsOf(byte[] bytes) {
        var bits = new StringBuilder();
        for (byte b : bytes) {
            bits.append(Integer.toBinaryString(0x100 | Byte.toUnsignedInt(b)), 1, 9);
        }
        return bits.toString();
    }

    @Test
    void aMatchOutlivesARestartOfTheRelayAndNewPortsAtBothEnds() {
        Machine host = meet(Invite.Path.RELAY_ONLY, Nat.SYMMETRIC, Nat.SYMMETRIC);
        cluster.spectator(Nat.SYMMETRIC);
        runToTick(cluster, host, 200);
        cluster.network.startRelay(server, RelayLimits.DEFAULT);
        runToTick(cluster, host, 400);
        cluster.machines.forEach(machine -> machine.node.changePort());

        assertAllFinish(cluster);
    }

    @Test
    void aRoomThatIsFirstPolledLateStillConnects() {
        Machine host = meet(Invite.Path.RELAY, Nat.NONE, Nat.NONE);
        cluster.machines.forEach(Machine::room);
        cluster.network.advance(Duration.ofSeconds(20).toNanos());

        assertAllFinish(cluster);
        assertThat(Rooms.kinds(host)).containsExactly(Notice.Kind.JOINED);
    }

    @Test
    void seatsAreGivenUpOnLeaving() {
        meet(Invite.Path.RELAY, Nat.NONE, Nat.NONE);
        assertAllFinish(cluster);
        assertThat(relay.seats()).isEqualTo(2);

        cluster.machines.get(0).room().leave();
        Rooms.runFor(cluster, Duration.ofSeconds(3));

        assertThat(relay.rooms()).isZero();
    }

    @Test
    void aFullRelayAWrongCodeAndNoRelayAreOneLineEach() {
        runToTick(cluster, meet(Invite.Path.RELAY, Nat.NONE, Nat.NONE), 1);
        SimulatedNode node = cluster.network.addNode(Nat.NONE);
        NetSettings settings = new NetSettings("simulation", 1).clock(node::nanos);
        Invite another = Invite.create(Invite.Path.RELAY, server.address());

        assertThat(refusalOf(Room.host(another, node, settings))).startsWith("the relay is full");
        assertThat(refusalOf(Room.join(another, node, settings))).startsWith("the relay has no room for this code");
        server.setOffline(true);
        assertThat(refusalOf(Room.join(another, node, settings))).isEqualTo("no relay answers at 192.0.2.1 port 40000");
    }
}
