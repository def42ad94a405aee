package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.Spec;
import java.util.List;

/** Lets other moves cut this one short. Its constants are immutable. */
public final class CancelDef {
    public static final Shape<CancelDef> SHAPE = new Shape<>("cancel");
    public static final Spec<CancelDef> BLANK = SHAPE.blank();

    public static final Key<CancelDef, List<String>> INTO =
            SHAPE.names("into").is("The moves, or tags of moves, that it admits.");
    public static final Key<CancelDef, List<String>> ON =
            SHAPE.names("on").or(List.of("hit", "block")).is("When it is open: on hit, block or whiff.");
    public static final Key<CancelDef, Integer> LATE = SHAPE.ticks("late")
            .or(2)
            .is("In a move's short form: ticks after the last active one for which it stays open.");

    private CancelDef() {}
}
