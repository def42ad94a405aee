package dev.kumite.net;

import dev.kumite.net.internal.link.Call;
import dev.kumite.net.internal.link.Door;
import dev.kumite.net.internal.link.Link;
import dev.kumite.net.internal.link.RelaySeat;
import dev.kumite.net.internal.wire.Malformed;
import dev.kumite.net.internal.wire.RelayWire;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A guest's or spectator's side of the door. It calls the host, and when the room is full the other guests. */
final class Visiting implements Doorway {
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(15);
    private static final long KNOCK_EVERY_NANOS = TimeUnit.MILLISECONDS.toNanos(250);

    private final Party party;
    private final Map<Member, SocketAddress> fellows = new LinkedHashMap<>();
    private @Nullable Call call;
    private long waitingSince;
    private long knockedAt;

    Visiting(Party party) {
        this.party = party;
    }

    @Override
    public boolean isInside() {
        return !party.members.isEmpty();
    }

    @Override
    public void review() {
        long now = party.switchboard.now();
        if (call == null) {
            callHost(now);
        } else if (call.failure() != null) {
            party.fail(call.failure());
        } else if (!isInside() && now - waitingSince > PATIENCE_NANOS) {
            party.fail("the host answered, and then fell silent");
        } else if (!fellows.isEmpty()) {
            awaitFellows(now);
        }
    }

    @Override
    public void departed(Member member) {
        if (party.end == null && (member.id == Party.HOST_ID || party.isFull())) {
            party.end = member.farewell;
        }
    }

    private void callHost(long now) {
        if (party.isReachable()) {
            Invite invite = party.invite;
            SocketAddress host = party.relay == null ? invite.address() : RelaySeat.of(RelayWire.HOST_SEAT);
            Door door = invite.isForSpectators() ? Door.SPECTATOR : Door.PLAYER;
            call = party.switchboard.call(host, door, invite.secret, this::answered);
            waitingSince = now;
        }
    }

    private void answered(Link link) {
        waitingSince = party.switchboard.now();
        link.send(new Message.Introduce(Profile.of(party.settings)).encode());
        link.onMessage(bytes -> {
            try {
                Message message = Message.decode(bytes);
                if (message instanceof Message.Roster roster) {
                    take(roster);
                    party.connect(party.host(), link);
                } else {
                    link.abandon();
                    String reason = message instanceof Message.Farewell farewell ? farewell.reason() : "";
                    party.fail(reason.isEmpty() ? "the host has closed the room" : reason);
                }
            } catch (Malformed e) {
                party.fail("the host's answer cannot be read, because " + e.getMessage());
                throw e;
            }
        });
    }

    /** Brings the members into line with the host's roster. */
    void take(Message.Roster roster) {
        check(roster);
        boolean first = !isInside();
        List<Member> before = List.copyOf(party.members);
        party.capacity = roster.players();
        party.members.clear();
        for (Message.Entry entry : roster.entries()) {
            Optional<Member> known =
                    before.stream().filter(member -> member.id == entry.id()).findFirst();
            boolean local = entry.id() == roster.you() && entry.id() != Party.HOST_ID;
            party.members.add(known.orElseGet(() -> new Member(entry, local)));
            if (known.isEmpty() && !first) {
                party.notify(Notice.Kind.JOINED, entry.name() + " has joined");
            }
        }
        before.stream().filter(member -> !party.members.contains(member)).forEach(member -> {
            member.gone = true;
            party.notify(Notice.Kind.LEFT, member + " has left");
        });
        if (first) {
            party.notify(Notice.Kind.JOINED, "connected to " + party.host());
        }
        if (party.isFull()) {
            meetFellows(roster);
        }
    }

    private void check(Message.Roster roster) {
        List<Message.Entry> entries = roster.entries();
        boolean ordered = !entries.isEmpty()
                && entries.get(0).id() == Party.HOST_ID
                && IntStream.range(1, entries.size())
                        .allMatch(i -> entries.get(i - 1).id() < entries.get(i).id());
        boolean seated = entries.stream().allMatch(entry -> entry.players() > 0)
                && entries.stream().mapToInt(Message.Entry::players).sum() <= roster.players();
        boolean reachable = entries.stream()
                .skip(1)
                .allMatch(entry ->
                        entry.address() != null && (entry.address() instanceof RelaySeat) == (party.relay != null));
        boolean hasUs = party.invite.isForSpectators()
                ? entries.size() == 1 && entries.get(0).players() < roster.players()
                : roster.fellowSecret().length == Message.HASH_BYTES
                        && (!isInside() || party.self().id == roster.you())
                        && entries.stream()
                                .skip(1)
                                .anyMatch(entry ->
                                        entry.id() == roster.you() && entry.players() == party.settings.localPlayers);
        Malformed.unless(ordered && seated && reachable && hasUs && !party.isFull(), "its roster makes no sense");
    }

    /** Each guest calls those before it, and is called by those after. */
    private void meetFellows(Message.Roster roster) {
        for (int i = 1; i < party.members.size(); i++) {
            Member fellow = party.members.get(i);
            SocketAddress address =
                    Objects.requireNonNull(roster.entries().get(i).address());
            if (!fellow.isLocal()) {
                fellows.put(fellow, address);
            }
            if (fellow.id < roster.you()) {
                party.switchboard.call(address, Door.FELLOW, roster.fellowSecret(), link -> {
                    link.send(new Message.Greet(roster.you()).encode());
                    meet(fellow, link);
                });
            }
        }
        if (!fellows.isEmpty()) {
            party.switchboard.accept(
                    Door.FELLOW, roster.fellowSecret(), link -> link.onMessage(bytes -> greeted(link, bytes)));
        }
        waitingSince = party.switchboard.now();
        knockedAt = waitingSince - KNOCK_EVERY_NANOS;
    }

    private void greeted(Link link, byte[] bytes) {
        int id = Message.decode(bytes) instanceof Message.Greet greeting ? greeting.id() : Party.HOST_ID;
        fellows.keySet().stream()
                .filter(fellow -> fellow.id == id && id > party.self().id)
                .findFirst()
                .ifPresentOrElse(fellow -> meet(fellow, link), link::abandon);
    }

    private void meet(Member fellow, Link link) {
        fellows.remove(fellow);
        party.connect(fellow, link);
    }

    private void awaitFellows(long now) {
        if (now - waitingSince > PATIENCE_NANOS) {
            Member missing = fellows.keySet().iterator().next();
            party.fail("cannot reach " + missing + (party.relay == null ? "; a relay would get round that" : ""));
        } else if (now - knockedAt >= KNOCK_EVERY_NANOS) {
            knockedAt = now;
            fellows.forEach((fellow, address) -> {
                if (fellow.id > party.self().id && address instanceof InetSocketAddress direct) {
                    party.switchboard.knock(direct);
                }
            });
        }
    }
}
