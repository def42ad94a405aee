package dev.kumite.net.internal.link;

import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import dev.kumite.net.internal.wire.PacketType;
import dev.kumite.net.internal.wire.Seal;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An authenticated connection to one machine. Each packet has a piece of the message stream and a payload, and repeats
 * all that is still unacknowledged, so a packet that a later one has overtaken is not needed.
 */
public final class Link {
    /** The longest message. */
    public static final int MAX_MESSAGE_BYTES = 1 << 20;

    private static final long SEND_NEWS_AFTER = 20 * Millis.ONE;
    private static final long REPEAT_AFTER = 50 * Millis.ONE;
    private static final long KEEP_ALIVE_AFTER = 100 * Millis.ONE;
    private static final long LINGER = 2000 * Millis.ONE;

    /** Sets probes' counters apart from data packets'. */
    private static final long PROBE_COUNTERS = Long.MIN_VALUE;

    /** What rides on every packet, beside messages. */
    public interface Payload {
        /** Writes at most 600 bytes. */
        void write(BitWriter out);

        /** Reads a payload that is newer than all before it. */
        void read(BitReader in);
    }

    final int id;
    private final int remoteId;
    private final Door door;
    private final Outlet outlet;
    private final Seal ours;
    private final Seal theirs;
    private final Route route;
    private final Meter meter;
    private final MessageStream stream = new MessageStream();
    private Consumer<byte[]> reader = message -> {};
    private @Nullable Payload payload;
    private long now;
    private long sentAt;
    private long probesSent;
    private long newestProbe = -1;
    private boolean closing;
    private boolean draining;
    private long closingSince;

    Link(int id, int remoteId, Door door, Keys keys, Outlet outlet, Arrival first) {
        this.id = id;
        this.remoteId = remoteId;
        this.door = door;
        this.outlet = outlet;
        ours = keys.ours();
        theirs = keys.theirs();
        now = first.now;
        sentAt = Millis.longBefore(now);
        route = new Route(first.source, now);
        meter = new Meter(now);
    }

    /** A seal for each direction, so that no packet can be sent back to its sender. */
    record Keys(Seal ours, Seal theirs) {}

    /** Returns which secret opened it. */
    public Door door() {
        return door;
    }

    /** Returns its measurements. */
    public Meter meter() {
        return meter;
    }

    /** Returns the address at which the peer was first reached, or to which it has since moved. */
    public SocketAddress address() {
        return route.usual();
    }

    /** Returns whether packets now go through the relay. */
    public boolean isRelayed() {
        return route.best(now) instanceof RelaySeat;
    }

    /** Returns how long it is since the peer was heard. */
    public long silentNanos() {
        return route.silentNanos(now);
    }

    /** Returns how many bytes of messages the peer has not acknowledged. */
    public int backlogBytes() {
        return stream.backlogBytes();
    }

    /** Sets who is given each message. */
    public void onMessage(Consumer<byte[]> reader) {
        this.reader = reader;
    }

    /** Sets what rides on each packet. */
    public void carry(@Nullable Payload payload) {
        this.payload = payload;
    }

    /** Queues a message, to arrive once and in order. */
    public void send(byte[] message) {
        if (!closing) {
            stream.add(message);
        }
    }

    /** Tries for a while to reach the peer at this address, rather than through the relay. */
    public void tryDirectly(InetSocketAddress address) {
        route.suggest(address);
    }

    /** Reads no more, and ends once the peer has every message, or after two seconds. */
    public void close() {
        if (!closing) {
            abandon();
            draining = true;
        }
    }

    /** Reads no more, and ends without waiting for the peer. */
    public void abandon() {
        closing = true;
        draining = false;
        closingSince = now;
    }

    /** Sends a packet at once. */
    public void sendPacket() {
        long sequence = meter.nextSequence();
        BitWriter out = outlet.begin(remoteId).bits(sequence, Meter.SEQUENCE_BITS);
        out.flag(route.hearsDirectly(now));
        meter.writeEcho(out, now);
        stream.write(out);
        out.flag(payload != null);
        if (payload != null) {
            payload.write(out);
        }
        ours.close(sequence, out);
        meter.sent(outlet.send(route.best(now)), now);
        sentAt = now;
    }

    void setTime(long now) {
        this.now = now;
    }

    boolean isOver() {
        boolean unfinished = stream.owesAcknowledgement() || (draining && stream.backlogBytes() > 0);
        return closing && (!unfinished || now - closingSince > LINGER);
    }

    void sendWhatIsDue() {
        long interval = stream.backlogBytes() > 0 ? REPEAT_AFTER : KEEP_ALIVE_AFTER;
        if (now - sentAt >= (stream.hasNews() ? SEND_NEWS_AFTER : interval)) {
            sendPacket();
        }
        InetSocketAddress target = route.takeProbe(now);
        if (target != null) {
            BitWriter probe = outlet.begin(PacketType.PROBE).octet(remoteId).bits(probesSent, Integer.SIZE);
            ours.close(PROBE_COUNTERS + probesSent++, probe);
            outlet.send(target);
        }
    }

    /** Returns the number of a data packet that is authentic and no repeat, or else -1. */
    long authenticate(Arrival packet) {
        long sequence = meter.widen(packet.sealedBody().small(Meter.SEQUENCE_BITS));
        return sequence >= 0 && !meter.isRepeat(sequence) && packet.bears(theirs, sequence) ? sequence : -1;
    }

    void receive(Arrival packet, long sequence) {
        boolean newest = meter.isNewest(sequence);
        meter.received(sequence, packet.to, packet.likelyAt);
        if (!newest) {
            return;
        }
        BitReader in = packet.sealedBody();
        in.bits(Meter.SEQUENCE_BITS);
        route.heard(packet.source, in.flag(), now);
        meter.readEcho(in, packet);
        stream.read(in);
        // The payload goes first, because a farewell among the messages would shut out the inputs sent with it.
        if (in.flag() && payload != null && !closing) {
            payload.read(in);
        }
        for (byte[] message = stream.next(); message != null; message = stream.next()) {
            if (!closing) {
                reader.accept(message);
            }
        }
    }

    boolean receiveProbe(Arrival packet, long number) {
        if (number > newestProbe
                && packet.source instanceof InetSocketAddress source
                && packet.bears(theirs, PROBE_COUNTERS + number)) {
            newestProbe = number;
            route.heardDirectly(source, now);
            return true;
        }
        return false;
    }
}
