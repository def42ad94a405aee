package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;

/** What the parts of a velocity are multiplied by. Its constants are immutable. */
public final class FactorDef {
    private static final ShapeBuilder<FactorDef> KEYS = new ShapeBuilder<>("factor");
    public static final Shape<FactorDef> SHAPE = KEYS.shape();
    public static final Spec<FactorDef> BLANK = SHAPE.blank();

    public static final Key<FactorDef, Decimal> X =
            KEYS.decimal("x", -10, 10).orAsWritten("1").is("For the speed forward or backward.");
    public static final Key<FactorDef, Decimal> Y =
            KEYS.decimal("y", -10, 10).orAsWritten("1").is("For the speed up or down.");

    private FactorDef() {}
}
