package dev.kumite.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.lobby.internal.Exchange;
import dev.kumite.net.transport.Transport;
import dev.kumite.net.transport.UdpTransport;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The network's thread and the game's, really apart, on loopback. */
class ThreadsTest {
    private static final InetSocketAddress ANY_PORT = new InetSocketAddress(InetAddress.getLoopbackAddress(), 0);
    private static final int ACTIONS = 20;

    @Test
    void anExchangeNeverGivesATornOrAnOlderValue() {
        var exchange = new Exchange<>(() -> new long[16]);
        long last = 300_000;
        var writer = CompletableFuture.runAsync(
                () -> {
                    for (long count = 1; count <= last; count++) {
                        Arrays.fill(exchange.draft(), count);
                        exchange.publish();
                    }
                },
                task -> new Thread(task).start());

        long seen = 0;
        for (boolean finished = false; !finished; ) {
            finished = writer.isDone();
            long[] value = exchange.newest();
            if (value != null) {
                assertThat(value[0]).isGreaterThanOrEqualTo(seen);
                seen = value[0];
                assertThat(value).containsOnly(seen);
            }
        }

        assertThat(seen).isEqualTo(last);
    }

    @Test
    void aGameDrawsWholeFramesWhileAnotherThreadPolls() throws InterruptedException {
        try (var port = UdpTransport.bind(ANY_PORT);
                var anasPort = UdpTransport.bind(ANY_PORT);
                var bensPort = UdpTransport.bind(ANY_PORT)) {
            var random = new SecureRandom();
            var server = new LobbyServer(LobbyLimits.DEFAULT, System::nanoTime, random);
            var ana = new LobbyClient(anasPort, port.address(), System::nanoTime, random, Figure.KIND, "ana");
            var ben = new LobbyClient(bensPort, port.address(), System::nanoTime, random, Figure.KIND, "ben");
            var stop = new AtomicBoolean();
            var network = CompletableFuture.runAsync(
                    () -> serve(server, port, List.of(ana, ben), stop), task -> new Thread(task).start());
            try {
                assertThat(play(ana, ben).actions)
                        .extracting(Action::type)
                        .isEqualTo(IntStream.range(0, ACTIONS).boxed().toList());
            } finally {
                stop.set(true);
                network.join();
            }
        }
    }

    private static Figure play(LobbyClient ana, LobbyClient ben) throws InterruptedException {
        var seen = new Figure();
        var puppets = new Puppets<>(ben, Figure.KIND, () -> seen);
        int acted = 0;
        for (int frame = 0; frame < 4000 && seen.actions.size() < ACTIONS; frame++) {
            ana.self().setFlags(frame << 8, frame << 8).setPosition(frame / 100.0, 0, frame / 100.0);
            ana.publish();
            ben.publish();
            puppets.update();
            assertThat(seen.at.flags1()).isEqualTo(seen.at.flags2());
            assertThat(seen.at.x()).isEqualTo(seen.at.z());
            if (puppets.size() > 0 && acted < ACTIONS && frame % 4 == 0) {
                ana.act(Action.named("punch").withType(acted++));
            }
            Thread.sleep(5);
        }
        return seen;
    }

    private static void serve(LobbyServer server, Transport port, List<LobbyClient> clients, AtomicBoolean stop) {
        ByteBuffer packet = ByteBuffer.allocate(Transport.MAX_PACKET_BYTES);
        while (!stop.get()) {
            for (var from = port.receive(packet.clear()); from != null; from = port.receive(packet.clear())) {
                server.receive(packet.flip(), from, port::send);
            }
            server.tick(port::send);
            clients.forEach(LobbyClient::poll);
            LockSupport.parkNanos(1_000_000);
        }
    }
}
