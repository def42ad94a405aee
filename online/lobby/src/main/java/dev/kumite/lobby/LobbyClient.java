package dev.kumite.lobby;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.lobby.internal.Snapshot;
import dev.kumite.net.internal.wire.BitReader;
import dev.kumite.net.internal.wire.Malformed;
import dev.kumite.net.internal.wire.PacketType;
import dev.kumite.net.internal.wire.Seal;
import dev.kumite.net.transport.Transport;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.LongSupplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * One machine's place in a lobby: its own actor, and what it hears of the others, which {@link Puppets} shows.
 *
 * <p>{@link #poll} and {@link #close} belong to the network's thread, and {@link #self}, {@link #publish}, {@link #act},
 * {@link #setStatus}, {@link #send} and {@link #nextMessage} to the game's. They may be one thread; if they are two,
 * neither ever waits for the other. Any thread may call the rest. Of the calls in a frame, {@link #poll} allocates and
 * {@link #publish} does not.
 *
 * <p>Actions and messages arrive once each and in order, unless over 64 wait for one receiver's link, and a status
 * may be overtaken by the next. Those made before it has joined, or faster than the
 * server's twenty a second, wait. Their methods return false, having done nothing, once about a thousand are waiting or the
 * client has been dismissed, and throw {@link ProblemException} for a text that is past its limit.
 */
public final class LobbyClient implements AutoCloseable {
    /** So that a flood cannot keep {@link #poll} from returning. */
    private static final int MOST_PACKETS_A_POLL = 512;

    private final Transport transport;
    private final InetSocketAddress server;
    private final LongSupplier clock;
    private final ActorKind kind;
    private final ActorState self;
    private final Capture capture;
    private final Handshake handshake;
    private final long startedAt;
    private final Others others;
    private final Mailbox<byte[]> outbox = new Mailbox<>();
    private final Mailbox<PrivateMessage> inbox = new Mailbox<>();
    private final byte[] bytes = new byte[Transport.MAX_PACKET_BYTES];
    private final ByteBuffer received = ByteBuffer.wrap(bytes);
    private final BitReader in = new BitReader(bytes);
    private @Nullable Uplink link;
    private String status = "";
    private volatile int id = Identity.NOBODY;
    private volatile @Nullable Dismissal dismissal;

    /**
     * Begins to join. Nothing is sent until {@link #poll}.
     *
     * @param clock gives nanoseconds, to both threads
     * @param random gives its key, so outside tests it must be a {@link SecureRandom}
     * @throws ProblemException if the name is blank or over 48 bytes, or the server's address was not found
     */
    public LobbyClient(
            Transport transport,
            InetSocketAddress server,
            LongSupplier clock,
            RandomGenerator random,
            ActorKind kind,
            String name) {
        if (server.isUnresolved()) {
            throw new ProblemException("cannot find the address " + Wording.quote(server.getHostString()));
        }
        this.transport = transport;
        this.server = server;
        this.clock = clock;
        this.kind = kind;
        others = new Others(kind.badge());
        self = new ActorState(kind);
        capture = new Capture(kind);
        startedAt = clock.getAsLong();
        handshake = new Handshake(kind.badge(), Texts.name(name, "an actor's name"), random, startedAt);
    }

    /** Reads what has come and sends what is due. Call it each frame, or more often. */
    public void poll() {
        long now = clock.getAsLong();
        for (int packets = 0; packets < MOST_PACKETS_A_POLL && dismissal == null; packets++) {
            if (transport.receive(received.clear()) == null) {
                break;
            }
            try {
                receive(received.position(), now);
            } catch (Malformed e) {
                // Anyone can send to this port, so what is not the server's is dropped.
            }
        }
        others.publish();
        if (dismissal == null) {
            speak(now);
        }
    }

    /** A server with several addresses may answer from another, so packets are known by token and tag alone. */
    private void receive(int length, long now) {
        int type = in.over(0, length).octet();
        if (link != null) {
            if (type == PacketType.LOBBY_DOWN) {
                link.receive(in.over(1, length - Seal.TAG_BYTES), bytes, length, now);
            }
        } else if (handshake.isAnsweredBy(in)) {
            switch (type) {
                case PacketType.LOBBY_COOKIE -> handshake.readCookie(in, now);
                case PacketType.LOBBY_REFUSED -> end(Dismissal.read(in));
                case PacketType.LOBBY_WELCOME -> {
                    Handshake.Admission admission = handshake.readWelcome(in, bytes, length);
                    link = new Uplink(admission, others, inbox, now);
                    id = admission.id();
                }
                default -> throw new Malformed("it is not an answer");
            }
        }
    }

    private void speak(long now) {
        Dismissal reason = link != null
                ? link.dismissal(now)
                : now - startedAt > Protocol.PATIENCE_NANOS ? Dismissal.NO_ANSWER : null;
        if (reason != null) {
            end(reason);
            return;
        }
        if (link != null) {
            link.queue(outbox, now);
        }
        ByteBuffer packet = link == null ? handshake.request(now) : link.speak(capture.newest(), now);
        if (packet != null) {
            transport.send(packet, server);
        }
    }

    private void end(Dismissal reason) {
        others.clear();
        dismissal = reason;
    }

    /** Returns this machine's actor, for the game to change and then {@link #publish}. */
    public ActorState self() {
        return self;
    }

    /** Hands over the actor as it stands. Call it each frame: the actor sees and is seen from the first. Allocates nothing. */
    public void publish() {
        capture.publish(self, clock.getAsLong());
    }

    /** Acts, with the flags and variables that the actor has now. */
    public boolean act(Action action) {
        Snapshot moment =
                Snapshots.of(self, Snapshots.timeOf(clock.getAsLong())).done().moment();
        return post(new Event.Act(Event.OWN_SLOT, new Deed(action, moment, false)));
    }

    /** Sets a public text of up to 128 bytes, which late joiners get too. Setting the same again costs nothing. */
    public boolean setStatus(String text) {
        if (!text.equals(status) && post(Event.Status.own(text))) {
            status = text;
        }
        return text.equals(status);
    }

    /** Sends up to 256 bytes to one actor, in any cell. If there is no such actor, nobody gets them. */
    public boolean send(int to, String text) {
        return post(Event.Message.to(to, text));
    }

    private boolean post(Event event) {
        return dismissal == null && outbox.add(event.toBytes());
    }

    /** Returns the oldest message that has not been read, or null. While 1,024 are unread, more are dropped. */
    public @Nullable PrivateMessage nextMessage() {
        return inbox.next();
    }

    /** Returns whether it has been admitted, and is still in. */
    public boolean isJoined() {
        return id != Identity.NOBODY && dismissal == null;
    }

    /** Returns its actor's id, or {@link Identity#NOBODY} until it has been admitted. */
    public int id() {
        return id;
    }

    /** Returns why it was refused or is no longer in, or null. It does not join again: a new client can. */
    public @Nullable Dismissal dismissal() {
        return dismissal;
    }

    /** Returns the actors in its cell, of every kind. Allocates. */
    public List<Identity> others() {
        return Arrays.stream(others.trails())
                .filter(Objects::nonNull)
                .map(Trail::who)
                .toList();
    }

    /** Leaves. The transport stays open. */
    @Override
    public void close() {
        if (dismissal != null) {
            return;
        }
        long now = clock.getAsLong();
        for (int said = 0; link != null && said < Protocol.GOODBYES; said++) {
            link.queue(outbox, now);
            transport.send(link.goodbye(now), server);
        }
        end(Dismissal.LEFT);
    }

    ActorKind kind() {
        return kind;
    }

    long nanos() {
        return clock.getAsLong();
    }

    @Nullable
    Trail[] trails() {
        return others.trails();
    }
}
