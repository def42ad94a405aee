package dev.kumite.server;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.lobby.ActorKind;
import dev.kumite.lobby.Guest;
import dev.kumite.lobby.LobbyServer;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.socket.nio.NioChannelOption;
import io.netty.util.concurrent.Future;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import jdk.net.ExtendedSocketOptions;
import org.jspecify.annotations.Nullable;

/** Accepts scripts' connections, and bounds their number. All but {@link #bind} must run on the lobby's thread. */
@SuppressWarnings("FutureReturnValueIgnored") // Timers end with the loop.
final class GatewayPort extends ChannelInitializer<Channel> {
    static final int MAX_WAITING = 64;
    static final int WAITING_SECONDS = 60;

    /** How many connections an address may have beyond its actors. */
    static final int SPARE_CONNECTIONS = 16;

    private static final int SOCKET_BUFFER_BYTES = 64 * 1024;
    private static final int PROBE_SECONDS = 10;
    private static final int IPV6_NETWORK_BYTES = 8;

    long receivedLines;
    long refusedLines;
    long cutOffScripts;
    private final LobbyServer lobby;
    private final int maxScripts;
    private final long maxPerAddress;
    private final EventLoop loop;
    private final Set<ScriptConnection> waiting = new LinkedHashSet<>();
    private final Set<ScriptConnection> admitted = new LinkedHashSet<>();
    private final Map<ByteBuffer, Integer> connectionsByNetwork = new HashMap<>();

    GatewayPort(LobbyServer lobby, ServerSettings settings, EventLoop loop) {
        this.lobby = lobby;
        maxScripts = settings.scripts;
        maxPerAddress = (long) settings.lobbyLimits.actorsPerAddress() + SPARE_CONNECTIONS;
        this.loop = loop;
    }

    ChannelFuture bind(InetSocketAddress address) {
        return Server.acceptor(loop, address)
                .childOption(ChannelOption.TCP_NODELAY, true)
                .childOption(ChannelOption.SO_SNDBUF, SOCKET_BUFFER_BYTES)
                .childOption(ChannelOption.SO_KEEPALIVE, true)
                .childHandler(this)
                .bind(address);
    }

    void beforeTick() {
        List.copyOf(admitted).forEach(ScriptConnection::beforeTick);
    }

    void afterTick() {
        List.copyOf(admitted).forEach(ScriptConnection::afterTick);
    }

    Guest admit(ScriptConnection connection, String name, @Nullable ActorKind kind, Guest.Listener listener) {
        if (admitted.size() >= maxScripts) {
            throw new ProblemException("the gateway is full: it takes " + maxScripts + " scripts");
        }
        Guest guest = lobby.admit(connection.address, name, kind, listener);
        waiting.remove(connection);
        admitted.add(connection);
        return guest;
    }

    void release(ScriptConnection connection) {
        waiting.remove(connection);
        admitted.remove(connection);
    }

    List<Metrics.Sample> samples() {
        return List.of(
                new Metrics.Sample("gateway_scripts", admitted.size(), "Scripts that are in the lobby."),
                new Metrics.Sample("gateway_received_lines_total", receivedLines, "Lines that scripts sent."),
                new Metrics.Sample("gateway_refused_lines_total", refusedLines, "Lines answered with an error."),
                new Metrics.Sample(
                        "gateway_cut_off_scripts_total", cutOffScripts, "Scripts that flooded or did not read."));
    }

    @Override
    protected void initChannel(Channel channel) {
        // A silent script keeps its place, so only probes (which not every system has) find that it has gone.
        channel.config().setOption(NioChannelOption.of(ExtendedSocketOptions.TCP_KEEPIDLE), PROBE_SECONDS);
        channel.config().setOption(NioChannelOption.of(ExtendedSocketOptions.TCP_KEEPINTERVAL), PROBE_SECONDS);
        var connection =
                new ScriptConnection(this, channel, ((InetSocketAddress) channel.remoteAddress()).getAddress());
        ByteBuffer network = networkOf(connection.address);
        if (connectionsByNetwork.getOrDefault(network, 0) >= maxPerAddress) {
            connection.turnAway("too many connections from this address");
            return;
        }
        // The oldest makes way, so that idle connections cannot keep a script out.
        if (waiting.size() == MAX_WAITING) {
            waiting.iterator().next().turnAway("too many connections have sent no message");
        }
        waiting.add(connection);
        connectionsByNetwork.merge(network, 1, Integer::sum);
        Future<?> deadline = loop.schedule(() -> endIfWaiting(connection), WAITING_SECONDS, TimeUnit.SECONDS);
        channel.closeFuture().addListener(closed -> {
            deadline.cancel(false);
            release(connection);
            // It counts against its address until its allowance is whole, so connecting again buys a flood nothing.
            loop.schedule(
                    () -> connectionsByNetwork.computeIfPresent(network, (key, count) -> count == 1 ? null : count - 1),
                    connection.allowance.nanosOwed(System.nanoTime()),
                    TimeUnit.NANOSECONDS);
        });
        connection.open();
    }

    private void endIfWaiting(ScriptConnection connection) {
        if (waiting.contains(connection)) {
            connection.end("no message came in " + WAITING_SECONDS + " seconds; end each with a newline");
        }
    }

    private static ByteBuffer networkOf(InetAddress address) {
        byte[] bytes = address.getAddress();
        return ByteBuffer.wrap(bytes, 0, Math.min(bytes.length, IPV6_NETWORK_BYTES));
    }
}
