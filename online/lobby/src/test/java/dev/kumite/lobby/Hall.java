package dev.kumite.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.net.sim.Conditions;
import dev.kumite.net.sim.Nat;
import dev.kumite.net.sim.SimulatedNetwork;
import dev.kumite.net.sim.SimulatedNode;
import dev.kumite.net.transport.Transport;
import java.net.InetAddress;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/** A server and players on a simulated network, at sixty frames a second. */
final class Hall {
    static final long FRAME_NANOS = 16_666_667;
    static final float FRAME = FRAME_NANOS / 1e9f;
    static final Conditions ROUGH = Conditions.PERFECT
            .withRoundTrip(100)
            .withJitter(30)
            .withLoss(0.1)
            .withDuplication(0.02)
            .withReordering(0.02);

    final SimulatedNetwork network;
    final SimulatedNode node;
    final LobbyServer server;
    final SplittableRandom random;
    final List<Player> players = new ArrayList<>();
    Runnable eachFrame = () -> {};

    private final ByteBuffer packet = ByteBuffer.allocate(Transport.MAX_PACKET_BYTES + 1);

    Hall(long seed, Conditions conditions) {
        this(seed, conditions, LobbyLimits.DEFAULT);
    }

    Hall(long seed, Conditions conditions, LobbyLimits limits) {
        network = new SimulatedNetwork(seed);
        network.setConditions(conditions);
        random = new SplittableRandom(seed);
        node = network.addNode(Nat.NONE);
        server = new LobbyServer(limits, node::nanos, random.split());
    }

    /** Adds a player, who has yet to send anything. */
    Player add(String name, ActorKind kind) {
        var player = new Player(this, name, kind);
        players.add(player);
        return player;
    }

    /** Adds a player, and waits until everyone sees everyone. */
    Player join(String name) {
        Player player = add(name, Figure.KIND);
        run(3);
        assertThat(player.client.isJoined()).isTrue();
        return player;
    }

    Guest admit(String name, ActorKind kind, Guest.Listener listener) {
        return server.admit(InetAddress.getLoopbackAddress(), name, kind, listener);
    }

    void run(double seconds) {
        for (long frames = Math.round(seconds / FRAME); frames > 0; frames--) {
            network.advance(FRAME_NANOS);
            for (var from = node.receive(packet.clear()); from != null; from = node.receive(packet.clear())) {
                server.receive(packet.flip(), from, node::send);
            }
            server.tick(node::send);
            players.forEach(Player::frame);
            eachFrame.run();
        }
    }
}
