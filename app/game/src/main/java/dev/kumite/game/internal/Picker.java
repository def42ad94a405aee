package dev.kumite.game.internal;

import java.util.ArrayList;
import java.util.List;

/** A choice among names, which steps round in a circle. */
final class Picker {
    private final List<String> options;
    private int index;

    Picker(List<String> options, int index) {
        this.options = new ArrayList<>(options);
        this.index = index;
    }

    /** Returns the value so many places on from another, round the circle. */
    static <T> T neighbour(List<T> all, T from, int by) {
        return all.get(Math.floorMod(all.indexOf(from) + by, all.size()));
    }

    List<String> options() {
        return List.copyOf(options);
    }

    String get() {
        return options.get(Math.floorMod(index, options.size()));
    }

    void step(int by) {
        index += by;
    }

    /** Picks a name, and puts it on offer if it was not. */
    void pick(String name) {
        if (!options.contains(name)) {
            options.add(name);
        }
        index = options.indexOf(name);
    }
}
