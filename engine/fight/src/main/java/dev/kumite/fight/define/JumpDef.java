package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;

/** The ordinary jump. Its constants are immutable. */
public final class JumpDef {
    private static final ShapeBuilder<JumpDef> KEYS = new ShapeBuilder<>("jump");
    public static final Shape<JumpDef> SHAPE = KEYS.shape();
    public static final Spec<JumpDef> BLANK = SHAPE.blank();

    public static final Key<JumpDef, Integer> PREJUMP =
            KEYS.whole("prejump", 1, 60).or(4).is("Ticks on the ground before it. Specials can cancel them.");
    public static final Key<JumpDef, Decimal> UP =
            KEYS.speed("up").orAsWritten("21").is("Upward speed at take-off. With 0 the fighter cannot jump.");
    public static final Key<JumpDef, Decimal> FORWARD =
            KEYS.speed("forward").orAsWritten("5").is("Speed of a jump forward.");
    public static final Key<JumpDef, Decimal> BACK =
            KEYS.speed("back").orAsWritten("4").is("Speed of a jump back.");
    public static final Key<JumpDef, Integer> LANDING =
            KEYS.whole("landing", 0, 60).or(3).is("Ticks after landing in which the fighter can block but not act.");

    private JumpDef() {}
}
