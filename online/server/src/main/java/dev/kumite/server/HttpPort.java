package dev.kumite.server;

import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoop;
import io.netty.handler.codec.http.HttpDecoderConfig;
import io.netty.handler.codec.http.HttpServerCodec;
import io.netty.util.concurrent.Future;
import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Accepts HTTP connections, and bounds their number, their time and the size of their requests. */
@SuppressWarnings("FutureReturnValueIgnored") // Nothing is left to do about a connection that fails to close.
final class HttpPort extends ChannelInitializer<Channel> {
    static final int MAX_CONNECTIONS = 64;
    static final int CONNECTION_SECONDS = 5;
    static final int MAX_LINE_BYTES = 1024;
    static final int MAX_HEADER_BYTES = 8192;

    private final Supplier<Future<Metrics>> metrics;
    private final EventLoop loop;
    private final Queue<Channel> connections = new ArrayDeque<>();

    HttpPort(Supplier<Future<Metrics>> metrics, EventLoop loop) {
        this.metrics = metrics;
        this.loop = loop;
    }

    ChannelFuture bind(InetSocketAddress address) {
        return Server.acceptor(loop, address).childHandler(this).bind(address);
    }

    @Override
    protected void initChannel(Channel connection) {
        // The oldest makes way, so that idle connections cannot keep a health check out.
        if (connections.size() == MAX_CONNECTIONS) {
            connections.remove().close();
        }
        connections.add(connection);
        Future<?> deadline = loop.schedule(() -> connection.close(), CONNECTION_SECONDS, TimeUnit.SECONDS);
        connection.closeFuture().addListener(closed -> {
            deadline.cancel(false);
            connections.remove(connection);
        });
        var sizes =
                new HttpDecoderConfig().setMaxInitialLineLength(MAX_LINE_BYTES).setMaxHeaderSize(MAX_HEADER_BYTES);
        connection.pipeline().addLast(new HttpServerCodec(sizes), new HttpExchange(metrics));
    }
}
