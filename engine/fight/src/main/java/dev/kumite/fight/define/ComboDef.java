package dev.kumite.fight.define;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.ShapeBuilder;
import dev.kumite.fight.spec.Spec;
import java.util.List;

/** How combos are scaled and limited. Its constants are immutable. */
public final class ComboDef {
    private static final ShapeBuilder<ComboDef> KEYS = new ShapeBuilder<>("combo section");
    public static final Shape<ComboDef> SHAPE = KEYS.shape();
    public static final Spec<ComboDef> BLANK = SHAPE.blank();

    public static final Key<ComboDef, Decimal> STEP = KEYS.decimal("step", 0, 1)
            .orAsWritten("0.1")
            .is("The share of full damage that each hit after the first loses.");
    public static final Key<ComboDef, List<String>> TABLE = KEYS.names("table")
            .insteadOf(STEP)
            .is("The share that each hit deals, in order. The last goes for all later ones.");
    public static final Key<ComboDef, Decimal> FLOOR =
            KEYS.decimal("floor", 0, 1).orAsWritten("0.1").is("The least share that any hit deals.");
    public static final Key<ComboDef, Decimal> STUN_DECAY = KEYS.decimal("stunDecay", 0, 1)
            .orAsWritten("0")
            .is("The share of hitstun and untechable time that each hit after the first loses.");
    public static final Key<ComboDef, Integer> JUGGLE_BUDGET = KEYS.whole("juggleBudget", 0, 1000)
            .or(4)
            .is("The juggle cost that one combo can spend. The hit that passes it knocks down, and nothing more "
                    + "lands.");
    public static final Key<ComboDef, Integer> WALL_BOUNCES =
            KEYS.whole("wallBounces", 0, 100).or(1).is("Wall bounces and wall splats in one combo.");
    public static final Key<ComboDef, Integer> GROUND_BOUNCES =
            KEYS.whole("groundBounces", 0, 100).or(1).is("Ground bounces in one combo.");
    public static final Key<ComboDef, Integer> WALL_SPLAT =
            KEYS.ticks("wallSplat").or(36).is("Ticks for which a launched fighter sticks to the wall of a cage.");
    public static final Key<ComboDef, AirRecovery> AIR_RECOVERY = KEYS.choice("airRecovery", AirRecovery.values())
            .or(AirRecovery.AUTO)
            .is("How a fighter who is not knocked down recovers in the air.");

    private ComboDef() {}
}
