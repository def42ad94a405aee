package dev.kumite.server;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import io.netty.bootstrap.ServerBootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFactory;
import io.netty.channel.ChannelFuture;
import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.ServerChannel;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.SocketProtocolFamily;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.net.Inet4Address;
import java.net.InetSocketAddress;
import java.nio.channels.spi.SelectorProvider;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A running relay and lobby. The relay, the lobby with its gateway, and HTTP have a thread each, so that neither a crowd nor a
 * scrape holds up a match. Thread-safe.
 */
public final class Server implements AutoCloseable {
    private static final int CLOSE_SECONDS = 5;

    private final EventLoopGroup relayThread = thread("kumite-relay");
    private final EventLoopGroup lobbyThread = thread("kumite-lobby");
    private final EventLoopGroup httpThread = thread("kumite-http");
    private final UdpPort relay;
    private final Channel udp;
    private final InetSocketAddress address;
    private final InetSocketAddress httpAddress;
    private final @Nullable InetSocketAddress gatewayAddress;

    private Server(ServerSettings settings) {
        LobbyPort lobby = settings.hasLobby ? new LobbyPort(settings, lobbyThread.next()) : null;
        relay = new UdpPort(settings.limits, lobby, relayThread.next());
        var http = new HttpPort(relay::read, httpThread.next());
        try {
            udp = open("UDP", settings.address, relay::bind);
            address = (InetSocketAddress) udp.localAddress();
            httpAddress = (InetSocketAddress)
                    open("HTTP", settings.httpAddress, http::bind).localAddress();
            gatewayAddress = lobby == null || !settings.hasGateway
                    ? null
                    : (InetSocketAddress) open("gateway", settings.gatewayAddress(), lobby.gateway::bind)
                            .localAddress();
        } catch (RuntimeException e) {
            endThreads();
            throw e;
        }
    }

    /**
     * Starts a server, which is listening when this returns.
     *
     * @throws ProblemException if a port is busy or an address is not this machine's. No port is then left open
     */
    public static Server start(ServerSettings settings) {
        return new Server(settings);
    }

    /** Returns the UDP address of its relay and lobby. */
    public InetSocketAddress address() {
        return address;
    }

    /** Returns the TCP address of its health and metrics. */
    public InetSocketAddress httpAddress() {
        return httpAddress;
    }

    /** Returns the TCP address of its JSON-lines gateway, unless that is off. */
    public Optional<InetSocketAddress> gatewayAddress() {
        return Optional.ofNullable(gatewayAddress);
    }

    /**
     * Opens no more rooms, admits nobody to the lobby, and turns unhealthy. It stops when the last room closes or the time is
     * up, and then dismisses the lobby. This does not wait, and of several calls the earliest end holds.
     */
    public void drain(Duration limit) {
        try {
            relayThread.execute(() -> relay.drain(udp, limit));
        } catch (RejectedExecutionException closed) {
            // There is nothing left to drain.
        }
    }

    /** Waits until it has drained or been closed, and returns how many rooms that cut off. Close it afterwards. */
    public int awaitStop() throws InterruptedException {
        udp.closeFuture().await();
        return relay.roomsAtStop();
    }

    /** Dismisses the lobby, stops at once, and waits until its ports are free. */
    @Override
    public void close() {
        try {
            relayThread.execute(() -> relay.stop(udp));
            udp.closeFuture().awaitUninterruptibly(CLOSE_SECONDS, TimeUnit.SECONDS);
        } catch (RejectedExecutionException closed) {
            // Another call has come first.
        }
        endThreads();
    }

    private void endThreads() {
        for (EventLoopGroup thread : List.of(httpThread, lobbyThread, relayThread)) {
            thread.shutdownGracefully(0, CLOSE_SECONDS, TimeUnit.SECONDS).awaitUninterruptibly();
        }
    }

    /** Java's default socket serves both families, and would take 0.0.0.0 to mean IPv6 as well. */
    static SocketProtocolFamily familyOf(InetSocketAddress address) {
        return address.getAddress() instanceof Inet4Address ? SocketProtocolFamily.INET : SocketProtocolFamily.INET6;
    }

    static ServerBootstrap acceptor(EventLoop loop, InetSocketAddress address) {
        ChannelFactory<ServerChannel> sockets =
                () -> new NioServerSocketChannel(SelectorProvider.provider(), familyOf(address));
        return new ServerBootstrap().group(loop).channelFactory(sockets);
    }

    private static EventLoopGroup thread(String name) {
        return new MultiThreadIoEventLoopGroup(1, new DefaultThreadFactory(name), NioIoHandler.newFactory());
    }

    private static Channel open(
            String kind, InetSocketAddress address, Function<InetSocketAddress, ChannelFuture> bind) {
        if (address.isUnresolved()) {
            throw new ProblemException("cannot find the address " + Wording.quote(address.getHostString()));
        }
        ChannelFuture bound = bind.apply(address).awaitUninterruptibly();
        if (!bound.isSuccess()) {
            throw new ProblemException("cannot open " + kind + " port " + address.getPort() + " on "
                    + Wording.plain(address.getHostString()) + ": "
                    + Objects.requireNonNullElse(bound.cause().getMessage(), "this machine has no such address"));
        }
        return bound.channel();
    }
}
