package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;

/** Lying down and getting up. Its constants are immutable. */
public final class KnockdownDef {
    private static final ShapeBuilder<KnockdownDef> KEYS = new ShapeBuilder<>("knockdown section");
    public static final Shape<KnockdownDef> SHAPE = KEYS.shape();
    public static final Spec<KnockdownDef> BLANK = SHAPE.blank();

    public static final Key<KnockdownDef, Integer> SOFT =
            KEYS.whole("soft", 1, 600).or(20).is("Ticks on the floor after a soft knockdown.");
    public static final Key<KnockdownDef, Integer> HARD =
            KEYS.whole("hard", 1, 600).or(36).is("Ticks on the floor after a hard one.");
    public static final Key<KnockdownDef, Integer> WAKE_UP =
            KEYS.whole("wakeUp", 1, 600).or(18).is("Ticks of getting up, in which nothing hits.");

    private KnockdownDef() {}
}
