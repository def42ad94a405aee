package dev.kumite.net;

import dev.kumite.net.internal.link.Link;
import dev.kumite.net.internal.link.RelayClient;
import dev.kumite.net.internal.link.Switchboard;
import dev.kumite.net.internal.wire.Malformed;
import dev.kumite.net.transport.Transport;
import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Who is in a room, and whether each is still there. A {@link Doorway} decides who comes in. */
final class Party {
    static final int HOST_ID = 0;

    private static final int MAX_NOTICES = 1024;
    private static final long HUSH_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** Hears what members say and when they go. */
    interface Listener {
        void received(Member from, Message message);

        void departed(Member member);
    }

    final NetSettings settings;
    final Invite invite;
    final @Nullable RelayClient relay;
    final Switchboard switchboard;
    final List<Member> members = new ArrayList<>();

    /** How many players the room is for, or 0 until the host has said. */
    int capacity;

    /** Why no new match can be played here, or null. */
    @Nullable
    String end;

    private final Listener listener;
    private final Deque<Notice> notices = new ArrayDeque<>();
    private long hushedUntil;

    Party(Invite invite, Transport transport, NetSettings settings, boolean hosting, Listener listener) {
        this.invite = invite;
        this.settings = settings;
        this.listener = listener;
        var terms = new RelayClient.Terms(hosting, invite.path() == Invite.Path.RELAY_ONLY || invite.isForSpectators());
        relay = invite.path() == Invite.Path.DIRECT
                ? null
                : new RelayClient(invite.address(), invite.roomId(), terms, settings.random.nextLong());
        switchboard = new Switchboard(transport, relay, settings.clock, settings.random);
        hushedUntil = switchboard.now();
    }

    Member self() {
        return members.stream().filter(Member::isLocal).findFirst().orElseThrow();
    }

    Member host() {
        return members.get(0);
    }

    List<Member> others() {
        return members.stream().filter(member -> !member.isLocal()).toList();
    }

    List<String> playerNames() {
        return members.stream()
                .flatMap(member -> Collections.nCopies(member.playerCount(), member.name()).stream())
                .toList();
    }

    /** Gives the members their slots, in order, and returns how many players there are. */
    int seatPlayers() {
        int players = 0;
        for (int i = 0; i < members.size(); i++) {
            members.get(i).firstPlayer = players;
            players += members.get(i).playerCount();
        }
        return players;
    }

    boolean isFull() {
        return capacity > 0 && seatPlayers() == capacity;
    }

    /** Returns whether it is full, and this machine has a link to every other. */
    boolean isComplete() {
        for (int i = 0; i < members.size(); i++) {
            Member member = members.get(i);
            if (member.gone || (member.link == null && !member.isLocal())) {
                return false;
            }
        }
        return isFull();
    }

    /** Returns whether there is no relay, or it has given this machine a seat. */
    boolean isReachable() {
        return relay == null || relay.publicAddress() != null;
    }

    void connect(Member member, Link link) {
        member.link = link;
        link.onMessage(bytes -> read(member, link, bytes));
        InetSocketAddress address = relay == null ? null : relay.publicAddress();
        if (address != null && seeksShortcuts()) {
            member.send(new Message.Shortcut(address));
        }
    }

    private boolean seeksShortcuts() {
        return invite.path() == Invite.Path.RELAY && !invite.isForSpectators();
    }

    private void read(Member from, Link link, byte[] bytes) {
        try {
            Message message = Message.decode(bytes);
            if (message instanceof Message.Farewell farewell) {
                link.abandon();
                String reason = farewell.reason();
                if (!reason.isEmpty()) {
                    hushedUntil = switchboard.now() + HUSH_NANOS;
                }
                depart(
                        from,
                        reason.isEmpty() ? Notice.Kind.LEFT : Notice.Kind.DISMISSED,
                        from + " " + (reason.isEmpty() ? "has left" : reason));
            } else if (message instanceof Message.Shortcut shortcut) {
                Malformed.unless(seeksShortcuts(), "it offers an address that the code forbids");
                link.tryDirectly(shortcut.address());
            } else {
                listener.received(from, message);
            }
        } catch (Malformed e) {
            drop(from, "the protocol was broken", from + " was dropped, because " + e.getMessage());
            throw e;
        }
    }

    void sendToAll(Message message) {
        others().forEach(member -> member.send(message));
    }

    /** Notices who has fallen silent, come back, or been silent too long. */
    void watchSilence() {
        for (int i = members.size() - 1; i >= 0; i--) {
            Member member = members.get(i);
            long silence = member.link == null || member.gone ? 0 : member.link.silentNanos();
            boolean interrupted = silence > settings.interruptedAfterNanos;
            if (silence > settings.droppedAfterNanos) {
                drop(member, "we were silent for too long", "the connection to " + member + " is lost");
                return;
            }
            if (interrupted != member.interrupted && !member.gone) {
                member.interrupted = interrupted;
                notify(
                        interrupted ? Notice.Kind.INTERRUPTED : Notice.Kind.RESUMED,
                        "the connection to " + member + (interrupted ? " is interrupted" : " is back"));
            }
        }
    }

    /** Returns whether another machine has only just dropped this one, and should be heard by the rest before it is. */
    boolean isHushed() {
        return switchboard.now() - hushedUntil < 0;
    }

    void dropAsOthersHave(Member member) {
        drop(member, "another player lost its connection to us", member + " has gone from the match");
    }

    /** Ends the link to a member. The reason is for it to read, and the words are for this machine's player. */
    void drop(Member member, String reason, String words) {
        member.send(new Message.Farewell("has dropped us, because " + reason));
        depart(member, Notice.Kind.LOST, words);
    }

    void depart(Member member, Notice.Kind kind, String words) {
        if (member.gone) {
            return;
        }
        member.gone = true;
        member.interrupted = false;
        member.farewell = words;
        if (member.link != null) {
            member.link.close();
        }
        notify(kind, words);
        listener.departed(member);
    }

    void fail(String why) {
        if (end == null) {
            end = why;
            notify(Notice.Kind.REFUSED, why);
        }
    }

    void notify(Notice.Kind kind, String message) {
        if (notices.size() == MAX_NOTICES) {
            notices.remove();
        }
        notices.add(new Notice(kind, message));
    }

    @Nullable
    Notice nextNotice() {
        return notices.poll();
    }
}
