package dev.kumite.net;

import java.util.Map;

/** A match played from the host's confirmed inputs, a little behind them, with no guessing. */
final class SpectatorSession extends Session {
    /** After running dry, it waits for this many ticks, so that jitter does not make it stutter. */
    private static final int BUFFER_TICKS = 12;

    private static final int CATCH_UP_BEYOND_TICKS = 30;
    private static final int MAX_TICKS_AT_ONCE = 120;

    /** Far behind, each tick closes this fraction of the gap, so it slows smoothly as it arrives. */
    private static final int GAP_DIVISOR = 16;

    private final Room room;
    private final Party party;
    private final Broadcast match;
    private final long[] inputs;
    private boolean buffering = true;

    SpectatorSession(Room room, Party party, GameAdapter<?> game, Broadcast match) {
        super(new Timeline<>(game, 1), party.settings.clock);
        this.room = room;
        this.party = party;
        this.match = match;
        inputs = new long[game.playerCount()];
        String difference = timeline.terms.differenceFrom(match.terms);
        if (difference != null) {
            status = Status.REFUSED;
            party.notify(Notice.Kind.REFUSED, "the host has built another match: " + difference);
        }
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
    void tick(InputSource unused) {
        if (status.isOver()) {
            return;
        }
        boolean complete = match.end != null || party.host().gone;
        int waiting = match.inputs.ticks() - timeline.ticks();
        int behind = match.liveTick - timeline.ticks();
        buffering = waiting == 0 || (buffering && waiting < BUFFER_TICKS && !complete);
        int due = behind > CATCH_UP_BEYOND_TICKS ? Math.min(1 + behind / GAP_DIVISOR, MAX_TICKS_AT_ONCE) : 1;
        for (int left = buffering ? 0 : Math.min(due, waiting); left > 0 && !timeline.hasEnded(); left--) {
            match.inputs.get(timeline.ticks(), inputs);
            timeline.advance(inputs);
            timeline.confirmNext();
        }
        if (buffering && !complete) {
            timeline.statistics.stalled();
        }
        timeline.statistics.setTicksAhead(Math.min(0, timeline.ticks() - match.liveTick));
        if (complete && (timeline.hasEnded() || timeline.ticks() == match.inputs.ticks())) {
            conclude();
        } else {
            status = party.host().interrupted && !complete ? Status.INTERRUPTED : Status.RUNNING;
        }
    }

    private void conclude() {
        int last = timeline.ticks() - 1;
        if (match.end != null && last >= 0 && match.end.checksum() != timeline.checksumAfter(last)) {
            var theirs = new Fields(match.end.checksum(), Map.of());
            report(match.setup, new Desync.Evidence(last, party.host().name(), timeline.fieldsAfter(last), theirs));
            party.notify(Notice.Kind.DESYNC, String.valueOf(desync));
        } else {
            status = match.end != null && match.end.finished() ? Status.FINISHED : Status.ABANDONED;
        }
    }

    @Override
    public boolean isLocal(int player) {
        return false;
    }

    @Override
    public int delayTicks() {
        return 0;
    }

    @Override
    public void setDelayTicks(int ticks) {
        NetSettings.checkedDelay(ticks);
    }
}
