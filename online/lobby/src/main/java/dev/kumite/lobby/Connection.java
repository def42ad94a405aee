package dev.kumite.lobby;

import dev.kumite.lobby.internal.Channel;
import dev.kumite.lobby.internal.Codes;
import dev.kumite.lobby.internal.Events;
import dev.kumite.lobby.internal.Keys;
import dev.kumite.lobby.internal.Snapshot;
import dev.kumite.lobby.internal.StateReceiver;
import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.BitWriter;
import dev.kumite.net.internal.wire.Malformed;
import dev.kumite.net.internal.wire.PacketType;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The server's end of one client's link. */
final class Connection implements Viewer {

    /** A little over the patience, so that a client that has gone is called silent, and not slow. */
    private static final long MOST_UNANSWERED_NANOS = Protocol.PATIENCE_NANOS + 4 * Protocol.HEARTBEAT_NANOS;

    private static final int EVENT_PACKETS_A_ROUND = 3;
    private static final int PACKETS_A_ROUND = 8;

    final Resident resident;

    private final Residents residents;
    private final Tally tally;
    private final long token;
    private final byte[] welcome;
    private final Channel channel;
    private final StateReceiver states = new StateReceiver();
    private final Backlog backlog = new Backlog();
    private final BitWriter out = new BitWriter();
    private final Consumer<Connection> onDismissal;
    private InetSocketAddress address;
    private long heardAt;
    private long answeredAt;
    private long spokeAt;
    private boolean owesAnswer;
    private long packet;
    private int resumeSlot;
    private @Nullable Dismissal dismissal;

    /** What the server and a client have agreed. */
    record Terms(InetSocketAddress address, long token, Keys.Seals seals, Keys serverKeys) {}

    Connection(
            Resident resident,
            Terms terms,
            Residents residents,
            Tally tally,
            Consumer<Connection> onDismissal,
            long now) {
        this.resident = resident;
        this.residents = residents;
        this.tally = tally;
        this.onDismissal = onDismissal;
        address = terms.address();
        token = terms.token();
        channel = new Channel(terms.seals().down(), terms.seals().up());
        out.octet(PacketType.LOBBY_WELCOME).word(token).bits(resident.slot, Protocol.SLOT_BITS);
        out.bits(resident.who().id(), Integer.SIZE).raw(terms.serverKeys().published());
        welcome = terms.seals().down().close(Protocol.WELCOME_COUNTER, out).toBytes();
        heardAt = now;
        answeredAt = now;
        spokeAt = now;
    }

    boolean answers(long request, InetSocketAddress from) {
        return token == request && address.getAddress().equals(from.getAddress());
    }

    ByteBuffer welcome() {
        return ByteBuffer.wrap(welcome.clone());
    }

    /** Reads a packet that names this client's slot. Only its key can make one that counts. */
    void receive(BitReader in, byte[] bytes, int length, InetSocketAddress from, long now) {
        // A link follows a new port, but not a new address, which a client could forge to aim the lobby at another.
        long number =
                from.getAddress().equals(address.getAddress()) ? channel.verify(in, bytes, length) : Channel.REJECTED;
        if (number == Channel.REJECTED) {
            tally.add(LobbyServer.Count.UNKNOWN_PACKETS, 1);
        } else if (!resident.packets.spend(1, now)) {
            tally.add(LobbyServer.Count.LIMITED_PACKETS, 1);
        } else {
            address = number > channel.newest() ? from : address;
            heardAt = now;
            guarded(() -> read(in, number, now));
        }
    }

    private void guarded(Runnable reading) {
        try {
            reading.run();
        } catch (Malformed e) {
            tally.add(LobbyServer.Count.MALFORMED_PACKETS, 1);
            residents.dismiss(resident, Dismissal.MALFORMED);
        }
    }

    private void read(BitReader in, long number, long now) {
        long arrived = channel.newestArrived();
        channel.read(in, number);
        answeredAt = channel.newestArrived() > arrived ? now : answeredAt;
        boolean leaving = in.flag();
        boolean hasState = in.flag();
        Snapshot state = hasState ? states.read(in, number) : null;
        if (state != null) {
            resident.offer(checked(state), now);
            owesAnswer = true;
        }
        if (state != null || !hasState) {
            channel.acknowledge(number);
        }
        takeEvents(now);
        if (leaving) {
            residents.dismiss(resident, Dismissal.LEFT);
        }
    }

    /** Events over the rate are left where they are, so a client that floods waits and loses nothing. */
    private void takeEvents(long now) {
        Events events = channel.events();
        for (byte[] bytes = events.peek(); bytes != null; bytes = events.peek()) {
            if (dismissal != null || !resident.isPlaced() || !resident.affords(bytes.length, now)) {
                return;
            }
            events.take();
            Event event = Event.read(bytes);
            if (event instanceof Event.Act act) {
                checked(act.deed().moment());
            }
            if (event != null) {
                residents.perform(resident, event, now);
            }
        }
    }

    private Snapshot checked(Snapshot snapshot) {
        Malformed.unless(
                snapshot.variableBound() <= resident.kind.variables(), "a variable is not of the actor's kind");
        return snapshot;
    }

    @Override
    public void prepare(long now) {
        if (now - heardAt > Protocol.PATIENCE_NANOS) {
            residents.dismiss(resident, Dismissal.SILENT);
        } else if (now - answeredAt > MOST_UNANSWERED_NANOS) {
            residents.dismiss(resident, Dismissal.TOO_SLOW);
        } else {
            guarded(() -> takeEvents(now));
        }
    }

    @Override
    public void show(View view, Event.Show show, long now) {
        backlog.show(view, show);
    }

    @Override
    public void hide(View view, long now) {
        backlog.hide(view);
    }

    @Override
    public void act(View view, Deed deed, long now) {
        backlog.add(view.subject.slot, new Event.Act(view.subject.slot, deed));
    }

    @Override
    public void describe(View view, long now) {
        backlog.add(
                view.subject.slot,
                new Event.Status(view.subject.slot, view.subject.who().status()));
    }

    @Override
    public void deliver(int sendersSlot, PrivateMessage message, long now) {
        backlog.add(sendersSlot, new Event.Message(message.from(), message.text()));
    }

    /** Moves events onto the link while it has room. */
    private void feed(Events events, long now) {
        while (events.backlog() < Events.WINDOW) {
            Backlog.Entry entry = backlog.next();
            if (entry == null) {
                return;
            }
            View shown = entry.shown();
            if (shown != null && !shown.subject.kind.equals(resident.kind)) {
                events.add(new Event.Kind(shown.subject.kind).toBytes(), now);
            }
            long number = events.add(entry.event().toBytes(), now);
            if (shown != null) {
                shown.showEvent = number;
            }
        }
    }

    @Override
    public void refresh(List<View> due, long now, BiConsumer<ByteBuffer, InetSocketAddress> send) {
        Events events = channel.events();
        feed(events, now);
        due.removeIf(view -> !events.hasDelivered(view.showEvent));
        // If the last round ran out of packets, this one begins with those that it left out.
        Collections.rotate(due, -(int)
                due.stream().filter(view -> view.subject.slot < resumeSlot).count());
        boolean owed = owesAnswer || events.owesAnswer() || now - spokeAt >= Protocol.HEARTBEAT_NANOS;
        int next = 0;
        for (int packets = 0; packets < PACKETS_A_ROUND; packets++) {
            boolean withEvents = packets < EVENT_PACKETS_A_ROUND && events.isDue(now);
            if (!withEvents && next == due.size() && !(owed && packets == 0)) {
                break;
            }
            open(now, withEvents ? Channel.MAX_BODY_BYTES : 0).flag(false);
            next = writeStates(due, next, now);
            finish(send);
        }
        resumeSlot = next < due.size() ? due.get(next).subject.slot : 0;
    }

    /** Writes states while they fit, and returns the index of the first that did not. */
    private int writeStates(List<View> due, int first, long now) {
        int lastSlot = -1;
        int next = first;
        for (; next < due.size(); next++) {
            View view = due.get(next);
            int start = out.position();
            out.flag(true);
            Codes.writeCount(out, Math.floorMod(view.subject.slot - lastSlot - 1, Protocol.SLOTS));
            Channel.Receipt receipt = view.sender.write(out, view.subject.state(), packet);
            if (out.length() > Channel.MAX_BODY_BYTES) {
                out.rewind(start);
                break;
            }
            channel.expect(receipt);
            view.sent(now);
            lastSlot = view.subject.slot;
        }
        out.flag(false);
        tally.add(LobbyServer.Count.SENT_STATES, next - first);
        return next;
    }

    private BitWriter open(long now, int mostBytesWithEvents) {
        owesAnswer = false;
        spokeAt = now;
        packet = channel.open(out.clear().octet(PacketType.LOBBY_DOWN), now, mostBytesWithEvents);
        return out;
    }

    private void finish(BiConsumer<ByteBuffer, InetSocketAddress> send) {
        tally.send(channel.close(out), address, send);
    }

    @Override
    public void dismiss(Dismissal reason) {
        dismissal = reason;
        if (reason != Dismissal.LEFT) {
            tally.add(LobbyServer.Count.DISMISSED_ACTORS, 1);
            onDismissal.accept(this);
        }
    }

    /** Tells a client that was dismissed why. */
    void sayGoodbye(long now, BiConsumer<ByteBuffer, InetSocketAddress> send) {
        for (int said = 0; said < Protocol.GOODBYES; said++) {
            open(now, 0).flag(true);
            Objects.requireNonNull(dismissal).write(out);
            finish(send);
        }
    }
}
