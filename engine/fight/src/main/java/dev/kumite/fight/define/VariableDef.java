package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;

/** A number that a fighter's moves can set and read. Its constants are immutable. */
public final class VariableDef {
    private static final ShapeBuilder<VariableDef> KEYS = new ShapeBuilder<>("variable");
    public static final Shape<VariableDef> SHAPE = KEYS.shape();
    public static final Spec<VariableDef> BLANK = SHAPE.blank();

    public static final Key<VariableDef, Integer> START =
            KEYS.whole("start", -1_000_000, 1_000_000).or(0).is("Its value when a round starts.");

    private VariableDef() {}
}
