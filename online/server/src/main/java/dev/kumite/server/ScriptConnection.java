package dev.kumite.server;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.lobby.ActorKind;
import dev.kumite.lobby.Guest;
import io.netty.buffer.ByteBuf;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.channel.socket.DuplexChannel;
import io.netty.handler.codec.LineBasedFrameDecoder;
import io.netty.handler.codec.TooLongFrameException;
import io.netty.util.ReferenceCountUtil;
import java.io.IOException;
import java.net.InetAddress;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** One script's socket. It bounds what the script sends and what waits for it to read. Used on the lobby's thread only. */
@SuppressWarnings("FutureReturnValueIgnored") // A script that has gone needs no answer.
final class ScriptConnection extends ChannelInboundHandlerAdapter implements Hearing.Outlet, Script.Door {
    /** Others can say more than this at once, so a script has a while in which to read it. */
    private static final int MUCH_UNREAD_BYTES = 256 * 1024;

    private static final long CATCHING_UP_NANOS = TimeUnit.SECONDS.toNanos(5);

    /** More than the actors of one address can say at once. */
    private static final int MAX_UNREAD_BYTES = 4 * 1024 * 1024;

    private static final WriteBufferWaterMark BEHIND = new WriteBufferWaterMark(32 * 1024, 64 * 1024);

    /** To close a socket that has unread bytes resets it, and that could lose the last error. */
    private static final int LINGER_SECONDS = 1;

    final InetAddress address;
    final Allowance allowance = new Allowance(System.nanoTime());
    private final GatewayPort port;
    private final Channel channel;
    private final Hearing hearing = new Hearing(this);
    private final Script script = new Script(this, hearing);
    private long keptUpAt = System.nanoTime();
    private long lines;
    private boolean ended;

    ScriptConnection(GatewayPort port, Channel channel, InetAddress address) {
        this.port = port;
        this.channel = channel;
        this.address = address;
    }

    void open() {
        channel.config().setWriteBufferWaterMark(BEHIND);
        channel.pipeline().addLast(new Meter(), new Lines(), this);
    }

    void beforeTick() {
        if (!ended) {
            script.passOn();
        }
    }

    void afterTick() {
        hearing.catchUp();
        channel.flush();
        long now = System.nanoTime();
        long unread = channel.bytesBeforeWritable();
        keptUpAt = unread > MUCH_UNREAD_BYTES ? keptUpAt : now;
        if (unread > MAX_UNREAD_BYTES || now - keptUpAt > CATCHING_UP_NANOS) {
            cutOff("too much is waiting to be read; read every line, or send a hello with \"listen\":false");
        }
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        ByteBuf line = (ByteBuf) message;
        try {
            if (countLine()) {
                JsonLines.read(line.nioBuffer()).ifPresent(script::take);
            }
        } catch (ProblemException e) {
            refuseLine(e.getMessage());
        } finally {
            line.release();
        }
    }

    @Override
    public void channelReadComplete(ChannelHandlerContext context) {
        channel.flush();
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        ended = true;
        script.leave();
        // A last line with no newline is read after the channel has closed, and may have admitted it.
        port.release(this);
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        if (cause instanceof TooLongFrameException) {
            if (countLine()) {
                refuseLine("a line has at most " + JsonLines.MAX_LINE_BYTES + " bytes");
            }
            return;
        }
        channel.close();
        if (!(cause instanceof IOException)) {
            context.fireExceptionCaught(cause);
        }
    }

    @Override
    public @Nullable Guest admit(String name, @Nullable ActorKind kind, Guest.Listener listener) {
        try {
            return port.admit(this, name, kind, listener);
        } catch (ProblemException e) {
            end(String.valueOf(e.getMessage()));
            return null;
        }
    }

    @Override
    public void write(ObjectNode message) {
        if (!ended) {
            byte[] bytes = JsonLines.write(message);
            channel.write(
                    channel.alloc().ioBuffer(bytes.length + 1).writeBytes(bytes).writeByte('\n'));
        }
    }

    @Override
    public boolean isBehind() {
        return !channel.isWritable();
    }

    @Override
    public void end(String reason) {
        if (ended) {
            return;
        }
        write(JsonLines.message("error").put("message", reason).put("fatal", true));
        ended = true;
        script.leave();
        port.release(this);
        channel.config().setAutoRead(false);
        channel.writeAndFlush(channel.alloc().ioBuffer(0))
                .addListener(sent -> ((DuplexChannel) channel).shutdownOutput());
        channel.eventLoop().schedule(() -> channel.close(), LINGER_SECONDS, TimeUnit.SECONDS);
    }

    /** Ends it with no wait, for when there are too many connections to let them linger. */
    void turnAway(String reason) {
        end(reason);
        channel.close();
    }

    private boolean countLine() {
        lines++;
        boolean taken = spend(1, 0);
        port.receivedLines += taken ? 1 : 0;
        return taken;
    }

    private boolean spend(int lineCount, int bytes) {
        if (!ended && !allowance.spend(lineCount, bytes, System.nanoTime())) {
            cutOff("too fast: a script may send " + Allowance.LINES_A_SECOND + " lines and " + Allowance.BYTES_A_SECOND
                    + " bytes a second");
        }
        return !ended;
    }

    private void refuseLine(@Nullable String reason) {
        port.refusedLines++;
        write(JsonLines.message("error")
                .put("line", lines)
                .put("message", reason)
                .put("fatal", false));
    }

    private void cutOff(String reason) {
        port.cutOffScripts += ended ? 0 : 1;
        end(reason);
    }

    /** Cuts the bytes into lines, of which the last needs no newline. */
    private static final class Lines extends LineBasedFrameDecoder {
        Lines() {
            super(JsonLines.MAX_LINE_BYTES, /* stripDelimiter= */ true, /* failFast= */ true);
        }

        @Override
        protected void decodeLast(ChannelHandlerContext context, ByteBuf rest, List<Object> lines) {
            if (rest.isReadable()) {
                lines.add(rest.readRetainedSlice(rest.readableBytes()));
            }
        }
    }

    /** Counts bytes before they are framed, so that a line with no end is a flood too. */
    private final class Meter extends ChannelInboundHandlerAdapter {
        @Override
        public void channelRead(ChannelHandlerContext context, Object bytes) {
            if (spend(0, ((ByteBuf) bytes).readableBytes())) {
                context.fireChannelRead(bytes);
            } else {
                ReferenceCountUtil.release(bytes);
            }
        }
    }
}
