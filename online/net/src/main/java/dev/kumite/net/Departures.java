package dev.kumite.net;

import dev.kumite.net.internal.wire.Malformed;
import java.util.List;
import java.util.function.Consumer;

/**
 * Settles where the inputs of a machine that has gone end. Each machine stops listening to it and tells the rest all that
 * it has. When all have named the same machines, they all hold the longest run, and that is the cut. No confirmed tick
 * is undone, since none lies past the longest run.
 *
 * <p>A machine drops whomever another names, so two have named the same machines when they have named as many.
 */
final class Departures {
    private final List<Peer> peers;
    private final Consumer<Member> drop;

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
            gone.extend(tail);
            drop.accept(gone.member);
        }
        from.departuresNamed =
                (int) cut.tails().stream().map(Message.Tail::id).distinct().count();
        // Its next message may be a farewell, and a machine that is alone makes no cut.
        settle();
    }

    /**
     * Tells the others of any new departure. One that is silent is told when it is back: if this machine hears nobody, the
     * fault is likely its own, and it must not make the rest drop one another.
     */
    void tell() {
        int gone = goneCount();
        for (int i = 0; i < peers.size(); i++) {
            Peer peer = peers.get(i);
            if (peer.departuresTold < gone && !peer.member.gone && !peer.member.interrupted) {
                peer.departuresTold = gone;
                peer.member.send(new Message.Cut(peers.stream()
                        .filter(other -> other.member.gone)
                        .map(Peer::tail)
                        .toList()));
            }
        }
    }

    /** Makes the cut, if others remain and they all agree. */
    void settle() {
        boolean agreed = goneCount() < peers.size();
        for (int i = 0; i < peers.size(); i++) {
            agreed &= peers.get(i).member.gone || !awaits(peers.get(i));
        }
        for (int i = 0; i < peers.size() && agreed; i++) {
            peers.get(i).cut = peers.get(i).member.gone;
        }
    }

    /** Returns whether a machine has yet to name the same departures as this one. */
    boolean awaits(Peer peer) {
        return peer.departuresNamed < goneCount();
    }

    boolean haveBegun() {
        return goneCount() > 0;
    }

    boolean haveAllGone() {
        return goneCount() == peers.size();
    }

    private int goneCount() {
        int gone = 0;
        for (int i = 0; i < peers.size(); i++) {
            gone += peers.get(i).member.gone ? 1 : 0;
        }
        return gone;
    }
}
