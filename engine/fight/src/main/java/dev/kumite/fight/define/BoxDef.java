package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;

/** A box on a fighter, measured from the point between its feet. Its constants are immutable. */
public final class BoxDef {
    private static final ShapeBuilder<BoxDef> KEYS = new ShapeBuilder<>("box");
    public static final Shape<BoxDef> SHAPE = KEYS.shape();
    public static final Spec<BoxDef> BLANK = SHAPE.blank();

    public static final Key<BoxDef, Decimal> X =
            KEYS.offset("x").required().is("The edge that is furthest back, ahead of the fighter's centre.");
    public static final Key<BoxDef, Decimal> Y =
            KEYS.offset("y").required().is("The bottom edge, above the fighter's feet.");
    public static final Key<BoxDef, Decimal> WIDTH =
            KEYS.size("width").required().is("The length from back to front.");
    public static final Key<BoxDef, Decimal> HEIGHT =
            KEYS.size("height").required().is("The length from bottom to top.");
    public static final Key<BoxDef, Decimal> DEPTH = KEYS.size("depth")
            .orAsWritten("40")
            .is("The length from side to side, centred on the fighter. A deep hit box catches sidesteps.");

    private BoxDef() {}

    /** Returns a box in whole centimetres. */
    public static Spec<BoxDef> of(int x, int y, int width, int height) {
        return BLANK.with(X, x).with(Y, y).with(WIDTH, width).with(HEIGHT, height);
    }
}
