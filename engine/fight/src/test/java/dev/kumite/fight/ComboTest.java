package dev.kumite.fight;

import static dev.kumite.fight.Kit.BLOW;
import static dev.kumite.fight.Kit.DUMMY;
import static dev.kumite.fight.Kit.JABBER;
import static dev.kumite.fight.Kit.LAUNCHER;
import static dev.kumite.fight.Kit.RULES;
import static dev.kumite.fight.Kit.action;
import static dev.kumite.fight.Kit.hitter;
import static dev.kumite.fight.Kit.lasting;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.fight.define.AirRecovery;
import dev.kumite.fight.define.ComboDef;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.NextDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.define.VelocityDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Spec;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComboTest extends InEverySeat {
    private static final String FOUR_JABS = "5LP 5*12 5LP 5*12 5LP 5*12 5LP 5*4";
    private static final Spec<HitDef> FLOAT =
            LAUNCHER.with(HitDef.DAMAGE, 10).with(HitDef.LAUNCH, VelocityDef.of(0, 9));

    @Test
    void aStepOfFifteenHundredthsScalesEightyDownToFortyFour() {
        var rules = combos(ComboDef.BLANK.with(ComboDef.STEP, "0.15"));

        assertThat(touching(rules, hitter(BLOW.with(HitDef.DAMAGE, 80)), DUMMY)
                        .play(FOUR_JABS)
                        .damages())
                .containsExactly(80, 68, 56, 44);
    }

    @Test
    void aTableScalesAndItsLastShareGoesForTheRest() {
        var rules = combos(ComboDef.BLANK.with(ComboDef.TABLE, List.of("1", "1", "0.5")));

        assertThat(touching(rules, JABBER, DUMMY).play(FOUR_JABS).damages()).containsExactly(100, 100, 50, 50);
    }

    @Test
    void aStarterScalesTheRestOfItsCombo() {
        assertThat(touching(hitter(BLOW.with(HitDef.STARTER, "0.5")), DUMMY)
                        .play(FOUR_JABS)
                        .damages())
                .containsExactly(100, 45, 40, 35);
    }

    @Test
    void scalingStopsAtTheFloorOrAtAHitsOwnMinimum() {
        var rules = combos(ComboDef.BLANK.with(ComboDef.STEP, "0.5").with(ComboDef.FLOOR, "0.2"));

        assertThat(touching(rules, JABBER, DUMMY).play(FOUR_JABS).damages()).containsExactly(100, 50, 20, 20);
        assertThat(touching(rules, hitter(BLOW.with(HitDef.MINIMUM, "0.4")), DUMMY)
                        .play(FOUR_JABS)
                        .damages())
                .containsExactly(100, 50, 40, 40);
    }

    @Test
    void hitstunDecaysUntilALinkDrops() {
        Spar spar = touching(combos(ComboDef.BLANK.with(ComboDef.STUN_DECAY, "0.1")), JABBER, DUMMY)
                .play(FOUR_JABS);

        assertThat(spar.damages()).containsExactly(100, 90, 100, 90);
    }

    @Test
    void aComboEndsWhenItsVictimRecovers() {
        Spar spar = touching(JABBER, DUMMY).play("5LP 5*16");

        assertThat(spar.b().combo().hits()).isOne();
        assertThat(spar.idle(1).b().combo().hits()).isZero();
    }

    @Test
    void aTeammateCannotRestartAComboAndEachAttackersShareIsRecorded() {
        Spar spar = under(RULES)
                .add(List.of(JABBER), entrant -> entrant.withTeam(0))
                .add(DUMMY)
                .add(List.of(JABBER), entrant -> entrant.withTeam(0))
                .start()
                .at(-56, 0, 56)
                .play("5LP 5*9", "5", "5*4 5LP");

        assertThat(spar.damages()).containsExactly(100, 90);
        assertThat(spar.b().combo().damageBy(spar.a().index())).isEqualTo(100);
        assertThat(spar.b().combo().damageBy(spar.c().index())).isEqualTo(90);
    }

    @Test
    void aJugglePastItsBudgetBecomesAKnockdown() {
        Spar spar = touching(combos(ComboDef.BLANK.with(ComboDef.JUGGLE_BUDGET, 1)), hitter(FLOAT), DUMMY)
                .play(FOUR_JABS + " 5*30");

        assertThat(spar.hits()).hasSize(3);
        assertThat(spar.b().status()).isEqualTo(Status.KNOCKDOWN);
    }

    @Test
    void juggleCostIsPaidOnceForAllThePartsOfOneMove() {
        var twice = WindowDef.of(2, 5)
                .with(WindowDef.HIT, FLOAT.with(HitDef.JUGGLE, 2))
                .with(WindowDef.EVERY, 2);
        var juggler = hitter(FLOAT)
                .plus(
                        FighterDef.MOVES,
                        "first",
                        action("5HP", 5, twice).with(MoveDef.NEXT, NextDef.BLANK.with(NextDef.END, "second")))
                .plus(FighterDef.MOVES, "second", lasting(5).plus(MoveDef.TIMELINE, twice));
        Spar spar = touching(juggler, DUMMY).play("5LP 5*12 5HP 5*10");

        assertThat(spar.hits()).hasSize(5);
        assertThat(spar.b().combo().juggleLeft()).isEqualTo(4 - 2);
    }

    @Test
    void aComboHasOneWallBounce() {
        var slam = hitter(FLOAT.with(HitDef.LAUNCH, VelocityDef.of(6, 8)).with(HitDef.WALL_BOUNCE, true));
        Spar spar = touching(slam, DUMMY).cornered().play("5LP 5*25 5LP 5*20");

        assertThat(spar.hits()).hasSize(2);
        assertThat(spar.log(FightEvents.BOUNCE)).containsExactly("4 b");
    }

    @Test
    void aComboHasAsManyGroundBouncesAsTheRulesAllow() {
        var spike = hitter(FLOAT.with(HitDef.LAUNCH, VelocityDef.of(0, -20)).with(HitDef.GROUND_BOUNCE, true));
        for (int allowed = 1; allowed <= 2; allowed++) {
            Spar spar = touching(combos(ComboDef.BLANK.with(ComboDef.GROUND_BOUNCES, allowed)), spike, DUMMY)
                    .play(FOUR_JABS);

            assertThat(spar.all(FightEvents.BOUNCE)).hasSize(allowed);
        }
    }

    @ParameterizedTest
    @CsvSource({"AUTO, 5, AIR", "BUTTON, 5, HITSTUN", "BUTTON, 5LP*20, AIR", "NEVER, 5LP*20, HITSTUN"})
    void theRulesSayHowAFighterRecoversInTheAir(AirRecovery recovery, String victim, Status after) {
        var rules = combos(ComboDef.BLANK.with(ComboDef.AIR_RECOVERY, recovery));
        Spar spar = touching(rules, hitter(LAUNCHER.with(HitDef.UNTECHABLE, 16)), DUMMY)
                .play("5LP 5*19", victim);

        assertThat(spar.b().status()).isEqualTo(Status.HITSTUN);
        assertThat(spar.play("5", victim.substring(0, Math.min(3, victim.length())))
                        .b()
                        .status())
                .isEqualTo(after);
    }

    private static Spec<RulesDef> combos(Spec<ComboDef> section) {
        return RULES.with(RulesDef.COMBO, section);
    }
}
