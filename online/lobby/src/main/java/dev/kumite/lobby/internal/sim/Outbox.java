package dev.kumite.lobby.internal.sim;

import dev.kumite.net.transport.Transport;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Holds a machine's packets until its turn, so that machines may run on every core and one seed still decides every fault. */
final class Outbox implements Transport {
    private record Held(ByteBuffer packet, InetSocketAddress to) {}

    private final Transport node;
    private final List<Held> held = new ArrayList<>();

    Outbox(Transport node) {
        this.node = node;
    }

    void release() {
        held.forEach(next -> node.send(next.packet, next.to));
        held.clear();
    }

    @Override
    public void send(ByteBuffer packet, InetSocketAddress to) {
        held.add(new Held(ByteBuffer.allocate(packet.remaining()).put(packet).flip(), to));
    }

    @Override
    public @Nullable InetSocketAddress receive(ByteBuffer into) {
        return node.receive(into);
    }

    @Override
    public void close() {
        node.close();
    }
}
