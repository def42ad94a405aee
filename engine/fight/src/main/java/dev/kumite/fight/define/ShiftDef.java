package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;

/** A step in centimetres, which leaves the velocity as it is. Its constants are immutable. */
public final class ShiftDef {
    private static final ShapeBuilder<ShiftDef> KEYS = new ShapeBuilder<>("shift");
    public static final Shape<ShiftDef> SHAPE = KEYS.shape();
    public static final Spec<ShiftDef> BLANK = SHAPE.blank();

    public static final Key<ShiftDef, Decimal> X =
            KEYS.decimal("x", -1000, 1000).orAsWritten("0").is("Forward; negative is backward.");
    public static final Key<ShiftDef, Decimal> Y =
            KEYS.decimal("y", -1000, 1000).orAsWritten("0").is("Upward. The floor stops it.");

    private ShiftDef() {}
}
