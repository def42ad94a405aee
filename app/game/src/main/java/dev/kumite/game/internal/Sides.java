package dev.kumite.game.internal;

import dev.kumite.gdx.device.Controls;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Who plays each slot of a match: a person, a recording or, failing those, the CPU. */
interface Sides {
    /** Returns the people of the menu, each on their own controls, and no recording. */
    static Sides of(Lineup lineup) {
        List<Integer> slots = IntStream.range(0, lineup.players())
                .filter(slot -> lineup.human[slot])
                .boxed()
                .toList();
        return new Chosen(slots);
    }

    boolean isHuman(int slot);

    /** Returns the controls of the people who play, by slot. */
    Map<Integer, Controls> people(Settings settings);

    /** Returns the tick on which people start to play. All before it are recorded ones. */
    default int firstTick() {
        return 0;
    }

    /** Writes the inputs that a recording decides on a tick, over whatever was there. */
    default void dub(int tick, long[] inputs) {}

    /** The slots that people play. */
    record Chosen(List<Integer> slots) implements Sides {
        @Override
        public boolean isHuman(int slot) {
            return slots.contains(slot);
        }

        @Override
        public Map<Integer, Controls> people(Settings settings) {
            return slots.stream().collect(Collectors.toMap(slot -> slot, slot -> settings.controls[slot]));
        }
    }
}
