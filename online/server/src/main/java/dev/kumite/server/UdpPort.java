package dev.kumite.server;

import dev.kumite.lobby.LobbyServer;
import dev.kumite.net.relay.Relay;
import dev.kumite.net.relay.RelayLimits;
import dev.kumite.net.transport.Transport;
import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFactory;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoop;
import io.netty.channel.FixedRecvByteBufAllocator;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.channel.socket.DatagramPacket;
import io.netty.channel.socket.nio.NioDatagramChannel;
import io.netty.util.concurrent.Future;
import io.netty.util.concurrent.Promise;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The UDP socket: it runs the relay, and hands the lobby its packets. All but {@link #bind}, {@link #read} and {@link #roomsAtStop} must run on its loop. */
@SuppressWarnings("FutureReturnValueIgnored") // Timers end with the loop, and Server waits for the channel to close.
final class UdpPort extends SimpleChannelInboundHandler<DatagramPacket> {
    /** Holds a few thousand packets through a pause. The system may grant less. */
    private static final int SOCKET_BUFFER_BYTES = 4 << 20;

    /** Past this much waiting for the socket, packets are dropped: they would come too late to be of use. */
    private static final int MAX_QUEUED_BYTES = 1 << 20;

    private static final int PACKETS_A_FLUSH = 64;

    private final Relay relay;
    private final RelayLimits limits;
    private final @Nullable LobbyPort lobby;
    private final EventLoop loop;
    private long unsentPackets;
    private final ChannelFutureListener countIfUnsent = write -> unsentPackets += write.isSuccess() ? 0 : 1;
    private boolean draining;
    private boolean stopping;
    private volatile int rooms;

    UdpPort(RelayLimits limits, @Nullable LobbyPort lobby, EventLoop loop) {
        relay = new Relay(limits, System::nanoTime, new SecureRandom());
        this.limits = limits;
        this.lobby = lobby;
        this.loop = loop;
    }

    ChannelFuture bind(InetSocketAddress address) {
        ChannelFactory<Channel> sockets = () -> new NioDatagramChannel(Server.familyOf(address));
        // The extra byte lets the relay tell a packet that is too long from one that just fits.
        var buffers = new FixedRecvByteBufAllocator(Transport.MAX_PACKET_BYTES + 1).maxMessagesPerRead(PACKETS_A_FLUSH);
        return new Bootstrap()
                .group(loop)
                .channelFactory(sockets)
                .option(ChannelOption.SO_RCVBUF, SOCKET_BUFFER_BYTES)
                .option(ChannelOption.SO_SNDBUF, SOCKET_BUFFER_BYTES)
                .option(ChannelOption.RECVBUF_ALLOCATOR, buffers)
                .option(
                        ChannelOption.WRITE_BUFFER_WATER_MARK,
                        new WriteBufferWaterMark(MAX_QUEUED_BYTES / 2, MAX_QUEUED_BYTES))
                .handler(this)
                .bind(address);
    }

    /** Takes the figures on the lobby's and the relay's own threads, so that an answer also shows those to be running. */
    Future<Metrics> read() {
        Promise<Metrics> all = loop.newPromise();
        Future<List<Metrics.Sample>> ofLobby = lobby == null ? loop.newSucceededFuture(List.of()) : lobby.read();
        ofLobby.addListener(read -> loop.execute(() -> all.setSuccess(
                Metrics.of(relay, limits, draining, unsentPackets).with(ofLobby.getNow()))));
        return all;
    }

    int roomsAtStop() {
        return rooms;
    }

    void drain(Channel channel, Duration limit) {
        draining = true;
        relay.drain();
        if (lobby != null) {
            lobby.drain();
        }
        loop.schedule(() -> stop(channel), TimeUnit.NANOSECONDS.convert(limit), TimeUnit.NANOSECONDS);
        stopIfDrained(channel);
    }

    /** Closes the socket, once the lobby has said goodbye through it. */
    void stop(Channel channel) {
        if (lobby == null) {
            channel.close();
        } else if (!stopping) {
            lobby.dismissAll(channel).addListener(told -> channel.close());
        }
        stopping = true;
    }

    @Override
    public void channelActive(ChannelHandlerContext context) {
        if (lobby != null) {
            lobby.start(context.channel());
        }
        Runnable expire = () -> {
            relay.expire();
            stopIfDrained(context.channel());
        };
        loop.scheduleWithFixedDelay(expire, 1, 1, TimeUnit.SECONDS);
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, DatagramPacket packet) {
        ByteBuffer content = packet.content().nioBuffer();
        if (lobby != null && LobbyServer.handles(content)) {
            lobby.offer(context.channel(), content, packet.sender());
        } else {
            relay.receive(content, packet.sender(), (bytes, to) -> send(context, bytes, to));
        }
    }

    @Override
    public void channelReadComplete(ChannelHandlerContext context) {
        context.flush();
        stopIfDrained(context.channel());
    }

    private void send(ChannelHandlerContext context, ByteBuffer bytes, InetSocketAddress to) {
        if (context.channel().isWritable()) {
            ByteBuf copy = context.alloc().directBuffer(bytes.remaining()).writeBytes(bytes);
            context.write(new DatagramPacket(copy, to)).addListener(countIfUnsent);
        } else {
            unsentPackets++;
        }
    }

    private void stopIfDrained(Channel channel) {
        if (!stopping) {
            rooms = relay.rooms();
        }
        if (draining && rooms == 0) {
            stop(channel);
        }
    }
}
