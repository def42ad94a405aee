package dev.kumite.bench;

import dev.kumite.net.transport.Transport;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** One end of an in-memory link with a fixed delay and no loss. It allocates nothing, so that what is measured is the netcode. */
final class Pipe implements Transport {
    private static final int SLOTS = 32;

    final InetSocketAddress address;
    private final LongSupplier clock;
    private final long delayNanos;
    private final ByteBuffer[] waiting = new ByteBuffer[SLOTS];
    private final long[] arrivesAt = new long[SLOTS];
    private Pipe other = this;
    private int taken;
    private int put;

    Pipe(int port, LongSupplier clock, long delayNanos) {
        address = new InetSocketAddress(InetAddress.getLoopbackAddress(), port);
        this.clock = clock;
        this.delayNanos = delayNanos;
        Arrays.setAll(waiting, slot -> ByteBuffer.allocate(MAX_PACKET_BYTES));
    }

    static void connect(Pipe one, Pipe another) {
        one.other = another;
        another.other = one;
    }

    @Override
    public void send(ByteBuffer packet, InetSocketAddress to) {
        int slot = other.put++ % SLOTS;
        other.waiting[slot].clear().put(packet).flip();
        other.arrivesAt[slot] = clock.getAsLong() + delayNanos;
    }

    @Override
    public @Nullable InetSocketAddress receive(ByteBuffer into) {
        if (taken == put || arrivesAt[taken % SLOTS] > clock.getAsLong()) {
            return null;
        }
        into.put(waiting[taken++ % SLOTS]);
        return other.address;
    }

    @Override
    public void close() {
        taken = put;
    }
}
