package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;

/** Where a move holds its victim. Its constants are immutable. */
public final class VictimDef {
    private static final ShapeBuilder<VictimDef> KEYS = new ShapeBuilder<>("victim");
    public static final Shape<VictimDef> SHAPE = KEYS.shape();
    public static final Spec<VictimDef> BLANK = SHAPE.blank();

    public static final Key<VictimDef, Decimal> X = KEYS.offset("x").required().is("How far ahead of the holder.");
    public static final Key<VictimDef, Decimal> Y =
            KEYS.offset("y").orAsWritten("0").is("How far above the holder's feet.");
    public static final Key<VictimDef, String> POSE =
            KEYS.text("pose").or("").cosmetic().is("The name of the animation that the victim plays.");

    private VictimDef() {}
}
