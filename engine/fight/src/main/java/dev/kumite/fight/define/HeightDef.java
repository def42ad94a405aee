package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;
import java.util.List;

/** A name for the postures that block an attack. Its constants are immutable. */
public final class HeightDef {
    private static final ShapeBuilder<HeightDef> KEYS = new ShapeBuilder<>("height");
    public static final Shape<HeightDef> SHAPE = KEYS.shape();
    public static final Spec<HeightDef> BLANK = SHAPE.blank();

    public static final Key<HeightDef, List<String>> BLOCKED_BY =
            KEYS.names("blockedBy").atMost(16).is("Any of standing, crouching and airborne.");

    private HeightDef() {}
}
