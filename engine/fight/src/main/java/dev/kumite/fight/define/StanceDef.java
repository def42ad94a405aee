package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;

/** A stance, in which only its own moves can start. Its constants are immutable. */
public final class StanceDef {
    private static final ShapeBuilder<StanceDef> KEYS = new ShapeBuilder<>("stance");
    public static final Shape<StanceDef> SHAPE = KEYS.shape();
    public static final Spec<StanceDef> BLANK = SHAPE.blank();

    public static final Key<StanceDef, Boolean> WALKS =
            KEYS.flag("walks").or(false).is("The fighter can walk, crouch and jump in it.");
    public static final Key<StanceDef, Boolean> GUARDS =
            KEYS.flag("guards").or(false).is("The fighter can block in it.");
    public static final Key<StanceDef, Boolean> LASTING =
            KEYS.flag("lasting").or(false).is("It outlasts moves and hits. Otherwise either ends it.");
    public static final Key<StanceDef, Integer> TICKS =
            KEYS.ticks("ticks").or(0).is("It ends after this many ticks, or with 0 never by itself.");

    private StanceDef() {}
}
