package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.Spec;

/** Brings an entity onto the stage. Its constants are immutable. */
public final class SpawnDef {
    public static final Shape<SpawnDef> SHAPE = new Shape<>("spawn");
    public static final Spec<SpawnDef> BLANK = SHAPE.blank();

    public static final Key<SpawnDef, String> ENTITY =
            SHAPE.text("entity").required().is("Its name among the fighter's entities.");
    public static final Key<SpawnDef, Decimal> X =
            SHAPE.offset("x").orAsWritten("0").is("How far ahead it appears.");
    public static final Key<SpawnDef, Decimal> Y =
            SHAPE.offset("y").orAsWritten("0").is("How far above the fighter's feet it appears.");
    public static final Key<SpawnDef, Spec<VelocityDef>> VELOCITY =
            SHAPE.child("velocity", VelocityDef.SHAPE).is("Its velocity, in place of the entity's own.");

    private SpawnDef() {}
}
