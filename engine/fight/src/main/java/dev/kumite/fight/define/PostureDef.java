package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;
import java.util.List;

/**
 * A fighter's shape in one posture. What is left out is sized for a person 175 cm tall. Its constants are immutable.
 */
public final class PostureDef {
    private static final ShapeBuilder<PostureDef> KEYS = new ShapeBuilder<>("posture");
    public static final Shape<PostureDef> SHAPE = KEYS.shape();
    public static final Spec<PostureDef> BLANK = SHAPE.blank();

    public static final Key<PostureDef, Decimal> WIDTH = KEYS.decimal("width", 1, 1000)
            .is("The width of the push box, which keeps fighters apart and which throws reach for.");
    public static final Key<PostureDef, Decimal> HEIGHT =
            KEYS.decimal("height", 1, 1000).is("The height of its top above the feet.");
    public static final Key<PostureDef, Decimal> BOTTOM =
            KEYS.decimal("bottom", 0, 1000).is("The height of its bottom above the feet.");
    public static final Key<PostureDef, List<Spec<BoxDef>>> HURT = KEYS.items("hurt", BoxDef.SHAPE)
            .atMost(64)
            .is("Where strikes and projectiles land. By default, the push box and 5 cm around its sides.");

    private PostureDef() {}
}
