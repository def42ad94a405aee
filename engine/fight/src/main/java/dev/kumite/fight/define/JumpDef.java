package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.Spec;

/** The ordinary jump. Its constants are immutable. */
public final class JumpDef {
    public static final Shape<JumpDef> SHAPE = new Shape<>("jump");
    public static final Spec<JumpDef> BLANK = SHAPE.blank();

    public static final Key<JumpDef, Integer> PREJUMP =
            SHAPE.whole("prejump", 1, 60).or(4).is("Ticks on the ground before it. Specials can cancel them.");
    public static final Key<JumpDef, Decimal> UP =
            SHAPE.speed("up").orAsWritten("21").is("Upward speed at take-off. With 0 the fighter cannot jump.");
    public static final Key<JumpDef, Decimal> FORWARD =
            SHAPE.speed("forward").orAsWritten("5").is("Speed of a jump forward.");
    public static final Key<JumpDef, Decimal> BACK =
            SHAPE.speed("back").orAsWritten("4").is("Speed of a jump back.");
    public static final Key<JumpDef, Integer> LANDING =
            SHAPE.whole("landing", 0, 60).or(3).is("Ticks after landing in which the fighter can block but not act.");

    private JumpDef() {}
}
