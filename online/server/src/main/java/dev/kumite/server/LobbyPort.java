package dev.kumite.server;

import dev.kumite.lobby.LobbyLimits;
import dev.kumite.lobby.LobbyServer;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.EventLoop;
import io.netty.channel.socket.DatagramPacket;
import io.netty.util.concurrent.Future;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;

/**
 * A lobby that shares the relay's socket but has a thread of its own, so that a crowd never holds up a match. Its methods
 * may be called from any thread.
 */
@SuppressWarnings("FutureReturnValueIgnored") // The timer ends with the loop.
final class LobbyPort {
    private static final int MAX_WAITING_PACKETS = 4096;

    /** This much of the socket's queue is left to the relay, however much the lobby has to send. */
    private static final int RELAY_BYTES = 256 * 1024;

    private record Arrival(ByteBuffer packet, InetSocketAddress from) {}

    final GatewayPort gateway;
    private final LobbyServer lobby;
    private final LobbyLimits limits;
    private final EventLoop loop;
    private final BlockingQueue<Arrival> arrivals = new ArrayBlockingQueue<>(MAX_WAITING_PACKETS);
    private final AtomicBoolean woken = new AtomicBoolean();
    private final AtomicLong droppedPackets = new AtomicLong();
    private final ChannelFutureListener countIfUnsent = write -> droppedPackets.addAndGet(write.isSuccess() ? 0 : 1);

    LobbyPort(ServerSettings settings, EventLoop loop) {
        limits = settings.lobbyLimits;
        lobby = new LobbyServer(limits, System::nanoTime, new SecureRandom());
        settings.pinned.forEach(lobby::pin);
        gateway = new GatewayPort(lobby, settings, loop);
        this.loop = loop;
    }

    void start(Channel udp) {
        Runnable tick = () -> {
            gateway.beforeTick();
            lobby.tick((packet, to) -> send(udp, packet, to));
            gateway.afterTick();
        };
        // The lobby keeps its own time. Asking it often keeps its ticks even.
        loop.scheduleWithFixedDelay(tick, 0, LobbyServer.TICK_MILLIS / 5, TimeUnit.MILLISECONDS);
    }

    /** Takes a copy of a packet. */
    void offer(Channel udp, ByteBuffer packet, InetSocketAddress from) {
        ByteBuffer copy = ByteBuffer.allocate(packet.remaining()).put(packet).flip();
        if (!arrivals.offer(new Arrival(copy, from))) {
            droppedPackets.incrementAndGet();
        } else if (!woken.getAndSet(true)) {
            loop.execute(() -> receive(udp));
        }
    }

    void drain() {
        loop.execute(lobby::drain);
    }

    /** Tells everyone that the lobby is closing. Their packets are on the socket's thread once this is done. */
    Future<?> dismissAll(Channel udp) {
        return loop.submit(() -> lobby.close((packet, to) -> send(udp, packet, to)));
    }

    Future<List<Metrics.Sample>> read() {
        return loop.submit(() -> {
            var samples = new ArrayList<>(Metrics.ofLobby(lobby, limits, droppedPackets.get()));
            samples.addAll(gateway.samples());
            return samples;
        });
    }

    private void receive(Channel udp) {
        woken.set(false);
        // Only what is waiting now, so that a flood cannot keep the tick from its turn.
        for (int left = arrivals.size(); left > 0; left--) {
            Arrival next = arrivals.remove();
            lobby.receive(next.packet, next.from, (packet, to) -> send(udp, packet, to));
        }
    }

    private void send(Channel udp, ByteBuffer packet, InetSocketAddress to) {
        if (udp.bytesBeforeUnwritable() > RELAY_BYTES) {
            ByteBuf copy = udp.alloc().directBuffer(packet.remaining()).writeBytes(packet);
            udp.writeAndFlush(new DatagramPacket(copy, to)).addListener(countIfUnsent);
        } else {
            droppedPackets.incrementAndGet();
        }
    }
}
