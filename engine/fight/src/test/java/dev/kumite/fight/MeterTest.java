package dev.kumite.fight;

import static dev.kumite.fight.Kit.BLOW;
import static dev.kumite.fight.Kit.DUMMY;
import static dev.kumite.fight.Kit.JABBER;
import static dev.kumite.fight.Kit.RULES;
import static dev.kumite.fight.Kit.action;
import static dev.kumite.fight.Kit.cm;
import static dev.kumite.fight.Kit.fighter;
import static dev.kumite.fight.Kit.hitter;
import static dev.kumite.fight.Kit.rules;
import static dev.kumite.fight.Kit.strike;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.ResourceDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.define.SuperMeterDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Spec;
import java.util.List;
import org.junit.jupiter.api.Test;

class MeterTest extends InEverySeat {
    private static final Spec<MoveDef> SUPER = strike("5HP", BLOW)
            .plus(MoveDef.COST, "super", "1000")
            .plus(MoveDef.TIMELINE, WindowDef.of(1, 1).with(WindowDef.SUPER_FREEZE, 30));

    @Test
    void hittingAndBeingHitEarnSuperMeter() {
        Spar hit = touching(JABBER, DUMMY).play("5LP 5*5");
        Spar blocked = touching(JABBER, DUMMY).play("5LP 5*5", "4*6");

        assertThat(List.of(Spar.meter(hit.a(), "super"), Spar.meter(hit.b(), "super")))
                .containsExactly(30, 12);
        assertThat(List.of(Spar.meter(blocked.a(), "super"), Spar.meter(blocked.b(), "super")))
                .containsExactly(15, 12);
    }

    @Test
    void theSuperMeterIsOnlyAMechanic() {
        assertThat(Spar.meter(
                        touching(RULES.with(RulesDef.MECHANICS, List.of()), JABBER, DUMMY)
                                .play("5LP 5*5")
                                .a(),
                        "super"))
                .isZero();
    }

    @Test
    void theFirstHitBonusGoesToTheAttackerOnce() {
        var rules = rules(RulesDef.SUPER_METER, SuperMeterDef.FIRST_HIT, 500);
        var plain = hitter(BLOW.with(HitDef.METER, 0));
        Spar spar = touching(rules, plain, plain).cornered().play("5LP 5*40", "5*25 5LP");
        Spar trade = touching(rules, plain, plain).play("5LP 5*5", "5LP");

        assertThat(List.of(Spar.meter(spar.a(), "super"), Spar.meter(spar.b(), "super")))
                .containsExactly(500, 0);
        assertThat(List.of(Spar.meter(trade.a(), "super"), Spar.meter(trade.b(), "super")))
                .containsExactly(500, 500);
    }

    @Test
    void gainsClamp() {
        var greedy = fighter(
                "focus",
                action(
                        "5HP",
                        5,
                        WindowDef.BLANK
                                .plus(WindowDef.GAIN, "super", "99999")
                                .plus(WindowDef.GAIN, "guard", "-99999")));
        Spar spar = touching(greedy, DUMMY).play("5HP");

        assertThat(Spar.meter(spar.a(), "super")).isEqualTo(3000);
        assertThat(Spar.meter(spar.a(), "guard")).isZero();
    }

    @Test
    void spendingIsAllOrNothing() {
        var costly = fighter("super", SUPER.plus(MoveDef.COST, "ammo", "1"))
                .plus(
                        FighterDef.RESOURCES,
                        "ammo",
                        ResourceDef.BLANK.with(ResourceDef.MAX, 3).with(ResourceDef.START, 1));
        Spar spar = under(RULES).meter(2500).add(costly).add(DUMMY).start().play("5HP 5*60 5HP 5*5");

        assertThat(spar.moves()).containsExactly("0 a super");
        assertThat(Spar.meter(spar.a(), "super")).isEqualTo(1500);
        assertThat(Spar.meter(spar.a(), "ammo")).isZero();
    }

    @Test
    void aSuperFreezeStopsEverythingAndTheTimer() {
        Spar spar = under(RULES)
                .meter(1000)
                .add(fighter("super", SUPER))
                .add(DUMMY)
                .start()
                .at(-28, 28);
        spar.play("5HP 5*30", "5 4*30");

        assertThat(spar.x(spar.b())).isEqualTo(cm(28));
        assertThat(spar.match.rounds().ticksLeft()).isEqualTo(5940 - 1);
        assertThat(spar.idle(5).hits()).containsExactly("33 a super");
    }

    @Test
    void twoSuperFreezesOnOneTickBothHappenAndNeitherGainsATick() {
        var longer = SUPER.with(MoveDef.TIMELINE, List.of(WindowDef.of(1, 1).with(WindowDef.SUPER_FREEZE, 45)));
        Spar spar = under(RULES)
                .meter(1000)
                .add(fighter("super", SUPER))
                .add(fighter("super", longer))
                .start()
                .cornered();
        spar.play("5HP 5*60", "5HP");

        assertThat(spar.log(FightEvents.SUPER_FREEZE)).containsExactly("0 a super", "0 b super");
        assertThat(spar.hits()).containsExactly("48 a super", "48 b super");
    }
}
