package dev.kumite.net.transport;

import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Sends and receives datagrams, which may be lost, repeated or reordered. No method waits. Used by one thread at a time.
 * It is called several times a frame, so it should not allocate.
 */
public interface Transport extends AutoCloseable {
    /** The largest packet that Kumite sends or takes. It fits every IPv6 path unfragmented, and never changes. */
    int MAX_PACKET_BYTES = 1200;

    /** Sends the buffer's remaining bytes, and keeps no reference to it. A packet that cannot be sent is lost. */
    void send(ByteBuffer packet, InetSocketAddress to);

    /** Puts the next waiting packet, or as much as fits, into the buffer. Returns its sender, or null if none waits. */
    @Nullable
    InetSocketAddress receive(ByteBuffer into);

    @Override
    void close();
}
