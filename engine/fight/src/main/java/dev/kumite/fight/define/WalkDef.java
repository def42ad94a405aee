package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;

/** Walking speeds, in centimetres a tick. Its constants are immutable. */
public final class WalkDef {
    private static final ShapeBuilder<WalkDef> KEYS = new ShapeBuilder<>("walk");
    public static final Shape<WalkDef> SHAPE = KEYS.shape();
    public static final Spec<WalkDef> BLANK = SHAPE.blank();

    public static final Key<WalkDef, Decimal> FORWARD =
            KEYS.speed("forward").orAsWritten("4").is("Toward the opponent.");
    public static final Key<WalkDef, Decimal> BACK =
            KEYS.speed("back").orAsWritten("3").is("Away from the opponent.");
    public static final Key<WalkDef, Decimal> SIDE =
            KEYS.speed("side").orAsWritten("3").is("In depth, on movers that have it.");

    private WalkDef() {}
}
