package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;
import java.util.Map;

/** How fighters block. Its constants are immutable. */
public final class GuardDef {
    private static final ShapeBuilder<GuardDef> KEYS = new ShapeBuilder<>("guard section");
    public static final Shape<GuardDef> SHAPE = KEYS.shape();
    public static final Spec<GuardDef> BLANK = SHAPE.blank();

    public static final Key<GuardDef, String> BUTTON =
            KEYS.text("button").is("The button that blocks. By default, holding back does.");
    public static final Key<GuardDef, Boolean> AIR = KEYS.flag("air").or(false).is("Fighters can block in the air.");
    public static final Key<GuardDef, Boolean> CROSS_UPS = KEYS.flag("crossUps")
            .or(true)
            .is("Back means away from where the attacker is. Otherwise, away from where its attack came from works "
                    + "too.");
    public static final Key<GuardDef, Chip> CHIP =
            KEYS.choice("chip", Chip.values()).or(Chip.LETHAL).is("Whether chip damage counts.");
    public static final Key<GuardDef, Integer> BREAK_STUN =
            KEYS.ticks("breakStun").or(60).is("Stun when a block empties the guard meter. With 0, guards never break.");
    public static final Key<GuardDef, Map<String, Spec<HeightDef>>> HEIGHTS = KEYS.table("heights", HeightDef.SHAPE)
            .atMost(32)
            .is("Heights beside, or in place of, high, mid, low and overhead.");

    private GuardDef() {}
}
