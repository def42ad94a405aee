package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Formula;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;

/** A simpler input for a move, in one control scheme. Its constants are immutable. */
public final class ShortcutDef {
    private static final ShapeBuilder<ShortcutDef> KEYS = new ShapeBuilder<>("shortcut");
    public static final Shape<ShortcutDef> SHAPE = KEYS.shape();
    public static final Spec<ShortcutDef> BLANK = SHAPE.blank();

    public static final Key<ShortcutDef, String> INPUT =
            KEYS.text("input").required().is("The command.");
    public static final Key<ShortcutDef, String> MOVE =
            KEYS.text("move").required().is("The move that it starts.");
    public static final Key<ShortcutDef, Formula> WHEN =
            KEYS.formula("when").is("It counts only when this is true. The first row that fits is taken.");

    private ShortcutDef() {}
}
