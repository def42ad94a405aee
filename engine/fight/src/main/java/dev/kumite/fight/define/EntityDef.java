package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;
import java.util.List;

/**
 * Something that a fighter spawns, such as a projectile, a trap or a puppet. It needs a duration. Its constants are
 * immutable.
 */
public final class EntityDef extends TimelineDef {
    private static final ShapeBuilder<EntityDef> KEYS = new ShapeBuilder<>("entity", TimelineDef.SHAPE);
    public static final Shape<EntityDef> SHAPE = KEYS.shape();
    public static final Spec<EntityDef> BLANK = SHAPE.blank();

    public static final Key<EntityDef, Spec<VelocityDef>> VELOCITY =
            KEYS.section("velocity", VelocityDef.SHAPE).is("The velocity that it starts with.");
    public static final Key<EntityDef, Integer> LIMIT = KEYS.whole("limit", 1, 16)
            .or(1)
            .is("How many can live at once. A move that would spawn one more cannot start.");
    public static final Key<EntityDef, Integer> DURABILITY = KEYS.whole("durability", 0, 1000)
            .or(1)
            .is("How many hits it deals, cancels or takes before it is gone. With 0 it never wears out, and hits "
                    + "each target once.");
    public static final Key<EntityDef, List<Spec<BoxDef>>> HURT = KEYS.items("hurt", BoxDef.SHAPE)
            .is("Where it can be struck. Each strike takes one durability, or ends it if it has none.");
    public static final Key<EntityDef, Boolean> FRAGILE =
            KEYS.flag("fragile").or(false).is("It is gone when its owner is hit.");

    private EntityDef() {}
}
