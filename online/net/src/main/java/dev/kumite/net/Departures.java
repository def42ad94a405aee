package dev.kumite.net;

import dev.kumite.net.internal.wire.Malformed;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/**
 * Settles where the inputs of a machine that has gone end. Each machine stops listening to it and tells the rest all that
 * it has. When all have named the same machines, they all hold the longest run, and that is the cut. No confirmed tick
 * is undone, since none lies past the longest run.
 */
final class Departures {
    private final List<Peer> peers;
    private final Consumer<Member> drop;
    private final Map<Peer, Set<Integer>> named = new HashMap<>();
    private Set<Integer> told = Set.of();

    Departures(List<Peer> peers, Consumer<Member> drop) {
        this.peers = peers;
        this.drop = drop;
    }

    void received(Peer from, Message.Cut cut) {
        for (Message.Tail tail : cut.tails()) {
            Peer gone = peers.stream()
                    .filter(peer -> peer.member.id == tail.id() && peer != from)
                    .findFirst()
                    .orElseThrow(() -> new Malformed("it drops a machine that is not in the match"));
            extend(gone, tail);
            drop.accept(gone.member);
        }
        named.put(from, cut.tails().stream().map(Message.Tail::id).collect(Collectors.toSet()));
        review();
    }

    /** Tells the others of any new departure, and makes the cut if they all agree. */
    void review() {
        List<Peer> gone = peers.stream().filter(peer -> peer.member.gone).toList();
        List<Peer> here = peers.stream().filter(peer -> !peer.member.gone).toList();
        if (gone.size() > told.size()) {
            told = gone.stream().map(peer -> peer.member.id).collect(Collectors.toSet());
            var cut = new Message.Cut(gone.stream().map(Departures::tailOf).toList());
            here.forEach(peer -> peer.member.send(cut));
        }
        if (!here.isEmpty() && here.stream().noneMatch(this::awaits)) {
            gone.forEach(peer -> peer.cut = true);
        }
    }

    /** Returns whether a machine has yet to name the same departures as this one. */
    boolean awaits(Peer peer) {
        return !told.isEmpty() && !told.equals(named.get(peer));
    }

    private static Message.Tail tailOf(Peer peer) {
        InputQueue queue = peer.inputs;
        var inputs = new ArrayList<Long>();
        for (int tick = Math.max(0, queue.ticks() - InputQueue.REACH); tick < queue.ticks(); tick++) {
            for (int seat = 0; seat < queue.players; seat++) {
                inputs.add(queue.get(tick, seat));
            }
        }
        return new Message.Tail(peer.member.id, queue.ticks(), inputs);
    }

    private static void extend(Peer peer, Message.Tail tail) {
        InputQueue queue = peer.inputs;
        int first = tail.end() - tail.inputs().size() / queue.players;
        boolean fits = tail.inputs().size() <= InputQueue.REACH * queue.players && first <= queue.ticks();
        Malformed.unless(fits && !(peer.cut && tail.end() > queue.ticks()), "its inputs do not join ours");
        long[] held = new long[queue.players];
        while (queue.ticks() < tail.end()) {
            int start = (queue.ticks() - first) * queue.players;
            Arrays.setAll(held, seat -> tail.inputs().get(start + seat));
            queue.add(held);
        }
    }
}
