package dev.kumite.net;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.net.internal.wire.Malformed;
import dev.kumite.net.transport.Transport;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where machines meet, choose and play one match after another. Call {@link #poll()} once a frame, unless a session is
 * being updated, which polls for it. Only {@link #close()} ever waits. Not thread-safe. A poll may allocate.
 *
 * <p>A host whose guests have all gone waits for new ones. Otherwise, when a machine leaves a full room, the match in
 * progress goes on and the room then closes.
 */
public final class Room implements AutoCloseable {
    private static final long CLOSE_POLL_NANOS = TimeUnit.MILLISECONDS.toNanos(5);
    private static final int MAX_CLOSE_POLLS = 450;

    /** What a room is waiting for. Later releases may add stages, so give a switch a default. */
    public enum Stage {
        /** The relay's or the host's answer. */
        CONNECTING,
        /** More players or, for a spectator, a match. */
        WAITING,
        /** This machine, to {@link Room#choose} or to {@link Room#play} with no choosing. Everybody is here. */
        READY,
        /** The others' choices. */
        CHOOSING,
        /** This machine, to build the match from {@link Room#setup()} and {@link Room#play} it. */
        CHOSEN,
        /** The end of a match. */
        PLAYING,
        /** Nothing: see {@link Room#problem()}. */
        CLOSED
    }

    private final Transport transport;
    private final Party party;
    private final Doorway doorway;
    private final Choosing choosing;
    private final Tuner tuner = new Tuner();
    private final List<Member> members;
    private @Nullable Setup chosen;
    private Setup played = Setup.NONE;
    private @Nullable Session session;
    private boolean left;

    private Room(Invite invite, Transport transport, NetSettings settings, boolean hosting) {
        this.transport = transport;
        party = new Party(invite, transport, settings.copy(), hosting, new Dispatch());
        doorway = hosting ? new Hosting(party) : new Visiting(party);
        choosing = new Choosing(party);
        members = Collections.unmodifiableList(party.members);
    }

    /**
     * Opens a room, which takes over the transport.
     *
     * @throws ProblemException if the invite is a spectator's, or the host's own players would fill the room
     */
    public static Room host(Invite invite, Transport transport, NetSettings settings) {
        if (invite.isForSpectators()) {
            throw new ProblemException("a spectator's code cannot host");
        }
        if (settings.localPlayers >= settings.players) {
            throw new ProblemException("a room for " + settings.players + " has no space for a guest beside "
                    + settings.localPlayers + " players at the host");
        }
        return new Room(invite, transport, settings, true);
    }

    /** Begins to enter a room, as the invite allows: to play or to watch. The room takes over the transport. */
    public static Room join(Invite invite, Transport transport, NetSettings settings) {
        return new Room(invite, transport, settings, false);
    }

    /** Reads and sends what is due. */
    public void poll() {
        receive();
        send();
        if (session != null) {
            session.timeline.herald.rethrow();
        }
    }

    /** Returns what it is waiting for. */
    public Stage stage() {
        if (left) {
            return Stage.CLOSED;
        }
        if (session != null && !session.status().isOver()) {
            return Stage.PLAYING;
        }
        if (tuner.waiting() != null) {
            return Stage.CHOSEN;
        }
        if (party.end != null) {
            return Stage.CLOSED;
        }
        if (!doorway.isInside()) {
            return Stage.CONNECTING;
        }
        if (!party.isComplete()) {
            return Stage.WAITING;
        }
        if (chosen != null) {
            return Stage.CHOSEN;
        }
        return choosing.isUnderWay() ? Stage.CHOOSING : Stage.READY;
    }

    /** Returns why it is closed, in one line, unless this machine chose to leave. */
    public Optional<String> problem() {
        return stage() == Stage.CLOSED ? Optional.ofNullable(party.end) : Optional.empty();
    }

    /** Returns and removes the oldest notice, or null if there is none. The latest 1,024 wait until they are read. */
    public @Nullable Notice nextNotice() {
        return party.nextNotice();
    }

    /** Returns a live view of the machines with players, host first. A spectator knows only of the host. */
    public List<Member> members() {
        return members;
    }

    /** Returns how many players the room is for, or 0 until the host has said. */
    public int playerCount() {
        return party.capacity;
    }

    /** Returns how many spectators this machine serves, which is none unless it is the host. */
    public int spectatorCount() {
        return doorway instanceof Hosting hosting ? hosting.audience.size() : 0;
    }

    /** Returns how many packets were dropped as forged, repeated, malformed or meant for nobody. */
    public long rejectedPackets() {
        return party.switchboard.rejectedPackets();
    }

    /**
     * Makes this machine's choices for the next match, one for each of its players. Nobody sees them until all have chosen.
     *
     * @throws IllegalArgumentException for another number of choices, or one over {@link Setup#MAX_CHOICE_BYTES}
     * @throws IllegalStateException unless the stage is {@link Stage#READY}
     */
    public void choose(byte[]... choices) {
        require(stage() == Stage.READY, "choose");
        if (choices.length != party.settings.localPlayers) {
            throw new IllegalArgumentException("this machine has " + party.settings.localPlayers + " players, and made "
                    + choices.length + " choices");
        }
        if (Stream.of(choices).anyMatch(choice -> choice.length > Setup.MAX_CHOICE_BYTES)) {
            throw new IllegalArgumentException("a choice has at most " + Setup.MAX_CHOICE_BYTES + " bytes");
        }
        retireSession();
        choosing.choose(Stream.of(choices).map(byte[]::clone).toList());
        chosen = choosing.proceed();
    }

    /**
     * Returns what the next match is to be built from.
     *
     * @throws IllegalStateException unless the stage is {@link Stage#CHOSEN}
     */
    public Setup setup() {
        require(stage() == Stage.CHOSEN, "read the setup");
        Broadcast waiting = tuner.waiting();
        return waiting != null ? waiting.setup : Objects.requireNonNull(chosen);
    }

    /**
     * Begins a match, or for a spectator begins to watch one. Every machine must pass the same game, at its start,
     * and either all choose first or none does.
     *
     * @throws IllegalStateException unless the stage is {@link Stage#READY} or {@link Stage#CHOSEN}
     */
    public Session play(GameAdapter<?> game) {
        require(stage() == Stage.READY || stage() == Stage.CHOSEN, "play");
        if (game.playerCount() != party.capacity) {
            throw new IllegalArgumentException(
                    "the room has " + party.capacity + " players, and the game " + game.playerCount());
        }
        if (tuner.waiting() != null) {
            session = new SpectatorSession(this, party, game, tuner.open());
            return session;
        }
        Timeline<?> timeline = new Timeline<>(game, party.settings.keptTicks);
        retireSession();
        played = chosen != null
                ? chosen
                : new Setup(party.playerNames(), Collections.nCopies(party.capacity, new byte[0]), 0);
        chosen = null;
        session = new PeerSession(this, party, timeline, played);
        return session;
    }

    /**
     * Sends a guest away, as a host may after seeing its ping.
     *
     * @throws IllegalArgumentException unless this is the host and that is its guest
     */
    public void dismiss(Member guest) {
        if (!(doorway instanceof Hosting) || !party.others().contains(guest)) {
            throw new IllegalArgumentException("only a host can dismiss, and only its guests");
        }
        guest.send(new Message.Farewell("declined the match"));
        party.depart(guest, Notice.Kind.LEFT, guest + " was sent away");
    }

    /** Leaves, which forfeits a match in progress. Go on polling until {@link #hasLeft()}, so that the others hear of it. */
    public void leave() {
        if (left) {
            return;
        }
        if (session instanceof PeerSession match) {
            match.leave();
        } else if (session != null && !session.status().isOver()) {
            session.status = Session.Status.ABANDONED;
        }
        left = true;
        if (doorway instanceof Hosting hosting) {
            showMatch(hosting.audience);
            hosting.audience.dismiss();
        }
        party.switchboard.shut(Message.Farewell.LEAVING.encode());
    }

    /** Returns whether it is closed and has nothing more to send. That takes at most two seconds. */
    public boolean hasLeft() {
        return party.switchboard.isSilent();
    }

    /** Leaves, waits until {@link #hasLeft()}, and closes the transport. */
    @Override
    public void close() {
        try (transport) {
            leave();
            poll();
            for (int polls = 0; polls < MAX_CLOSE_POLLS && !hasLeft(); polls++) {
                LockSupport.parkNanos(CLOSE_POLL_NANOS);
                poll();
            }
        }
    }

    void receive() {
        party.switchboard.receive();
        if (left) {
            return;
        }
        String unseated = party.relay == null ? null : party.relay.failure();
        if (unseated != null) {
            party.fail(unseated);
        }
        party.watchSilence();
        doorway.review();
        choosing.review();
        if (session instanceof PeerSession match) {
            match.review();
        }
    }

    void send() {
        if (party.end != null && stage() == Stage.CLOSED) {
            leave();
        }
        if (!left && doorway instanceof Hosting hosting) {
            showMatch(hosting.audience);
            hosting.audience.serve();
        }
        party.switchboard.sendWhatIsDue();
    }

    private void showMatch(Audience audience) {
        if (session != null) {
            audience.follow(session, played);
        }
    }

    private void retireSession() {
        if (session instanceof PeerSession match) {
            if (doorway instanceof Hosting hosting) {
                showMatch(hosting.audience);
            }
            match.detach();
        }
        session = null;
    }

    private void require(boolean allowed, String action) {
        if (!allowed) {
            throw new IllegalStateException("cannot " + action + " while the room's stage is " + stage());
        }
    }

    /** Hands each message to the part that it concerns. */
    private final class Dispatch implements Party.Listener {
        @Override
        public void received(Member from, Message message) {
            if (party.invite.isForSpectators()) {
                tuner.received(message, party.capacity);
            } else if (message instanceof Message.Roster roster && doorway instanceof Visiting visiting) {
                Malformed.unless(from.id == Party.HOST_ID, "only the host keeps the roster");
                visiting.take(roster);
            } else if (!party.isFull()) {
                throw new Malformed("it spoke of a match before the room was full");
            } else if (message instanceof Message.Commit commit) {
                choosing.committed(from, commit);
                proceed();
            } else if (message instanceof Message.Reveal reveal) {
                choosing.revealed(from, reveal);
                proceed();
            } else if (message instanceof Message.Begin begin) {
                from.terms = begin.terms();
                if (session instanceof PeerSession match) {
                    match.start();
                }
            } else if (session instanceof PeerSession match) {
                match.received(from, message);
            }
        }

        private void proceed() {
            Setup setup = choosing.proceed();
            chosen = setup != null ? setup : chosen;
        }

        @Override
        public void departed(Member member) {
            choosing.forget();
            chosen = null;
            if (session instanceof PeerSession match) {
                match.someoneLeft();
            }
            doorway.departed(member);
        }
    }
}
