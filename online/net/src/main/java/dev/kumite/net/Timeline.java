package dev.kumite.net;

import dev.kumite.core.Event;
import dev.kumite.core.Events;

/** A history that is confirmed from its old end, and that tells a listener what each change did to the events. */
final class Timeline<S> {
    final Terms terms;
    final InputLog log;
    final SessionStatistics statistics = new SessionStatistics();
    final Herald herald = new Herald();
    private final GameAdapter<S> game;
    private final RollbackHistory<S> history;
    private final long[] confirmedInputs;
    private boolean ended;

    Timeline(GameAdapter<S> game, int keptTicks) {
        this.game = game;
        terms = Terms.of(game);
        log = new InputLog(terms);
        history = new RollbackHistory<>(game, keptTicks);
        confirmedInputs = new long[terms.playerCount()];
        ended = game.isOver();
    }

    int ticks() {
        return history.ticks();
    }

    int confirmedTicks() {
        return log.ticks();
    }

    int oldestTick() {
        return history.oldestTick();
    }

    /** Returns whether a confirmed tick has ended the game. */
    boolean hasEnded() {
        return ended;
    }

    void advance(long[] inputs) {
        history.advance(inputs);
        Events events = history.frame(ticks() - 1).events;
        for (int i = 0; i < events.size(); i++) {
            herald.tell(SessionListener::started, events.get(i));
        }
    }

    void amend(int tick, int player, long input) {
        history.amend(tick, player, input);
    }

    /** Replays whatever has been amended. */
    void settle() {
        int from = history.firstAmendedTick();
        if (from < ticks()) {
            replayFrom(from);
        }
    }

    /** Replays ticks whose events the listener has already been told are final. */
    void replayUnannounced(int from) {
        history.replayFrom(from);
        statistics.rolledBack(ticks() - from);
    }

    private void replayFrom(int from) {
        replayUnannounced(from);
        for (int tick = from; tick < ticks(); tick++) {
            announceChanges(history.replaced(tick - from).events, history.frame(tick).events);
        }
    }

    /** Confirms the oldest tick that is not yet confirmed. Its inputs must be true, and settled. */
    void confirmNext() {
        int tick = confirmedTicks();
        RollbackHistory<S>.Frame frame = history.frame(tick);
        log.add(frame.inputs);
        ended = frame.over;
        for (int i = 0; i < frame.events.size(); i++) {
            herald.tell(SessionListener::confirmed, frame.events.get(i));
        }
        System.arraycopy(frame.inputs, 0, confirmedInputs, 0, confirmedInputs.length);
        herald.confirmedTick(tick, confirmedInputs);
    }

    long checksumAfter(int tick) {
        return game.checksum(history.frame(tick).state());
    }

    Fields fieldsAfter(int tick) {
        return Fields.of(game, history.frame(tick).state());
    }

    /** Returns whether the last replay gave its nth tick another state than it had. */
    boolean replayChanged(int from, int n) {
        return game.checksum(history.replaced(n).state()) != checksumAfter(from + n);
    }

    Fields fieldsBeforeReplay(int n) {
        return Fields.of(game, history.replaced(n).state());
    }

    private void announceChanges(Events before, Events after) {
        for (int i = 0; i < before.size(); i++) {
            if (!has(after, before.get(i))) {
                herald.tell(SessionListener::cancelled, before.get(i));
            }
        }
        for (int i = 0; i < after.size(); i++) {
            if (!has(before, after.get(i))) {
                herald.tell(SessionListener::started, after.get(i));
            }
        }
    }

    /** An event that is now about another move or cue needs another sound, so its name counts as well. */
    private static boolean has(Events events, Event wanted) {
        for (int i = 0; i < events.size(); i++) {
            Event event = events.get(i);
            if (event.is(wanted.type()) && event.source() == wanted.source() && event.ordinal() == wanted.ordinal()) {
                return event.name().equals(wanted.name());
            }
        }
        return false;
    }
}
