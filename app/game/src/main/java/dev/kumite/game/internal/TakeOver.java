package dev.kumite.game.internal;

import dev.kumite.gdx.device.Controls;
import dev.kumite.replay.Replay;
import java.util.Map;

/**
 * One person, on player 1's controls, in a slot of a replay from a tick onward.
 *
 * @param othersRecorded whether the rest repeat their inputs for as long as the replay lasts, before the CPU plays them
 */
record TakeOver(Replay replay, int firstTick, int slot, boolean othersRecorded) implements Sides {
    @Override
    public boolean isHuman(int asked) {
        return asked == slot;
    }

    @Override
    public Map<Integer, Controls> people(Settings settings) {
        return Map.of(slot, settings.controls[0]);
    }

    @Override
    public void dub(int tick, long[] inputs) {
        for (int other = 0; other < inputs.length; other++) {
            if (tick < firstTick || (othersRecorded && other != slot && tick < replay.ticks())) {
                inputs[other] = replay.input(other, tick);
            }
        }
    }
}
