package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;
import java.util.List;

/** Lets other moves cut this one short. Its constants are immutable. */
public final class CancelDef {
    private static final ShapeBuilder<CancelDef> KEYS = new ShapeBuilder<>("cancel");
    public static final Shape<CancelDef> SHAPE = KEYS.shape();
    public static final Spec<CancelDef> BLANK = SHAPE.blank();

    public static final Key<CancelDef, List<String>> INTO =
            KEYS.names("into").is("The moves, or tags of moves, that it admits.");
    public static final Key<CancelDef, List<String>> ON =
            KEYS.names("on").or(List.of("hit", "block")).is("When it is open: on hit, block or whiff.");
    public static final Key<CancelDef, Integer> LATE = KEYS.ticks("late")
            .or(2)
            .is("In a move's short form: ticks after the last active one for which it stays open.");

    private CancelDef() {}
}
