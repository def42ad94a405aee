package dev.kumite.net.internal.link;

import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;

/** Numbers a link's packets, and measures the link by what becomes of them. */
public final class Meter {
    static final int SEQUENCE_BITS = 16;

    private static final int ECHO_BITS = 8;
    private static final int ECHO_MASK = (1 << ECHO_BITS) - 1;
    private static final int HOLD_BITS = 7;
    private static final long ECHO_EVERY = 90 * Millis.ONE;
    private static final double PING_WEIGHT = 1.0 / 8;
    private static final double LOSS_WEIGHT = 1.0 / 256;

    private final long[] sentAt = new long[1 << ECHO_BITS];
    private long packetsSent;
    private long bytesSent;
    private long packetsReceived;
    private long bytesReceived;
    private long newest = -1;
    private long newestAt;
    private long echoedAt;

    /** Bit n is set if the packet n before the newest has come. */
    private long seen;

    private int echoes;
    private double pingMillis;
    private double jitterMillis;
    private double loss;

    Meter(long now) {
        echoedAt = Millis.longBefore(now);
    }

    /** Returns the number of the next packet to be sent. */
    long nextSequence() {
        return packetsSent;
    }

    void sent(int bytes, long now) {
        sentAt[(int) packetsSent++ & ECHO_MASK] = now;
        bytesSent += bytes;
    }

    /** Returns the number, nearest to the newest, that has these low bits. */
    long widen(int lowBits) {
        return newest + (short) (lowBits - newest);
    }

    boolean isNewest(long sequence) {
        return sequence > newest;
    }

    /** Returns whether a packet has come before, or is too old to tell. */
    boolean isRepeat(long sequence) {
        long age = newest - sequence;
        return age >= Long.SIZE || (age >= 0 && (seen >>> age & 1) != 0);
    }

    void received(long sequence, int bytes, long at) {
        packetsReceived++;
        bytesReceived += bytes;
        long step = sequence - newest;
        if (step < 0) {
            seen |= 1L << -step;
            loss = Math.max(0, loss - LOSS_WEIGHT);
            return;
        }
        if (step > 1) {
            loss = 1 - (1 - loss) * Math.pow(1 - LOSS_WEIGHT, (double) (step - 1));
        }
        loss *= 1 - LOSS_WEIGHT;
        seen = (step < Long.SIZE ? seen << step : 0) | 1;
        newest = sequence;
        newestAt = at;
    }

    /** Now and then, names the newest packet and says how long ago it came. */
    void writeEcho(BitWriter out, long now) {
        long heldMillis = (now - newestAt + Millis.ONE / 2) / Millis.ONE;
        if (out.flag(newest >= 0 && heldMillis < 1 << HOLD_BITS && now - echoedAt >= ECHO_EVERY)) {
            out.bits(newest, ECHO_BITS).bits(heldMillis, HOLD_BITS);
            echoedAt = now;
        }
    }

    void readEcho(BitReader in, Arrival packet) {
        if (!in.flag()) {
            return;
        }
        double trip = (double) (packet.likelyAt - sentAt[in.small(ECHO_BITS)]) / Millis.ONE - in.small(HOLD_BITS);
        if (!packet.stale) {
            double weight = Math.max(PING_WEIGHT, 1.0 / ++echoes);
            pingMillis += weight * (trip - pingMillis);
            jitterMillis += weight * (Math.abs(trip - pingMillis) - jitterMillis);
        }
    }

    public boolean hasPing() {
        return echoes > 0;
    }

    public double pingMillis() {
        return Math.max(0, pingMillis);
    }

    public double jitterMillis() {
        return jitterMillis;
    }

    public double loss() {
        return loss;
    }

    public long packetsSent() {
        return packetsSent;
    }

    public long bytesSent() {
        return bytesSent;
    }

    public long packetsReceived() {
        return packetsReceived;
    }

    public long bytesReceived() {
        return bytesReceived;
    }
}
