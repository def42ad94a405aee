package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;

/** Armor, which takes hits without flinching. Throws ignore it. Its constants are immutable. */
public final class ArmorDef {
    private static final ShapeBuilder<ArmorDef> KEYS = new ShapeBuilder<>("armor");
    public static final Shape<ArmorDef> SHAPE = KEYS.shape();
    public static final Spec<ArmorDef> BLANK = SHAPE.blank();

    public static final Key<ArmorDef, Integer> HITS =
            KEYS.whole("hits", 1, 1000).or(1).is("How many hits it absorbs in one move.");
    public static final Key<ArmorDef, Decimal> REDUCTION =
            KEYS.decimal("reduction", 0, 1).orAsWritten("0").is("The share of the damage that it removes.");
    public static final Key<ArmorDef, Boolean> PIERCEABLE =
            KEYS.flag("pierceable").or(true).is("Whether a piercing hit breaks it.");

    private ArmorDef() {}
}
