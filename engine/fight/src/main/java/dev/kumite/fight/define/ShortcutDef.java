package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Formula;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.Spec;

/** A simpler input for a move, in one control scheme. Its constants are immutable. */
public final class ShortcutDef {
    public static final Shape<ShortcutDef> SHAPE = new Shape<>("shortcut");
    public static final Spec<ShortcutDef> BLANK = SHAPE.blank();

    public static final Key<ShortcutDef, String> INPUT =
            SHAPE.text("input").required().is("The command.");
    public static final Key<ShortcutDef, String> MOVE =
            SHAPE.text("move").required().is("The move that it starts.");
    public static final Key<ShortcutDef, Formula> WHEN =
            SHAPE.formula("when").is("It counts only when this is true. The first row that fits is taken.");

    private ShortcutDef() {}
}
