package dev.kumite.net;

import dev.kumite.net.internal.wire.Malformed;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** A match between machines that each send their inputs to all the others. */
final class PeerSession extends Session {
    private final Room room;
    private final Party party;
    private final NetSettings settings;
    private final Setup setup;
    private final LocalInputs local;
    private final Peer[] peers;
    private final Checkpoints checkpoints = new Checkpoints();
    private final Pacer pacer = new Pacer();
    private final Departures departures;
    private final Referee referee;
    private final long[] inputs;
    private boolean automaticDelay;

    PeerSession(Room room, Party party, Timeline<?> timeline, Setup setup) {
        super(timeline, party.settings.clock);
        this.room = room;
        this.party = party;
        this.setup = setup;
        settings = party.settings;
        automaticDelay = settings.automaticDelay;
        inputs = new long[timeline.terms.playerCount()];
        var queue = new InputQueue(party.self().firstPlayer(), party.self().playerCount());
        local = new LocalInputs(queue, timeline.terms.inputBits(), settings.delayTicks);
        peers = party.others().stream()
                .map(member -> new Peer(member, timeline, queue, checkpoints))
                .toArray(Peer[]::new);
        departures = new Departures(List.of(peers), party::dropAsOthersHave);
        referee = new Referee(party, timeline, peers, departures);
        status = Status.STARTING;
        party.sendToAll(new Message.Begin(timeline.terms));
        start();
    }

    @Override
    void receive() {
        room.receive();
    }

    @Override
    void send() {
        room.send();
    }

    @Override
    void tick(InputSource source) {
        if (!isPlaying()) {
            return;
        }
        int tick = timeline.ticks();
        local.sample(source, tick);
        pace(tick);
        // Inputs leave before any work is done, since every moment saved is rollback that the others are spared.
        for (Peer peer : peers) {
            if (peer.member.link != null && !peer.member.gone) {
                peer.member.link.sendPacket();
            }
        }
        if (tick - knownTicks() >= (departures.haveAllGone() ? 0 : settings.windowTicks)) {
            timeline.statistics.stalled();
            return;
        }
        gatherInputs(tick);
        timeline.advance(inputs);
        referee.progressed();
        confirm();
    }

    /** Takes in all that the last packets said, whether or not a tick is due. */
    void review() {
        if (isUnderWay() && departures.haveBegun()) {
            if (!party.isHushed()) {
                departures.tell();
            }
            departures.settle();
        }
        if (isPlaying()) {
            correctGuesses();
            confirm();
        }
        if (isUnderWay()) {
            judge();
        }
    }

    private boolean isUnderWay() {
        return status == Status.RUNNING || status == Status.INTERRUPTED;
    }

    private boolean isPlaying() {
        return isUnderWay() && !referee.hasStoppedPlay() && !timeline.hasEnded();
    }

    /** Returns for how many ticks every remote input is known. */
    private int knownTicks() {
        int known = Integer.MAX_VALUE;
        for (Peer peer : peers) {
            known = peer.cut ? known : Math.min(known, peer.inputs.ticks());
        }
        return known;
    }

    private void gatherInputs(int tick) {
        for (int seat = 0; seat < local.queue.players; seat++) {
            inputs[local.queue.firstPlayer + seat] = local.queue.get(tick, seat);
        }
        for (Peer peer : peers) {
            for (int seat = 0; seat < peer.inputs.players; seat++) {
                inputs[peer.inputs.firstPlayer + seat] = peer.input(tick, seat, settings.predictor);
            }
        }
    }

    private void correctGuesses() {
        for (int tick = timeline.confirmedTicks(); tick < timeline.ticks(); tick++) {
            for (Peer peer : peers) {
                for (int seat = 0; seat < peer.inputs.players; seat++) {
                    timeline.amend(tick, peer.inputs.firstPlayer + seat, peer.input(tick, seat, settings.predictor));
                }
            }
        }
        timeline.settle();
    }

    private void confirm() {
        int known = Math.min(knownTicks(), timeline.ticks());
        while (timeline.confirmedTicks() < known && !timeline.hasEnded()) {
            timeline.confirmNext();
            if (timeline.confirmedTicks() % Checkpoints.EVERY_TICKS == 0) {
                checkpoints.add(timeline.checksumAfter(timeline.confirmedTicks() - 1));
            }
        }
    }

    private void pace(int tick) {
        double lead = 0;
        int counted = 0;
        for (Peer peer : peers) {
            // While one machine is silent all stand still, and their distances say nothing about their clocks.
            if (!peer.member.gone && status == Status.RUNNING) {
                lead += peer.measureLead(tick);
                counted++;
            }
        }
        lead /= Math.max(1, counted);
        pacer.observe(lead);
        timeline.statistics.setTicksAhead(lead);
        if (automaticDelay && counted > 0 && tick % AutomaticDelay.REVIEW_EVERY_TICKS == 0) {
            local.setDelayTicks(AutomaticDelay.suiting(peers, local.wantedDelayTicks()));
        }
    }

    /** Decides the status of a match that is under way. */
    private void judge() {
        boolean interrupted = referee.review();
        Desync.Evidence evidence = referee.finding();
        if (evidence != null) {
            report(setup, evidence);
            party.notify(Notice.Kind.DESYNC, String.valueOf(desync));
        } else if (referee.allHaveFinished()) {
            status = Status.FINISHED;
        } else if (departures.haveAllGone() && timeline.confirmedTicks() >= knownTicks()) {
            status = Status.ABANDONED;
        } else {
            status = interrupted ? Status.INTERRUPTED : Status.RUNNING;
        }
    }

    /** Starts once every machine has said that it is ready. */
    void start() {
        if (status != Status.STARTING || Stream.of(peers).anyMatch(peer -> peer.member.terms == null)) {
            return;
        }
        status = Status.RUNNING;
        referee.progressed();
        for (Peer peer : peers) {
            String difference = timeline.terms.differenceFrom(Objects.requireNonNull(peer.member.terms));
            peer.member.terms = null;
            if (difference != null && status == Status.RUNNING) {
                status = Status.REFUSED;
                party.notify(Notice.Kind.REFUSED, peer.member.name() + " has built another match: " + difference);
            }
        }
        if (status == Status.RUNNING) {
            Stream.of(peers)
                    .forEach(peer -> Objects.requireNonNull(peer.member.link).carry(peer));
        }
    }

    void received(Member from, Message message) {
        Optional<Peer> sender =
                Stream.of(peers).filter(peer -> peer.member == from).findFirst();
        // What a machine says before it is ready for this match is about the last one.
        if (sender.isEmpty() || status == Status.REFUSED || (status == Status.STARTING && from.terms == null)) {
            return;
        }
        Peer peer = sender.get();
        if (message instanceof Message.Cut cut) {
            departures.received(peer, cut);
        } else if (message instanceof Message.Finish theirs) {
            peer.finish = theirs;
        } else if (message instanceof Message.Checksums checksums) {
            review();
            referee.openInquest(peer).compare(peer, checksums);
        } else if (message instanceof Message.Exhibit exhibit) {
            referee.examine(peer, exhibit);
        } else {
            throw new Malformed("it sent a message out of turn");
        }
    }

    void someoneLeft() {
        if (status == Status.STARTING) {
            status = Status.ABANDONED;
        }
    }

    /** Ends it because this machine is leaving. */
    void leave() {
        if (!status.isOver()) {
            status = timeline.hasEnded() && !referee.hasStoppedPlay() ? Status.FINISHED : Status.ABANDONED;
        }
    }

    /** Takes it off the links, once the room has moved on to another match. */
    void detach() {
        Stream.of(peers)
                .forEach(peer -> Objects.requireNonNull(peer.member.link).carry(null));
    }

    @Override
    public long tickNanos() {
        return pacer.tickNanos();
    }

    @Override
    public boolean isLocal(int player) {
        return local.queue.has(player);
    }

    @Override
    public boolean hasLeft(int player) {
        for (Peer peer : peers) {
            if (peer.inputs.has(player)) {
                return peer.member.gone;
            }
        }
        return false;
    }

    @Override
    public int delayTicks() {
        return local.delayTicks();
    }

    @Override
    public void setDelayTicks(int ticks) {
        local.setDelayTicks(ticks);
        automaticDelay = false;
    }

    @Override
    public void setAutomaticDelay() {
        automaticDelay = true;
    }
}
