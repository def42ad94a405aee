package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.Spec;

/** A stance, in which only its own moves can start. Its constants are immutable. */
public final class StanceDef {
    public static final Shape<StanceDef> SHAPE = new Shape<>("stance");
    public static final Spec<StanceDef> BLANK = SHAPE.blank();

    public static final Key<StanceDef, Boolean> WALKS =
            SHAPE.flag("walks").or(false).is("The fighter can walk, crouch and jump in it.");
    public static final Key<StanceDef, Boolean> GUARDS =
            SHAPE.flag("guards").or(false).is("The fighter can block in it.");
    public static final Key<StanceDef, Boolean> LASTING =
            SHAPE.flag("lasting").or(false).is("It outlasts moves and hits. Otherwise either ends it.");
    public static final Key<StanceDef, Integer> TICKS =
            SHAPE.ticks("ticks").or(0).is("It ends after this many ticks, or with 0 never by itself.");

    private StanceDef() {}
}
