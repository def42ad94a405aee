package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;

/** A buffer window for one fighter, one move, or both. The most specific wins. Its constants are immutable. */
public final class OverrideDef {
    private static final ShapeBuilder<OverrideDef> KEYS = new ShapeBuilder<>("buffer override");
    public static final Shape<OverrideDef> SHAPE = KEYS.shape();
    public static final Spec<OverrideDef> BLANK = SHAPE.blank();

    public static final Key<OverrideDef, String> FIGHTER = KEYS.text("fighter")
            .is("The name that players see, of a fighter that is on offer or beside the ruleset's file.");
    public static final Key<OverrideDef, String> MOVE =
            KEYS.text("move").is("The name or family of a move that the fighter has, or that any has.");
    public static final Key<OverrideDef, String> WINDOW =
            KEYS.text("window").required().is("Tight, default, lenient, or a number of ticks.");

    private OverrideDef() {}
}
