package dev.kumite.game.internal;

import dev.kumite.assets.look.LookFiles;
import dev.kumite.core.Events;
import dev.kumite.fight.Match;
import dev.kumite.fight.part.Rounds;
import dev.kumite.gdx.device.Devices;
import dev.kumite.lab.bot.Bot;
import dev.kumite.lab.bot.Level;
import dev.kumite.view.MatchView;
import org.jspecify.annotations.Nullable;

/** A match being played by people and bots, and recorded. It needs no window. */
final class Bout {
    /** The wait before play that starts in mid-match, to find the fighter and the keys. */
    static final int READY_TICKS = 90;

    /** Long enough that buttons mashed at the last blow do not answer the result menu. */
    static final int TICKS_BEFORE_RESULT = 30;

    private final Match match;
    private final Sides sides;
    private final Devices devices;
    private final Recording recording;
    private final MatchView view;
    private final @Nullable Bot[] bots;
    private final long[] inputs;
    private final Events events = new Events();
    private final Tally tally;
    private boolean paused;
    private int ticksToWait;
    private int ticksOver;
    private boolean skipsLine;

    /** Takes a match at tick 0. */
    Bout(Match match, Sides sides, Devices devices, Recording recording, Level level, long seed) {
        this.match = match;
        this.sides = sides;
        this.devices = devices;
        this.recording = recording;
        view = new MatchView(match, LookFiles.shared());
        tally = new Tally(match);
        inputs = new long[match.playerCount()];
        bots = new Bot[inputs.length];
        for (int slot = 0; slot < bots.length; slot++) {
            bots[slot] = sides.isHuman(slot) ? null : new Bot(match, slot, level, seed + slot);
        }
        catchUp();
    }

    /** Plays the recorded ticks that come before anyone's turn, so that the new recording has them too. */
    private void catchUp() {
        int first = sides.firstTick();
        while (match.tick() < first) {
            step();
            if (first - match.tick() == MatchView.LEAD_IN_TICKS) {
                view.reset();
            } else if (first - match.tick() < MatchView.LEAD_IN_TICKS) {
                view.update(events);
            }
        }
        ticksToWait = first > 0 ? READY_TICKS : 0;
    }

    /**
     * Takes over from a bout whose definitions have been edited. A replay holds one set of definitions, so the recording
     * ends here, whole, and the next starts with a rematch.
     *
     * @throws dev.kumite.core.problem.ProblemException if its match cannot be carried over. Nothing has then changed
     */
    void carryOver(Bout from) {
        match.carryOver(from.match);
        recording.stop();
        tally.carryOver(from.tally);
        paused = from.paused;
        ticksOver = from.ticksOver;
        view.reset();
    }

    MatchView view() {
        return view;
    }

    Tally tally() {
        return tally;
    }

    /** Returns what the latest step raised. */
    Events events() {
        return events;
    }

    Sides sides() {
        return sides;
    }

    /** Plays a tick, unless paused. A paused match records no input, so a charge is neither lost nor gained. */
    void tick() {
        if (paused) {
            return;
        }
        devices.sample(inputs);
        if (isWaiting()) {
            ticksToWait--;
            return;
        }
        for (int slot = 0; slot < bots.length; slot++) {
            Bot bot = bots[slot];
            if (bot != null) {
                inputs[slot] = bot.nextInput();
            }
        }
        step();
        view.update(events);
        if (match.rounds().phase() != Rounds.Phase.INTRO) {
            recording.keep();
        }
        ticksOver = match.isOver() ? Math.min(ticksOver + 1, TICKS_BEFORE_RESULT) : 0;
        skipsLine &= match.isOver();
        if (hasResult()) {
            recording.stop();
        }
    }

    private void step() {
        if (match.tick() == 0) {
            recording.start(match);
        }
        sides.dub(match.tick(), inputs);
        match.step(inputs, events);
        tally.count(events);
        recording.record(inputs);
    }

    boolean isWaiting() {
        return ticksToWait > 0;
    }

    /** Has the result come without waiting for the winner's line. */
    void skipLine() {
        skipsLine = true;
    }

    boolean hasResult() {
        return ticksOver == TICKS_BEFORE_RESULT && (skipsLine || !view.victory().isPlaying());
    }

    void pause() {
        paused = true;
    }

    void resume() {
        paused = false;
        devices.resume();
    }

    void rematch() {
        recording.stop();
        match.rematch(events);
        view.reset();
        ticksOver = 0;
        catchUp();
        resume();
    }
}
