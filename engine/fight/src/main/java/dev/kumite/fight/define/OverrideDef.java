package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.Spec;

/** A buffer window for one fighter, one move, or both. The most specific wins. Its constants are immutable. */
public final class OverrideDef {
    public static final Shape<OverrideDef> SHAPE = new Shape<>("buffer override");
    public static final Spec<OverrideDef> BLANK = SHAPE.blank();

    public static final Key<OverrideDef, String> FIGHTER = SHAPE.text("fighter")
            .is("The name that players see, of a fighter that is on offer or beside the ruleset's file.");
    public static final Key<OverrideDef, String> MOVE =
            SHAPE.text("move").is("The name or family of a move that the fighter has, or that any has.");
    public static final Key<OverrideDef, String> WINDOW =
            SHAPE.text("window").required().is("Tight, default, lenient, or a number of ticks.");

    private OverrideDef() {}
}
