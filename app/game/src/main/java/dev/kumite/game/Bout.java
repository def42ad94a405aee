package dev.kumite.game;

import dev.kumite.core.Events;
import dev.kumite.fight.Match;
import dev.kumite.gdx.device.Devices;
import dev.kumite.lab.Bot;
import dev.kumite.view.MatchView;
import org.jspecify.annotations.Nullable;

/** A match being played by people and bots. It needs no window. */
final class Bout {
    /** Long enough that buttons mashed at the last blow do not answer the result menu. */
    private static final int TICKS_BEFORE_RESULT = 30;

    private final Match match;
    private final Devices devices;
    private final MatchView view;
    private final @Nullable Bot[] bots;
    private final long[] inputs;
    private final Events events = new Events();
    private boolean paused;
    private int ticksOver;

    Bout(Match match, boolean[] human, Devices devices, long seed) {
        this.match = match;
        this.devices = devices;
        view = new MatchView(match);
        inputs = new long[match.playerCount()];
        bots = new Bot[inputs.length];
        for (int slot = 0; slot < bots.length; slot++) {
            bots[slot] = human[slot] ? null : new Bot(match, slot, seed + slot);
        }
        devices.resume();
    }

    MatchView view() {
        return view;
    }

    /** Plays a tick, unless paused. A paused match records no input, so a charge is neither lost nor gained. */
    void tick() {
        if (paused) {
            return;
        }
        devices.sample(inputs);
        for (int slot = 0; slot < bots.length; slot++) {
            Bot bot = bots[slot];
            if (bot != null) {
                inputs[slot] = bot.nextInput();
            }
        }
        match.step(inputs, events);
        view.update(events);
        ticksOver = match.isOver() ? Math.min(ticksOver + 1, TICKS_BEFORE_RESULT) : 0;
    }

    boolean hasResult() {
        return ticksOver == TICKS_BEFORE_RESULT;
    }

    void pause() {
        paused = true;
    }

    void resume() {
        paused = false;
        devices.resume();
    }

    void rematch() {
        match.rematch(events);
        view.update(events);
        ticksOver = 0;
        resume();
    }
}
