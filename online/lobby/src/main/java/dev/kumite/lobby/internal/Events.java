package dev.kumite.lobby.internal;

import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import dev.kumite.net.internal.wire.Malformed;
import dev.kumite.net.transport.Transport;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Both directions of a stream of events, each of which arrives once and in order. Its {@link Channel} carries it. */
public final class Events {
    /** How many events may be on their way, or waiting to be taken. */
    public static final int WINDOW = 128;

    private static final long REPEAT_NANOS = TimeUnit.MILLISECONDS.toNanos(95);

    /** An event's flag, number and length, and the flag that ends the list. */
    private static final int FRAME_BYTES = 5;

    private static final class Outgoing implements Channel.Receipt {
        private final byte[] bytes;
        private long dueAt;
        private boolean arrived;

        Outgoing(byte[] bytes, long now) {
            this.bytes = bytes;
            dueAt = now;
        }

        boolean isDue(long now) {
            return !arrived && now - dueAt >= 0;
        }

        @Override
        public void arrived() {
            arrived = true;
        }
    }

    private final Deque<Outgoing> outgoing = new ArrayDeque<>();
    private final byte[] @Nullable [] incoming = new byte[WINDOW][];
    private long delivered;
    private long taken;
    private boolean owesAnswer;

    /** Queues an event, and returns its number. */
    public long add(byte[] event, long now) {
        outgoing.addLast(new Outgoing(event, now));
        return delivered + outgoing.size() - 1;
    }

    /** Returns how many events the other end has yet to take. */
    public int backlog() {
        return outgoing.size();
    }

    /** Returns whether the other end is known to have taken an event. */
    public boolean hasDelivered(long number) {
        return number < delivered;
    }

    /** Returns whether any event is to be sent, or sent again. */
    public boolean isDue(long now) {
        return !outgoing.isEmpty() && outgoing.stream().limit(WINDOW).anyMatch(event -> event.isDue(now));
    }

    /** Returns the next event from the other end, if it has come, and leaves it there. */
    public byte @Nullable [] peek() {
        return incoming[(int) (taken % WINDOW)];
    }

    /** Takes the event that {@link #peek} gave. A sender whose events are not taken has to wait. */
    public void take() {
        incoming[(int) (taken++ % WINDOW)] = null;
        owesAnswer = true;
    }

    /** Returns whether events have come, or been taken, since the last packet went. */
    public boolean owesAnswer() {
        return owesAnswer;
    }

    void write(BitWriter out, long now, int mostBytes, List<Channel.Receipt> receipts) {
        owesAnswer = false;
        out.bits(taken, Channel.COUNTER_BITS);
        long number = delivered;
        for (Outgoing event : outgoing) {
            boolean due = event.isDue(now);
            if (number == delivered + WINDOW || (due && out.length() + event.bytes.length + FRAME_BYTES > mostBytes)) {
                break;
            }
            if (due) {
                out.bits(1, 1).bits(number, Channel.COUNTER_BITS).blob(event.bytes);
                event.dueAt = now + REPEAT_NANOS;
                receipts.add(event);
            }
            number++;
        }
        out.flag(false);
    }

    void read(BitReader in) {
        long theyTook = Channel.nearest(delivered, in.small(Channel.COUNTER_BITS));
        Malformed.unless(theyTook <= delivered + outgoing.size(), "it acknowledges an event that was not sent");
        for (; delivered < theyTook; delivered++) {
            outgoing.removeFirst();
        }
        while (in.flag()) {
            long number = Channel.nearest(taken, in.small(Channel.COUNTER_BITS));
            byte[] event = in.blob(Transport.MAX_PACKET_BYTES);
            Malformed.unless(number < taken + WINDOW, "an event is past the window");
            if (number >= taken) {
                incoming[(int) (number % WINDOW)] = event;
            }
            owesAnswer = true;
        }
    }
}
