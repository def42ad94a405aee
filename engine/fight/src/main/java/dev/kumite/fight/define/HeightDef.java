package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.Spec;
import java.util.List;

/** A name for the postures that block an attack. Its constants are immutable. */
public final class HeightDef {
    public static final Shape<HeightDef> SHAPE = new Shape<>("height");
    public static final Spec<HeightDef> BLANK = SHAPE.blank();

    public static final Key<HeightDef, List<String>> BLOCKED_BY =
            SHAPE.names("blockedBy").atMost(16).is("Any of standing, crouching and airborne.");

    private HeightDef() {}
}
