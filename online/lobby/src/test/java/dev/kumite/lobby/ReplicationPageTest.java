package dev.kumite.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.anim.graph.Descriptor;
import dev.kumite.anim.graph.Parameters;
import dev.kumite.anim.graph.Signals;
import dev.kumite.anim.moveset.BakedMoveSet;
import dev.kumite.anim.moveset.BipedGait;
import dev.kumite.anim.moveset.MoveSetPlayer;
import dev.kumite.net.sim.Nat;
import dev.kumite.net.sim.SimulatedNetwork;
import dev.kumite.net.sim.SimulatedNode;
import dev.kumite.net.transport.Transport;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.function.LongSupplier;
import java.util.regex.Pattern;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Runs the Java of docs/replication.md. */
class ReplicationPageTest {
    static final Descriptor VARIABLES = Descriptor.EMPTY.with("speed", 0).with("turnRate", 0);
    static final ActorKind VILLAGER = new ActorKind("villager", VARIABLES);

    private static final BakedMoveSet MOVES = Clips.GAITS;

    private final SimulatedNetwork network = new SimulatedNetwork(1);
    private final SimulatedNode socket = network.addNode(Nat.NONE);
    private final InetSocketAddress address = socket.address();
    private final LongSupplier clock = network::nanos;
    private final ByteBuffer packet = ByteBuffer.allocate(Transport.MAX_PACKET_BYTES);

    static final class Villager implements Puppet {
        final Parameters parameters = VARIABLES.newParameters();
        final MoveSetPlayer legs =
                MoveSetPlayer.builder(MOVES, new BipedGait(VARIABLES, 1)).build();
        final Vector3f position = new Vector3f();
        boolean sneaking;
        String emote = "";
        float emoteSeconds;

        @Override
        public void appear(Identity who) {
            emote = "";
            legs.release();
            legs.restart();
        }

        @Override
        public void place(ActorState at, boolean snap) {
            position.set(at.x(), at.y(), at.z());
            parameters.set(0, (float) Math.hypot(at.velocityX(), at.velocityZ()));
        }

        @Override
        public void flags(int first, int second) {
            sneaking = (first & ActorState.SNEAKING) != 0;
        }

        @Override
        public void variables(float[] values) {
            parameters.writeAll(values);
        }

        @Override
        public void act(Action action, float secondsAgo) {
            emote = action.name();
            emoteSeconds = secondsAgo;
        }

        @Override
        public void move(long key, double phase) {
            if (!legs.force(key, phase)) {
                legs.release();
            }
        }
    }

    @Test
    void twoGamesSeeEachOtherWalkAndWave() {
        var server = new LobbyServer(LobbyLimits.DEFAULT, clock, new SecureRandom());
        server.pin(VILLAGER);
        var one = new Game(network.addNode(Nat.NONE));
        var other = new Game(network.addNode(Nat.NONE));

        one.wave();
        for (int frame = 0; frame < 120; frame++) {
            network.advance(Hall.FRAME_NANOS);
            serve(server);
            one.frame(Hall.FRAME);
            other.frame(Hall.FRAME);
        }

        Villager seen = other.puppets.get(0);
        assertThat(seen.emote).isEqualTo("wave");
        assertThat(seen.legs.row().name()).isEqualTo("walk");
        assertThat(seen.position.z).isBetween(2.3f, 2.8f);
    }

    private void serve(LobbyServer server) {
        for (var from = socket.receive(packet.clear()); from != null; from = socket.receive(packet.clear())) {
            server.receive(packet.flip(), from, socket::send);
        }
        server.tick(socket::send);
    }

    @Test
    void thePagesSamplesAreThese() throws IOException {
        Path root = Path.of(System.getProperty("kumite.root"));
        String source =
                Files.readString(root.resolve("online/lobby/src/test/java/dev/kumite/lobby/ReplicationPageTest.java"));
        String page = Files.readString(root.resolve("docs/replication.md"));

        assertThat(Pattern.compile("(?s)```java\n(.*?)```").matcher(page).results())
                .hasSize(7)
                .allSatisfy(sample -> assertThat(source).containsIgnoringWhitespaces(sample.group(1)));
    }

    private final class Game {
        final LobbyClient client;
        final Puppets<Villager> puppets;
        final Villager me = new Villager();

        Game(Transport transport) {
            client = new LobbyClient(transport, address, clock, new SecureRandom(), VILLAGER, "Ana");
            puppets = new Puppets<>(client, VILLAGER, Villager::new);
        }

        void wave() {
            client.act(Action.named("wave"));
        }

        void frame(float seconds) {
            var velocity = new Vector3f(0, 0, 1.4f);
            me.position.fma(seconds, velocity);
            me.parameters.set(0, velocity.length());
            me.legs.advance(seconds, me.parameters, Signals.NONE);

            client.self()
                    .setPosition(me.position.x, me.position.y, me.position.z)
                    .setVelocity(velocity.x, velocity.y, velocity.z)
                    .setVariables(me.parameters)
                    .setMove(me.legs.key(), me.legs.phase());
            client.publish();
            client.poll();

            puppets.update();
            for (int i = 0; i < puppets.size(); i++) {
                Villager villager = puppets.get(i);
                villager.legs.advance(seconds, villager.parameters, Signals.NONE);
            }
        }
    }
}
