package dev.kumite.lobby;

import dev.kumite.lobby.internal.Channel;
import dev.kumite.lobby.internal.Codes;
import dev.kumite.lobby.internal.Events;
import dev.kumite.lobby.internal.Snapshot;
import dev.kumite.lobby.internal.StateSender;
import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import dev.kumite.net.internal.wire.Malformed;
import dev.kumite.net.internal.wire.PacketType;
import java.nio.ByteBuffer;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A client's end of its link, once it has been admitted. Used by the network's thread. */
final class Uplink {
    private static final long ANSWER_NANOS = TimeUnit.MILLISECONDS.toNanos(110);
    private static final long LEAST_GAP_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    /** It answers before more packets have come than an acknowledgement can name. */
    private static final int MOST_UNANSWERED = 12;

    private static final int MOST_QUEUED_EVENTS = 128;

    private final int slot;
    private final Channel channel;
    private final Others others;
    private final Mailbox<PrivateMessage> inbox;
    private final StateSender states = new StateSender();
    private final BitWriter out = new BitWriter();
    private @Nullable Snapshot lastSent;
    private long heardAt;
    private long spokeAt;
    private int unanswered;
    private @Nullable Dismissal dismissal;

    Uplink(Handshake.Admission admission, Others others, Mailbox<PrivateMessage> inbox, long now) {
        slot = admission.slot();
        channel = admission.channel();
        this.others = others;
        this.inbox = inbox;
        heardAt = now;
        spokeAt = now - Protocol.HEARTBEAT_NANOS;
    }

    /** Returns why the link has ended, if it has. */
    @Nullable
    Dismissal dismissal(long now) {
        return dismissal == null && now - heardAt > Protocol.PATIENCE_NANOS ? Dismissal.SILENT : dismissal;
    }

    void receive(BitReader in, byte[] bytes, int length, long now) {
        long packet = dismissal == null ? channel.verify(in, bytes, length) : Channel.REJECTED;
        if (packet != Channel.REJECTED) {
            heardAt = now;
            try {
                read(in, packet, now);
            } catch (Malformed e) {
                dismissal = Dismissal.MALFORMED;
            }
        }
    }

    private void read(BitReader in, long packet, long now) {
        channel.read(in, packet);
        if (in.flag()) {
            dismissal = Dismissal.read(in);
            return;
        }
        int time = Snapshots.timeOf(now);
        Events events = channel.events();
        for (byte[] bytes = events.peek(); bytes != null; bytes = events.peek()) {
            events.take();
            Event event = Event.read(bytes);
            if (event instanceof Event.Message message) {
                inbox.add(new PrivateMessage(message.actorId(), message.text()));
            } else if (event != null) {
                others.apply(event, channel.newest(), time);
            }
        }
        boolean whole = true;
        int about = -1;
        while (in.flag()) {
            about = (about + 1 + Codes.readCount(in)) % Protocol.SLOTS;
            whole &= others.readState(about, in, packet, time);
        }
        unanswered += about < 0 ? 0 : 1;
        if (whole) {
            channel.acknowledge(packet);
        }
    }

    /** Takes events from the game, as many as there is room for. */
    void queue(Mailbox<byte[]> outbox, long now) {
        while (channel.events().backlog() < MOST_QUEUED_EVENTS) {
            byte[] event = outbox.next();
            if (event == null) {
                return;
            }
            channel.events().add(event, now);
        }
    }

    /** Returns a packet, if there is reason to send one. */
    @Nullable
    ByteBuffer speak(@Nullable Snapshot state, long now) {
        long quiet = now - spokeAt;
        boolean undelivered = state != null && !states.hasDelivered(state);
        Events events = channel.events();
        boolean urgent = state != lastSent || events.owesAnswer() || unanswered >= MOST_UNANSWERED || events.isDue(now);
        long wait = urgent ? LEAST_GAP_NANOS : undelivered || unanswered > 0 ? ANSWER_NANOS : Protocol.HEARTBEAT_NANOS;
        if (quiet < wait) {
            return null;
        }
        long packet = open(now);
        out.flag(false);
        int start = out.position();
        if (out.flag(undelivered) && state != null) {
            Channel.Receipt receipt = states.write(out, state, packet);
            if (out.length() <= Channel.MAX_BODY_BYTES) {
                channel.expect(receipt);
                lastSent = state;
            } else {
                out.rewind(start);
                out.flag(false);
            }
        }
        return channel.close(out);
    }

    /** Returns a packet that says that the client is leaving, with its last events. */
    ByteBuffer goodbye(long now) {
        open(now);
        out.flag(true);
        out.flag(false);
        return channel.close(out);
    }

    private long open(long now) {
        spokeAt = now;
        unanswered = 0;
        out.clear().octet(PacketType.LOBBY_UP).bits(slot, Protocol.SLOT_BITS);
        return channel.open(out, now, Channel.MAX_BODY_BYTES);
    }
}
