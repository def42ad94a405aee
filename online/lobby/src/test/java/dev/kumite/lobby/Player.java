package dev.kumite.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.net.sim.Nat;
import dev.kumite.net.sim.SimulatedNode;
import dev.kumite.net.transport.Transport;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** One machine in a {@link Hall}: its client, its own character and its puppets. */
final class Player implements Transport {
    final SimulatedNode node;
    final LobbyClient client;
    final ActorState self;
    final Walker walker = new Walker();
    final Puppets<Figure> puppets;
    final List<PrivateMessage> messages = new ArrayList<>();
    final List<byte[]> sent = new ArrayList<>();
    boolean drawing = true;
    boolean deaf;
    int made;
    long bytesReceived;

    Player(Hall hall, String name, ActorKind kind) {
        node = hall.network.addNode(Nat.NONE);
        client = new LobbyClient(this, hall.node.address(), node::nanos, hall.random.split(), kind, name);
        self = client.self();
        puppets = new Puppets<>(client, Figure.KIND, () -> {
            made++;
            return new Figure();
        });
    }

    void frame() {
        walker.step(self, Hall.FRAME);
        client.publish();
        client.poll();
        for (PrivateMessage next = client.nextMessage(); next != null; next = client.nextMessage()) {
            messages.add(next);
        }
        if (drawing) {
            draw();
        }
    }

    void draw() {
        puppets.update();
        for (int index = 0; index < puppets.size(); index++) {
            puppets.get(index).animate(Hall.FRAME);
        }
    }

    Figure sees(String name) {
        return puppets.get(names().indexOf(name));
    }

    List<String> names() {
        return IntStream.range(0, puppets.size())
                .mapToObj(index -> puppets.identity(index).name())
                .toList();
    }

    void act(String name) {
        assertThat(client.act(Action.named(name))).isTrue();
    }

    @Override
    public void send(ByteBuffer packet, InetSocketAddress to) {
        byte[] bytes = Rogue.bytesOf(packet);
        assertThat(bytes.length).isLessThanOrEqualTo(MAX_PACKET_BYTES);
        sent.add(bytes);
        node.send(packet, to);
    }

    @Override
    public InetSocketAddress receive(ByteBuffer into) {
        InetSocketAddress from = deaf ? null : node.receive(into);
        bytesReceived += from == null ? 0 : into.position();
        return from;
    }

    @Override
    public void close() {}
}
