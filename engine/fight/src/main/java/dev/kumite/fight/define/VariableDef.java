package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.Spec;

/** A number that a fighter's moves can set and read. Its constants are immutable. */
public final class VariableDef {
    public static final Shape<VariableDef> SHAPE = new Shape<>("variable");
    public static final Spec<VariableDef> BLANK = SHAPE.blank();

    public static final Key<VariableDef, Integer> START =
            SHAPE.whole("start", -1_000_000, 1_000_000).or(0).is("Its value when a round starts.");

    private VariableDef() {}
}
