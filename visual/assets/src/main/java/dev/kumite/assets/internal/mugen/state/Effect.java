package dev.kumite.assets.internal.mugen.state;

import dev.kumite.assets.internal.mugen.trigger.Value;
import dev.kumite.core.problem.Location;
import java.util.Map;

/**
 * Part of a window, on one tick.
 *
 * @param order its place within its layer, where that matters; for a hit, which HitDef it is a part of
 * @param merges whether equal ticks in a row can be one window. What a window does once cannot
 */
record Effect(Layer layer, int order, Value when, Map<String, Object> keys, boolean merges, Location place) {
    /** The parts of a timeline, in the order in which they are written. */
    enum Layer {
        HIT,
        /** Spawns, changes, sounds and freezes. */
        DEED,
        MOTION,
        TRAIT,
        CANCEL,
        EXIT,
        BODY,
        /** A change of animation, which becomes a hint. */
        LOOK,
        /** Never written: it only tells ticks apart, so that a loop has its true length. */
        MARK
    }

    /** Returns what holds on every tick on which it is added. */
    static Effect lasting(Layer layer, Value when, Location place, Object... keysAndValues) {
        return new Effect(layer, 0, when, Keys.of(keysAndValues), true, place);
    }

    /** Returns what happens on each tick on which it is added, or with a condition on the first on which that holds. */
    static Effect deed(Value when, Location place, Object... keysAndValues) {
        return new Effect(Layer.DEED, 0, when, Keys.of(keysAndValues), !when.isTrue(), place);
    }

    Effect inOrder(int position) {
        return new Effect(layer, position, when, keys, merges, place);
    }

    Effect onlyWhen(Value condition) {
        Value both = when.and(condition);
        return new Effect(layer, order, both instanceof Value.Unknown ? when : both, keys, merges, place);
    }
}
