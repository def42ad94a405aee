package dev.kumite.fight;

import static dev.kumite.fight.Kit.BLOW;
import static dev.kumite.fight.Kit.DUMMY;
import static dev.kumite.fight.Kit.JABBER;
import static dev.kumite.fight.Kit.RULES;
import static dev.kumite.fight.Kit.STAGE;
import static dev.kumite.fight.Kit.cm;
import static dev.kumite.fight.Kit.fighter;
import static dev.kumite.fight.Kit.hitter;
import static dev.kumite.fight.Kit.rules;
import static dev.kumite.fight.Kit.strike;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.fight.define.BoxDef;
import dev.kumite.fight.define.Chip;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.GuardDef;
import dev.kumite.fight.define.HeightDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.define.StageDef;
import dev.kumite.fight.spec.Spec;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GuardTest extends InEverySeat {
    private static final Spec<FighterDef> SWEEPER = hitter(BLOW.with(HitDef.GUARD, List.of("low")));

    @Test
    void aLowOnACrouchGuardIsBlockedForTenTicksAndPushesTwelve() {
        var low = BLOW.with(HitDef.GUARD, List.of("low"))
                .with(HitDef.BLOCKSTUN, 10)
                .with(HitDef.BLOCK_PUSHBACK, 12);
        // The stage runs from 0 to 960, so 420 and 500 are -60 and 20 from its centre.
        Spar spar = under(RULES)
                .on(STAGE.with(StageDef.WIDTH, 960))
                .add(hitter(low))
                .add(DUMMY)
                .start()
                .at(-60, 20);
        spar.play("5LP 5*3", "1*4");

        assertThat(spar.blocks()).containsExactly("3 a jab");
        assertThat(spar.b().stunLeft()).isEqualTo(10);
        assertThat(spar.x(spar.idle(20).b())).isEqualTo(cm(32));
    }

    @ParameterizedTest
    @CsvSource({
        "high, true, true",
        "mid, true, true",
        "low, false, true",
        "overhead, true, false",
        "crouching, false, true"
    })
    void aHeightSaysWhichPosturesBlock(String height, boolean standing, boolean crouching) {
        var attacker = hitter(BLOW.with(HitDef.GUARD, List.of(height)));

        assertThat(blocks(RULES, attacker, "4*9")).isEqualTo(standing);
        assertThat(blocks(RULES, attacker, "1*9")).isEqualTo(crouching);
        assertThat(blocks(RULES, attacker, "2*9")).isFalse();
    }

    @Test
    void aRulesetCanRedefineAHeightAsA3dGameDoes() {
        var rules = rules(
                RulesDef.GUARD,
                GuardDef.HEIGHTS,
                Map.of("mid", HeightDef.BLANK.with(HeightDef.BLOCKED_BY, List.of("standing"))));

        assertThat(blocks(rules, JABBER, "1*9")).isFalse();
        assertThat(blocks(rules, JABBER, "4*9")).isTrue();
    }

    @Test
    void nothingBlocksAnUnblockable() {
        assertThat(blocks(RULES, hitter(BLOW.with(HitDef.UNBLOCKABLE, true)), "1*9"))
                .isFalse();
    }

    @Test
    void aButtonCanBlockInPlaceOfHoldingBack() {
        var rules = rules(RulesDef.GUARD, GuardDef.BUTTON, "Assist");

        assertThat(blocks(rules, JABBER, "5Assist*9")).isTrue();
        assertThat(blocks(rules, JABBER, "4*9")).isFalse();
    }

    @Test
    void blockingInTheAirIsAnOption() {
        for (boolean allowed : List.of(false, true)) {
            Spar spar = touching(rules(RulesDef.GUARD, GuardDef.AIR, allowed), JABBER, DUMMY)
                    .play("5*3 5LP 5*5", "8*5 4*4");

            assertThat(spar.blocks()).hasSize(allowed ? 1 : 0);
            assertThat(spar.hits()).hasSize(allowed ? 0 : 1);
        }
    }

    @Test
    void blockingHoldsThroughATrueBlockstring() {
        var tight = hitter(BLOW.with(HitDef.BLOCKSTUN, 13));

        assertThat(touching(tight, DUMMY).play("5LP 5*12 5LP 5*5", "4*4").blocks())
                .hasSize(2);
        assertThat(touching(tight, DUMMY).play("5LP 5*13 5LP 5*5", "4*4").hits())
                .containsExactly("17 a jab");
    }

    @Test
    void aCrossUpMustBeBlockedTheOtherWayUnlessTheRulesSayNot() {
        var behind = BLOW.with(HitDef.BOX, List.of(BoxDef.of(-150, -200, 150, 200)));
        var jumper = fighter("cross", strike("j.LP", behind));
        String jump = "9 5*27 5LP 5*9";
        var lenient = rules(RulesDef.GUARD, GuardDef.CROSS_UPS, false);

        assertThat(touching(jumper, DUMMY).play(jump, "5*30 4*8").hits()).hasSize(1);
        assertThat(touching(jumper, DUMMY).play(jump, "5*30 6*8").blocks()).hasSize(1);
        assertThat(touching(lenient, jumper, DUMMY).play(jump, "5*30 4*8").blocks())
                .hasSize(1);
    }

    @Test
    void aLowCanBeBlockedOnTheTickOfLanding() {
        int landing = touching(DUMMY, DUMMY)
                .play("5*60", "8")
                .all(FightEvents.LAND)
                .get(0)
                .tick();
        Spar spar = touching(SWEEPER, DUMMY).play("5*" + (landing - 3) + " 5LP 5*5", "8 1*60");

        assertThat(spar.blocks()).containsExactly(landing + " a jab");
    }

    @ParameterizedTest
    @CsvSource({"NONE, 1000", "NONLETHAL, 1", "LETHAL, 0"})
    void chipDamageIsAnOption(Chip chip, int healthLeft) {
        Spar spar = touching(rules(RulesDef.GUARD, GuardDef.CHIP, chip), hitter(BLOW.with(HitDef.CHIP, 5000)), DUMMY);

        assertThat(spar.play("5LP 5*5", "4*6").b().health()).isEqualTo(healthLeft);
    }

    @Test
    void anEmptiedGuardMeterBreaksTheGuardAndRefills() {
        var crusher = hitter(BLOW.with(HitDef.GUARD_DAMAGE, 600).with(HitDef.BLOCKSTUN, 20));
        Spar spar = touching(crusher, DUMMY).play("5LP 5*12 5LP 5*3", "1*17");

        assertThat(spar.log(FightEvents.GUARD_BREAK)).containsExactly("16 a jab");
        assertThat(spar.b().status()).isEqualTo(Status.HITSTUN);
        assertThat(spar.b().stunLeft()).isEqualTo(60);
        assertThat(Spar.meter(spar.b(), "guard")).isEqualTo(1000);
    }

    @Test
    void guardsNeverBreakWhenTheRulesSaySo() {
        Spar spar = touching(
                rules(RulesDef.GUARD, GuardDef.BREAK_STUN, 0), hitter(BLOW.with(HitDef.GUARD_DAMAGE, 5000)), DUMMY);

        assertThat(spar.play("5LP 5*3", "1*4").b().status()).isEqualTo(Status.BLOCKSTUN);
    }

    private boolean blocks(Spec<RulesDef> rules, Spec<FighterDef> attacker, String defence) {
        Spar spar = touching(rules, attacker, DUMMY).play("5LP 5*8", defence);
        assertThat(spar.blocks().size() + spar.hits().size()).isEqualTo(1);
        return spar.hits().isEmpty();
    }
}
