package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;

/** Brings an entity onto the stage. Its constants are immutable. */
public final class SpawnDef {
    private static final ShapeBuilder<SpawnDef> KEYS = new ShapeBuilder<>("spawn");
    public static final Shape<SpawnDef> SHAPE = KEYS.shape();
    public static final Spec<SpawnDef> BLANK = SHAPE.blank();

    public static final Key<SpawnDef, String> ENTITY =
            KEYS.text("entity").required().is("Its name among the fighter's entities.");
    public static final Key<SpawnDef, Decimal> X =
            KEYS.offset("x").orAsWritten("0").is("How far ahead it appears.");
    public static final Key<SpawnDef, Decimal> Y =
            KEYS.offset("y").orAsWritten("0").is("How far above the fighter's feet it appears.");
    public static final Key<SpawnDef, Spec<VelocityDef>> VELOCITY =
            KEYS.child("velocity", VelocityDef.SHAPE).is("Its velocity, in place of the entity's own.");

    private SpawnDef() {}
}
