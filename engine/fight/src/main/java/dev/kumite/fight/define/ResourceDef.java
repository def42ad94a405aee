package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;

/** A named meter. Its constants are immutable. */
public final class ResourceDef {
    private static final ShapeBuilder<ResourceDef> KEYS = new ShapeBuilder<>("resource");
    public static final Shape<ResourceDef> SHAPE = KEYS.shape();
    public static final Spec<ResourceDef> BLANK = SHAPE.blank();

    public static final Key<ResourceDef, Integer> MAX =
            KEYS.whole("max", 1, 1_000_000).required().is("The most that it holds.");
    public static final Key<ResourceDef, Integer> START =
            KEYS.whole("start", 0, 1_000_000).or(0).laidOverABase().is("What it holds at first.");
    public static final Key<ResourceDef, Integer> REGEN = KEYS.whole("regen", -1_000_000, 1_000_000)
            .or(0)
            .laidOverABase()
            .is("What it gains on each tick that the fighter is not in stun.");
    public static final Key<ResourceDef, Boolean> CARRIES =
            KEYS.flag("carries").or(false).laidOverABase().is("It keeps its value from one round to the next.");

    private ResourceDef() {}
}
