package dev.kumite.game.internal;

import dev.kumite.assets.look.LookFiles;
import dev.kumite.core.Event;
import dev.kumite.core.Events;
import dev.kumite.fight.Match;
import dev.kumite.fight.Player;
import dev.kumite.net.GameAdapter;
import dev.kumite.net.Room;
import dev.kumite.net.Session;
import dev.kumite.net.SessionListener;
import dev.kumite.net.Setup;
import dev.kumite.view.MatchView;
import dev.kumite.view.sound.MatchSounds;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One online match, as a player or spectator has it. The session plays one copy on guesses. A second copy takes only
 * confirmed inputs, and is the one that is recorded and judged.
 */
final class OnlineBout {
    final Match match;
    final Match confirmed;
    final Setup setup;
    final Session session;

    final Tally tally;
    private final Tape tape;
    private final Events events = new Events();
    private final long[] nothingHeld;
    private @Nullable MatchView view;
    private @Nullable MatchSounds sounds;

    /** Starts recordings. */
    interface Deck {
        /** Takes a match at tick 0, and the slot that is played here or -1. */
        Tape start(Match match, int slot);
    }

    OnlineBout(Room room, Bill bill, Deck tapes) {
        setup = room.setup();
        match = bill.match(setup);
        confirmed = bill.match(setup);
        tally = new Tally(confirmed);
        nothingHeld = new long[match.playerCount()];
        session = room.play(GameAdapter.of(match, match::isOver)).listen(new Witness());
        tape = tapes.start(confirmed, localSlot());
    }

    /** Returns its picture, which follows the session's events from the first call on. */
    MatchView view() {
        if (view == null) {
            view = new MatchView(match, confirmed, LookFiles.shared());
        }
        return view;
    }

    /** Passes the session's events to sounds from now on. */
    void beHeardThrough(MatchSounds heard) {
        sounds = heard;
    }

    /** Returns the slot that is played at this machine, or -1 for a spectator. */
    int localSlot() {
        return IntStream.range(0, match.playerCount())
                .filter(session::isLocal)
                .findFirst()
                .orElse(-1);
    }

    void stopRecording() {
        tape.finish();
    }

    /** Lets the winner's pose and the banner play on, once the session has finished and the recording has stopped. */
    void linger() {
        match.step(nothingHeld, events);
        confirmed.step(nothingHeld, events);
    }

    List<Integer> winners() {
        return confirmed.players().stream()
                .filter(player -> player.team() == confirmed.rounds().winner())
                .map(Player::slot)
                .toList();
    }

    /** Returns who won a finished match. */
    String verdict() {
        List<String> winners = winners().stream()
                .map(slot -> setup.name(slot) + " (" + Lineup.id(slot) + ")")
                .toList();
        return winners.isEmpty()
                ? "the match is drawn"
                : String.join(" and ", winners) + (winners.size() == 1 ? " wins" : " win");
    }

    /** Returns, for example, {@code Ana (Asha) against Bo (Bram)}. */
    String pairing() {
        return match.players().stream()
                .map(player -> setup.name(player.slot()) + " ("
                        + player.body().fighter().name() + ")")
                .collect(Collectors.joining(match.playerCount() == 2 ? " against " : ", "));
    }

    private final class Witness implements SessionListener {
        @Override
        public void started(Event event) {
            if (view != null) {
                view.start(event);
            }
            if (sounds != null) {
                sounds.start(event);
            }
        }

        @Override
        public void cancelled(Event event) {
            if (view != null) {
                view.cancel(event);
            }
            if (sounds != null) {
                sounds.cancel(event);
            }
        }

        @Override
        public void confirmed(Event event) {
            if (sounds != null) {
                sounds.confirm(event);
            }
        }

        @Override
        public void confirmedTick(int tick, long[] inputs) {
            confirmed.step(inputs, events);
            tally.count(events);
            tape.record(inputs);
        }
    }
}
