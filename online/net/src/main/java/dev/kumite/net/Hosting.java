package dev.kumite.net;

import dev.kumite.net.internal.link.Door;
import dev.kumite.net.internal.link.Link;
import dev.kumite.net.internal.wire.Malformed;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** The host's side of the door. It checks each caller's game against its own, and keeps the roster. */
final class Hosting implements Doorway {
    private static final int MAX_UNINTRODUCED = 8;
    private static final long INTRODUCE_WITHIN_NANOS = TimeUnit.SECONDS.toNanos(20);

    final Audience audience;
    private final Party party;
    private final Profile profile;
    private final byte[] fellowSecret = new byte[Message.HASH_BYTES];
    private final Map<Link, Long> unintroduced = new LinkedHashMap<>();
    private int nextId = Party.HOST_ID + 1;

    Hosting(Party party) {
        this.party = party;
        audience = new Audience(party);
        profile = Profile.of(party.settings);
        party.capacity = party.settings.players;
        party.members.add(new Member(entryOf(Party.HOST_ID, profile), true));
        party.switchboard.accept(Door.PLAYER, party.invite.secret, this::opened);
        party.switchboard.accept(Door.SPECTATOR, party.invite.forSpectators().secret, this::opened);
    }

    @Override
    public boolean isInside() {
        return party.isReachable();
    }

    @Override
    public void review() {
        if (!unintroduced.isEmpty()) {
            for (Link link : List.copyOf(unintroduced.keySet())) {
                if (party.switchboard.now() - unintroduced.getOrDefault(link, 0L) > INTRODUCE_WITHIN_NANOS) {
                    unintroduced.remove(link);
                    link.abandon();
                }
            }
        }
    }

    @Override
    public void departed(Member member) {
        if (!party.isFull()) {
            party.members.remove(member);
            sendRoster();
        } else if (party.others().stream().allMatch(Member::hasLeft)) {
            party.members.removeIf(Member::hasLeft);
            party.end = null;
        } else {
            party.end = member.farewell;
        }
    }

    private void opened(Link link) {
        if (unintroduced.size() == MAX_UNINTRODUCED) {
            turnAway(link, "the host is busy; try again");
            return;
        }
        unintroduced.put(link, party.switchboard.now());
        link.onMessage(bytes -> {
            unintroduced.remove(link);
            try {
                Message message = Message.decode(bytes);
                if (message instanceof Message.Introduce introduction) {
                    consider(link, introduction.profile());
                } else {
                    link.abandon();
                }
            } catch (Malformed e) {
                link.abandon();
                throw e;
            }
        });
    }

    private void consider(Link link, Profile caller) {
        boolean playing = link.door() == Door.PLAYER;
        String objection = profile.objectionTo(caller);
        objection = objection != null ? objection : playing ? lackOfSlots(caller) : lackOfSeats();
        if (objection != null) {
            turnAway(link, objection);
            party.notify(Notice.Kind.REFUSED, caller.name() + " could not come in: " + objection);
        } else if (playing) {
            var member = new Member(entryOf(nextId++, caller), false);
            member.link = link;
            party.members.add(member);
            party.notify(Notice.Kind.JOINED, member + " has joined");
            sendRoster();
            party.connect(member, link);
        } else {
            var host = List.of(entryOf(Party.HOST_ID, profile));
            link.send(new Message.Roster(Party.HOST_ID, party.capacity, new byte[0], host).encode());
            audience.add(link, caller.name());
        }
    }

    private @Nullable String lackOfSlots(Profile caller) {
        int free = party.capacity - party.seatPlayers();
        if (free == 0) {
            return "the room is full";
        }
        return caller.players() > free ? "the room has space for " + free + " more, and not " + caller.players() : null;
    }

    private @Nullable String lackOfSeats() {
        if (audience.size() < party.settings.spectators) {
            return null;
        }
        return audience.size() == 0
                ? "the host allows no spectators"
                : "the host has all the spectators that it allows";
    }

    private static void turnAway(Link link, String reason) {
        link.send(new Message.Farewell(reason).encode());
        link.close();
    }

    private void sendRoster() {
        party.seatPlayers();
        party.settings.random.nextBytes(fellowSecret);
        List<Message.Entry> entries = party.members.stream()
                .map(member -> new Message.Entry(
                        member.id,
                        member.name(),
                        member.note(),
                        member.playerCount(),
                        member.link == null ? null : member.link.address()))
                .toList();
        party.others()
                .forEach(guest -> guest.send(new Message.Roster(guest.id, party.capacity, fellowSecret, entries)));
    }

    private static Message.Entry entryOf(int id, Profile profile) {
        return new Message.Entry(id, profile.name(), profile.note(), profile.players(), null);
    }
}
