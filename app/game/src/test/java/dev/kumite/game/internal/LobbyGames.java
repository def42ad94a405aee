package dev.kumite.game.internal;

import com.badlogic.gdx.Input.Keys;
import dev.kumite.game.internal.hall.Challenges;
import dev.kumite.game.internal.hall.Figure;
import dev.kumite.lobby.LobbyLimits;
import dev.kumite.lobby.LobbyServer;
import dev.kumite.net.relay.Relay;
import dev.kumite.net.relay.RelayLimits;
import dev.kumite.net.sim.Conditions;
import dev.kumite.net.sim.Nat;
import dev.kumite.net.sim.SimulatedNode;
import dev.kumite.net.transport.Transport;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.joml.Vector3fc;
import org.junit.jupiter.api.BeforeEach;

/** Games with no window in the hall of a simulated server, over a network that is slow, uneven and lossy. */
abstract class LobbyGames extends OnlineGames {

    final SimulatedNode server = network.addNode(Nat.NONE);
    final Relay relay = new Relay(RelayLimits.DEFAULT, network::nanos, new SplittableRandom(1));
    LobbyServer hall;

    private final ByteBuffer packet = ByteBuffer.allocate(Transport.MAX_PACKET_BYTES + 1);

    @BeforeEach
    void startServer() {
        network.setConditions(
                Conditions.PERFECT.withRoundTrip(60).withJitter(10).withLoss(0.05));
        limit(LobbyLimits.DEFAULT);
        chores.add(this::serve);
    }

    void limit(LobbyLimits limits) {
        hall = new LobbyServer(limits, network::nanos, new SplittableRandom(2));
    }

    private void serve() {
        for (InetSocketAddress from = server.receive(packet.clear());
                from != null;
                from = server.receive(packet.clear())) {
            if (LobbyServer.handles(packet.flip())) {
                hall.receive(packet, from, server::send);
            } else {
                relay.receive(packet, from, server::send);
            }
        }
        hall.tick(server::send);
    }

    @Override
    SimulatedNode socketOf(Machine machine) {
        return network.addNode(Nat.NONE);
    }

    Lobby lobby() {
        return Lobby.at(Address.typed(server.address())).mode("short");
    }

    Machine knock(String name, Lobby lobby) {
        Machine machine = new Machine(name).startWith(launch -> launch.lobby(lobby));
        playUntil(() -> !(machine.shell.screen() instanceof HallDoor));
        return machine;
    }

    Machine arrive(String name, String fighter) {
        Machine machine = knock(name, lobby().fighter(fighter));
        playUntil(() -> stay(machine).wasAdmitted());
        return machine;
    }

    static Sojourn stay(Machine machine) {
        return machine.shell.online.sojourn();
    }

    static Challenges.State state(Machine machine) {
        return stay(machine).self.challenges.state();
    }

    static String news(Machine machine) {
        return stay(machine).screen.picture.news();
    }

    static boolean isInHall(Machine machine) {
        return machine.shell.screen() instanceof HallScreen;
    }

    /** Returns somebody as a machine sees them, or null. */
    static Figure seen(Machine by, String name) {
        var others = stay(by).self.others;
        return IntStream.range(0, others.size())
                .mapToObj(others::get)
                .filter(other -> other.name().equals(name))
                .findFirst()
                .orElse(null);
    }

    /** Walks by the keys until somebody is the one who would be challenged. */
    void walkUpTo(Machine walker, String name) {
        playUntil(() -> seen(walker, name) != null);
        playUntil(() -> {
            Vector3fc goal = seen(walker, name).feet();
            boolean there = stay(walker).screen.target() == seen(walker, name);
            Vector3fc place = stay(walker).self.walker.place();
            push(walker, there ? 0 : goal.x() - place.x(), Keys.A, Keys.D);
            push(walker, there ? 0 : goal.z() - place.z(), Keys.W, Keys.S);
            return there && stay(walker).self.walker.velocity().length() == 0;
        });
    }

    private static void push(Machine walker, float distance, int less, int more) {
        walker.release(less);
        walker.release(more);
        if (Math.abs(distance) > 0.1f) {
            walker.hold(distance < 0 ? less : more);
        }
    }
}
