package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;
import dev.kumite.input.Limit;
import dev.kumite.input.Limits;
import java.util.Arrays;
import java.util.List;

/**
 * The timing limits of commands, one key for each {@link Limit}. A ruleset, a fighter and a move can each set any. Its
 * constants are immutable.
 */
public final class LimitsDef {
    private static final ShapeBuilder<LimitsDef> KEYS = new ShapeBuilder<>("set of limits");
    public static final Shape<LimitsDef> SHAPE = KEYS.shape();
    public static final Spec<LimitsDef> BLANK = SHAPE.blank();

    private static final List<Key<LimitsDef, Integer>> BY_LIMIT = Arrays.stream(Limit.values())
            .map(limit -> KEYS.whole(limit.key(), limit.min(), limit.max())
                    .is(limit.description() + ". The engine's own is " + limit.defaultTicks() + "."))
            .toList();

    private LimitsDef() {}

    /** Returns the key of a limit. */
    public static Key<LimitsDef, Integer> key(Limit limit) {
        return BY_LIMIT.get(List.of(Limit.values()).indexOf(limit));
    }

    /** Returns the limits that a definition sets, with the engine's own for the rest. */
    public static Limits limits(Spec<LimitsDef> spec) {
        Limits limits = Limits.DEFAULT;
        for (Limit limit : Limit.values()) {
            if (spec.has(key(limit))) {
                limits = limits.with(limit, spec.get(key(limit)));
            }
        }
        return limits;
    }
}
