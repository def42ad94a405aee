package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;

/** The moves that follow a move by themselves. Its constants are immutable. */
public final class NextDef {
    private static final ShapeBuilder<NextDef> KEYS = new ShapeBuilder<>("follow-up");
    public static final Shape<NextDef> SHAPE = KEYS.shape();
    public static final Spec<NextDef> BLANK = SHAPE.blank();

    public static final Key<NextDef, String> HIT = KEYS.text("hit").is("As soon as it has hit.");
    public static final Key<NextDef, String> BLOCK = KEYS.text("block").is("As soon as it has been blocked.");
    public static final Key<NextDef, String> LAND = KEYS.text("land").is("When the fighter lands.");
    public static final Key<NextDef, String> END = KEYS.text("end").is("When it runs out.");

    private NextDef() {}
}
