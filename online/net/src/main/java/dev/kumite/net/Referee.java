package dev.kumite.net;

import dev.kumite.net.internal.wire.Malformed;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sees that a match comes to an end: it compares finishes and checksums, and drops a machine that holds the rest up. */
final class Referee {
    private final Party party;
    private final Timeline<?> timeline;
    private final Peer[] peers;
    private final Departures departures;

    /** When the match last had nobody to wait for. */
    private long unhinderedAt;

    private Message.@Nullable Finish finish;
    private @Nullable Inquest inquest;

    Referee(Party party, Timeline<?> timeline, Peer[] peers, Departures departures) {
        this.party = party;
        this.timeline = timeline;
        this.peers = peers;
        this.departures = departures;
    }

    /** Notes that the match has moved on. */
    void progressed() {
        unhinderedAt = party.switchboard.now();
    }

    /** Acts on how the match stands, and returns whether another machine is interrupting it. */
    boolean review() {
        if (timeline.hasEnded() && finish == null) {
            int ticks = timeline.confirmedTicks();
            finish = new Message.Finish(ticks, timeline.checksumAfter(ticks - 1));
            party.sendToAll(finish);
        }
        boolean interrupted = waitForLaggards();
        for (Peer peer : peers) {
            // Once our finish is sent the others may accept it at any moment, so only the last state can be disputed.
            if (inquest == null && ((finish == null && peer.checkClaim() >= 0) || finishesElsewhere(peer))) {
                openInquest(peer);
            }
            interrupted |= peer.member.interrupted && !peer.member.gone;
        }
        return interrupted;
    }

    /** Returns whether it is looking into a desync. */
    boolean hasStoppedPlay() {
        return inquest != null;
    }

    /** Returns where the games came apart, once that is known. */
    Desync.@Nullable Evidence finding() {
        return inquest == null ? null : inquest.finding();
    }

    /** Returns whether every machine that is still here has come to the same end. */
    boolean allHaveFinished() {
        boolean agreed = finish != null && inquest == null;
        for (Peer peer : peers) {
            agreed &= peer.member.gone || peer.finish != null;
        }
        return agreed;
    }

    void examine(Peer peer, Message.Exhibit exhibit) {
        if (inquest == null) {
            throw new Malformed("it sent a message out of turn");
        }
        inquest.examine(peer, exhibit);
    }

    /**
     * Returns whether a machine that may well be connected has held the match up for a while. It gets twice the time of a
     * silent one before it is dropped, since it may itself be waiting for a silent one.
     */
    private boolean waitForLaggards() {
        long now = party.switchboard.now();
        boolean hindered = false;
        for (Peer peer : peers) {
            if (!peer.member.gone && isAwaited(peer)) {
                hindered = true;
                if (now - unhinderedAt > 2 * party.settings.droppedAfterNanos) {
                    party.drop(peer.member, "we held the match up for too long", peer.member + " has stopped playing");
                    hindered = false;
                    break;
                }
            }
        }
        unhinderedAt = hindered ? unhinderedAt : now;
        return now - unhinderedAt > party.settings.interruptedAfterNanos;
    }

    private boolean isAwaited(Peer peer) {
        if (inquest != null) {
            return inquest.awaits(peer);
        }
        if (finish != null) {
            return peer.finish == null;
        }
        return timeline.ticks() - peer.inputs.ticks() >= party.settings.windowTicks || departures.awaits(peer);
    }

    private boolean finishesElsewhere(Peer peer) {
        if (peer.finish == null || timeline.confirmedTicks() == 0) {
            return false;
        }
        return finish == null ? timeline.confirmedTicks() >= peer.finish.ticks() : !finish.equals(peer.finish);
    }

    Inquest openInquest(Peer suspect) {
        if (inquest == null) {
            Malformed.unless(timeline.confirmedTicks() > 0, "it reports a desync before the first tick");
            inquest = new Inquest(timeline, List.of(peers), suspect);
        }
        return inquest;
    }
}
