package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;

/** What the super-meter mechanic pays into the resource named super. Its constants are immutable. */
public final class SuperMeterDef {
    private static final ShapeBuilder<SuperMeterDef> KEYS = new ShapeBuilder<>("super meter section");
    public static final Shape<SuperMeterDef> SHAPE = KEYS.shape();
    public static final Spec<SuperMeterDef> BLANK = SHAPE.blank();

    public static final Key<SuperMeterDef, Decimal> SHARE = KEYS.ratio("share")
            .orAsWritten("0.3")
            .is("What a hit earns for each point of its damage, unless the hit gives an amount.");
    public static final Key<SuperMeterDef, Decimal> BLOCKED =
            KEYS.ratio("blocked").orAsWritten("0.5").is("The share of that which the attacker earns on block.");
    public static final Key<SuperMeterDef, Decimal> VICTIM =
            KEYS.ratio("victim").orAsWritten("0.4").is("The share of that which the victim or blocker earns.");
    public static final Key<SuperMeterDef, Integer> FIRST_HIT =
            KEYS.whole("firstHit", 0, 1_000_000).or(0).is("A bonus for landing the first hit of a round.");

    private SuperMeterDef() {}
}
