package dev.kumite.examples.physics;

import dev.kumite.fight.Fighter;
import dev.kumite.fight.Move;
import dev.kumite.fight.Rules;
import dev.kumite.fight.define.BoxDef;
import dev.kumite.fight.define.CancelDef;
import dev.kumite.fight.define.ComboDef;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.ResourceDef;
import dev.kumite.fight.define.RoundsDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.spec.Spec;
import java.util.List;

/** The game's rules and its one fighter. The game has its own input, so no move has a command. */
final class Definitions {
    static final String HEAT = "heat";

    static final Rules RULES = Rules.of(RulesDef.BLANK
            .with(RulesDef.NAME, "Ice")
            .with(RulesDef.COMBO, ComboDef.BLANK.with(ComboDef.STEP, "0.15"))
            .with(RulesDef.ROUNDS, RoundsDef.BLANK.with(RoundsDef.TICKS, 3600))
            .plus(RulesDef.RESOURCES, HEAT, ResourceDef.BLANK.with(ResourceDef.MAX, 300)));

    static final Fighter SKATER = Fighter.of(
            FighterDef.BLANK
                    .with(FighterDef.NAME, "Skater")
                    .with(FighterDef.HEALTH, 500)
                    .plus(FighterDef.MOVES, "jab", jab())
                    .plus(FighterDef.MOVES, "slam", slam()),
            RULES);

    static final Move JAB = SKATER.move("jab").orElseThrow();
    static final Move SLAM = SKATER.move("slam").orElseThrow();

    private Definitions() {}

    private static Spec<MoveDef> jab() {
        return MoveDef.BLANK
                .with(MoveDef.STARTUP, 4)
                .with(MoveDef.ACTIVE, 2)
                .with(MoveDef.RECOVERY, 9)
                .with(MoveDef.HIT, hit(60, 70).with(HitDef.PUSHBACK, 20))
                .plus(MoveDef.CANCEL, CancelDef.BLANK.with(CancelDef.INTO, List.of("slam")));
    }

    private static Spec<MoveDef> slam() {
        return MoveDef.BLANK
                .with(MoveDef.STARTUP, 10)
                .with(MoveDef.ACTIVE, 3)
                .with(MoveDef.RECOVERY, 24)
                .plus(MoveDef.COST, HEAT, "100")
                .with(MoveDef.HIT, hit(140, 110).with(HitDef.PUSHBACK, 250));
    }

    private static Spec<HitDef> hit(int damage, int reach) {
        return HitDef.BLANK.with(HitDef.DAMAGE, damage).plus(HitDef.BOX, BoxDef.of(0, 80, reach, 60));
    }
}
