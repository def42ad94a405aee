package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;

/** What a hit does differently in one case, such as to a victim in the air. Its constants are immutable. */
public final class OutcomeDef extends ReactionDef {
    private static final ShapeBuilder<OutcomeDef> KEYS = new ShapeBuilder<>("case", ReactionDef.SHAPE);
    public static final Shape<OutcomeDef> SHAPE = KEYS.shape();
    public static final Spec<OutcomeDef> BLANK = SHAPE.blank();

    public static final Key<OutcomeDef, Integer> DAMAGE =
            KEYS.whole("damage", 0, 1_000_000).is("Damage in this case.");

    private OutcomeDef() {}
}
