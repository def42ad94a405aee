package dev.kumite.lobby.internal;

import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import dev.kumite.net.internal.wire.Seal;
import dev.kumite.net.transport.Transport;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** One end of a link: numbers and seals its packets, refuses forged and repeated ones, and learns which arrived. */
public final class Channel {
    /** What {@link #verify} returns for a packet that is not to be read. Packets are numbered from 1. */
    public static final long REJECTED = 0;

    /** How much may be written into a packet, leaving room for a few closing bits and the tag. */
    public static final int MAX_BODY_BYTES = Transport.MAX_PACKET_BYTES - Seal.TAG_BYTES - 2;

    static final int COUNTER_BITS = 16;

    private static final int WINDOW = Integer.SIZE;
    private static final int REMEMBERED_PACKETS = 256;

    /** Something that waits to hear that a packet arrived. */
    public interface Receipt {
        /** Called at most once. */
        void arrived();
    }

    private final Seal sending;
    private final Seal receiving;
    private final Events events = new Events();
    private final List<List<Receipt>> receipts = new ArrayList<>(Collections.nCopies(REMEMBERED_PACKETS, List.of()));
    private long sent;
    private long newestArrived;
    private long newest;

    // Bit n of each stands for packet (newest - n).
    private int seen;
    private int acknowledged;

    /** Makes an end whose seals are the other's, exchanged. */
    public Channel(Seal sending, Seal receiving) {
        this.sending = sending;
        this.receiving = receiving;
    }

    /** Returns the number nearest to a known one that has these low bits. */
    static long nearest(long known, int lowBits) {
        return known + (short) (lowBits - known);
    }

    /** Returns its reliable events. */
    public Events events() {
        return events;
    }

    /** Opens a packet, after its first bytes, with acknowledgements and the events that fit. Returns its number. */
    public long open(BitWriter out, long now, int mostBytes) {
        sent++;
        var waiting = new ArrayList<Receipt>();
        receipts.set(placeOf(sent), waiting);
        out.bits(sent, COUNTER_BITS).bits(newest, COUNTER_BITS).bits(acknowledged, WINDOW);
        events.write(out, now, mostBytes, waiting);
        return sent;
    }

    /** Has a receipt told if the open packet arrives. */
    public void expect(Receipt receipt) {
        receipts.get(placeOf(sent)).add(receipt);
    }

    /** Seals the open packet. The result shares the writer's bytes. */
    public ByteBuffer close(BitWriter out) {
        sending.close(sent, out);
        return ByteBuffer.wrap(out.array(), 0, out.length());
    }

    /** Returns the number of a packet whose first bytes have been read, if it is genuine and new. Changes nothing. */
    public long verify(BitReader in, byte[] bytes, int length) {
        long packet = nearest(newest, in.small(COUNTER_BITS));
        long age = newest - packet;
        boolean fresh = packet > 0 && (age < 0 || (age < WINDOW && (seen >>> age & 1) == 0));
        return fresh && receiving.isOn(packet, bytes, 0, length) ? packet : REJECTED;
    }

    /** Reads the acknowledgements and events of a packet that was verified. */
    public void read(BitReader in, long packet) {
        if (packet > newest) {
            long shift = packet - newest;
            seen = shift < WINDOW ? seen << shift : 0;
            acknowledged = shift < WINDOW ? acknowledged << shift : 0;
            newest = packet;
        }
        seen |= 1 << (newest - packet);
        long theirNewest = nearest(sent, in.small(COUNTER_BITS));
        int theirs = in.small(WINDOW);
        for (int age = 0; age < WINDOW; age++) {
            if ((theirs >>> age & 1) != 0) {
                arrived(theirNewest - age);
            }
        }
        events.read(in);
    }

    private void arrived(long packet) {
        if (packet > 0 && packet <= sent && sent - packet < REMEMBERED_PACKETS) {
            newestArrived = Math.max(newestArrived, packet);
            receipts.set(placeOf(packet), List.of()).forEach(Receipt::arrived);
        }
    }

    /** Promises that every snapshot of the packet just read can be used as a base. */
    public void acknowledge(long packet) {
        acknowledged |= 1 << (newest - packet);
    }

    /** Returns the highest number among the packets that were read. */
    public long newest() {
        return newest;
    }

    /** Returns the highest number among our packets that the other end has acknowledged. */
    public long newestArrived() {
        return newestArrived;
    }

    private static int placeOf(long packet) {
        return (int) (packet % REMEMBERED_PACKETS);
    }
}
