package dev.kumite.game.internal;

import dev.kumite.assets.look.LookFiles;
import dev.kumite.core.Event;
import dev.kumite.core.Events;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Match;
import dev.kumite.replay.Playback;
import dev.kumite.replay.Replay;
import dev.kumite.replay.Verifier;
import dev.kumite.view.MatchView;
import java.util.ArrayList;
import java.util.List;

/** A replay being watched: where it is, how fast it goes, and a view that is right after any seek. It needs no window. */
final class Viewer {
    private static final List<String> SPEEDS = List.of("¼×", "½×", "1×", "2×", "4×");
    private static final int NORMAL_SPEED = 2;

    private final Replay replay;
    private final Playback playback;
    private final MatchView view;
    private final List<Mark> marks = new ArrayList<>();
    private final Events events = new Events();
    private final String doubt;
    private boolean playing = true;

    /** Each speed is twice the one before, from a quarter. */
    private int speed = NORMAL_SPEED;

    private int quarterTicks;

    /** A hit or a KO. It shows at {@code tick}, and {@code team} is that of whoever dealt it, or -1. */
    record Mark(int tick, int team, boolean ko) {}

    /** Takes the replay's match at tick 0, and plays it through to check it and to find its marks. */
    Viewer(Replay replay, Match match) {
        this.replay = replay;
        doubt = check(match);
        match.rematch(events);
        playback = new Playback(replay, match);
        while (playback.step(events)) {
            for (int i = 0; i < events.size(); i++) {
                mark(events.get(i), match);
            }
        }
        playback.seek(0);
        view = new MatchView(match, LookFiles.shared());
    }

    private String check(Match match) {
        try {
            Verifier.verify(replay, match);
            return "";
        } catch (ProblemException difference) {
            return difference.problems().get(0).message();
        }
    }

    private void mark(Event event, Match match) {
        boolean hit = event.is(FightEvents.HIT) && (event.flags() & FightEvents.VETOED) == 0;
        if (hit || event.is(FightEvents.KO)) {
            int team = event.source() == Event.NOBODY
                    ? -1
                    : match.players().get(event.source()).team();
            marks.add(new Mark(playback.tick(), team, !hit));
        }
    }

    Replay replay() {
        return replay;
    }

    MatchView view() {
        return view;
    }

    /** Returns what the latest step raised. */
    Events events() {
        return events;
    }

    List<Mark> marks() {
        return marks;
    }

    /** Returns why what is shown is not what was recorded, or empty. */
    String doubt() {
        return doubt;
    }

    /** Returns how many ticks have been played. */
    int position() {
        return playback.tick();
    }

    boolean isPlaying() {
        return playing;
    }

    /** Plays on, or from the start if it is at the end. */
    void play() {
        if (isAtEnd()) {
            seek(0);
        }
        playing = true;
    }

    /** Returns whether the ticks have run out before the winner's line, as an online match's do. */
    boolean lingers() {
        return position() == replay.ticks() && view.victory().isPlaying();
    }

    private boolean isAtEnd() {
        return position() == replay.ticks() && !lingers();
    }

    void pause() {
        playing = false;
    }

    String speed() {
        return SPEEDS.get(speed);
    }

    void changeSpeed(int by) {
        speed = Math.max(0, Math.min(SPEEDS.size() - 1, speed + by));
    }

    /** Lets a sixtieth of a second pass. */
    void tick() {
        if (playing) {
            quarterTicks += 1 << speed;
            for (; quarterTicks >= 4; quarterTicks -= 4) {
                if (lingers()) {
                    view.update();
                } else {
                    seek(position() + 1);
                }
            }
            playing = !isAtEnd();
        }
    }

    /** Pauses, and moves by some ticks either way. */
    void step(int ticks) {
        pause();
        seek(position() + ticks);
    }

    /** Goes to a tick, or to the nearer end. The view is shown the ticks that lead up to it. */
    void seek(int tick) {
        int target = Math.max(0, Math.min(replay.ticks(), tick));
        int leadIn = Math.max(0, target - MatchView.LEAD_IN_TICKS);
        if (target < position() || leadIn > position()) {
            playback.seek(leadIn);
            view.reset();
        }
        while (position() < target && playback.step(events)) {
            view.update(events);
        }
    }
}
