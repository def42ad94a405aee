package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.Spec;

/** What the parts of a velocity are multiplied by. Its constants are immutable. */
public final class FactorDef {
    public static final Shape<FactorDef> SHAPE = new Shape<>("factor");
    public static final Spec<FactorDef> BLANK = SHAPE.blank();

    public static final Key<FactorDef, Decimal> X =
            SHAPE.decimal("x", -10, 10).orAsWritten("1").is("For the speed forward or backward.");
    public static final Key<FactorDef, Decimal> Y =
            SHAPE.decimal("y", -10, 10).orAsWritten("1").is("For the speed up or down.");

    private FactorDef() {}
}
