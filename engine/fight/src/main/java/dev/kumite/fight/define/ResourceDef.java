package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.Spec;

/** A named meter. Its constants are immutable. */
public final class ResourceDef {
    public static final Shape<ResourceDef> SHAPE = new Shape<>("resource");
    public static final Spec<ResourceDef> BLANK = SHAPE.blank();

    public static final Key<ResourceDef, Integer> MAX =
            SHAPE.whole("max", 1, 1_000_000).required().is("The most that it holds.");
    public static final Key<ResourceDef, Integer> START =
            SHAPE.whole("start", 0, 1_000_000).or(0).laidOverABase().is("What it holds at first.");
    public static final Key<ResourceDef, Integer> REGEN = SHAPE.whole("regen", -1_000_000, 1_000_000)
            .or(0)
            .laidOverABase()
            .is("What it gains on each tick that the fighter is not in stun.");
    public static final Key<ResourceDef, Boolean> CARRIES =
            SHAPE.flag("carries").or(false).laidOverABase().is("It keeps its value from one round to the next.");

    private ResourceDef() {}
}
