package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;

/** What a counter hit adds. Its constants are immutable. */
public final class BonusDef {
    private static final ShapeBuilder<BonusDef> KEYS = new ShapeBuilder<>("bonus");
    public static final Shape<BonusDef> SHAPE = KEYS.shape();
    public static final Spec<BonusDef> BLANK = SHAPE.blank();

    public static final Key<BonusDef, Decimal> DAMAGE =
            KEYS.ratio("damage").orAsWritten("1.2").is("Multiplies the damage.");
    public static final Key<BonusDef, Integer> STUN =
            KEYS.ticks("stun").is("Adds to the stun. By default 2 on a counter hit and 4 on a punish counter.");

    private BonusDef() {}
}
