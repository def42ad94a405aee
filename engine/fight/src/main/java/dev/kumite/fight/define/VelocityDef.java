package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;

/** A velocity in centimetres a tick. A part that is left out stays as it is. Its constants are immutable. */
public final class VelocityDef {
    private static final ShapeBuilder<VelocityDef> KEYS = new ShapeBuilder<>("velocity");
    public static final Shape<VelocityDef> SHAPE = KEYS.shape();
    public static final Spec<VelocityDef> BLANK = SHAPE.blank();

    public static final Key<VelocityDef, Decimal> X = KEYS.velocity("x").is("Forward; negative is backward.");
    public static final Key<VelocityDef, Decimal> Y = KEYS.velocity("y").is("Upward.");
    public static final Key<VelocityDef, Decimal> Z =
            KEYS.velocity("z").is("Sideways, away from the camera. Only movers with depth use it.");

    private VelocityDef() {}

    /** Returns a velocity in whole centimetres a tick. */
    public static Spec<VelocityDef> of(int x, int y) {
        return BLANK.with(X, x).with(Y, y);
    }
}
