package dev.kumite.fight;

import static dev.kumite.fight.Kit.BLOW;
import static dev.kumite.fight.Kit.DUMMY;
import static dev.kumite.fight.Kit.JAB;
import static dev.kumite.fight.Kit.JABBER;
import static dev.kumite.fight.Kit.RULES;
import static dev.kumite.fight.Kit.action;
import static dev.kumite.fight.Kit.cm;
import static dev.kumite.fight.Kit.fighter;
import static dev.kumite.fight.Kit.hitter;
import static dev.kumite.fight.Kit.lasting;
import static dev.kumite.fight.Kit.rules;
import static dev.kumite.fight.Kit.strike;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.core.Event;
import dev.kumite.fight.define.BoxDef;
import dev.kumite.fight.define.ContactDef;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.Knockdown;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.OutcomeDef;
import dev.kumite.fight.define.Posture;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Spec;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StrikeTest extends InEverySeat {
    private static final Spec<FighterDef> SLOW = fighter(
            "slow",
            JAB.with(MoveDef.STARTUP, 10).with(MoveDef.HIT, BLOW.with(HitDef.BOX, List.of(BoxDef.of(-90, 0, 5, 5)))));

    @Test
    void equalStrikesOnOneTickTrade() {
        Spar spar = touching(JABBER, JABBER).play("5LP 5*30", "5LP");

        assertThat(spar.hits()).containsExactly("3 a jab", "3 b jab");
        assertThat(spar.a().health()).isEqualTo(spar.b().health());
    }

    @Test
    void aTradeInTheCornerFavoursNoSlot() {
        var pusher = hitter(BLOW.with(HitDef.PUSHBACK, 30).with(HitDef.HITSTOP, 8));
        Spar spar = touching(pusher, pusher).cornered().play("5LP 5*40", "5LP");

        assertThat(spar.hits()).hasSize(2);
        assertThat(spar.x(spar.a())).isEqualTo(cm(Spar.WALL - 56 - 30 - 30));
    }

    @Test
    void withoutTradesAHigherPriorityWinsAndEqualsStillTrade() {
        var rules = rules(RulesDef.CONTACT, ContactDef.TRADES, false);
        var strong = hitter(BLOW.with(HitDef.PRIORITY, 1));

        assertThat(touching(rules, strong, JABBER).play("5LP 5*30", "5LP").hits())
                .containsExactly("3 a jab");
        assertThat(touching(rules, JABBER, JABBER).play("5LP 5*30", "5LP").hits())
                .hasSize(2);
    }

    @Test
    void strikesClashWhereTheRulesSaySo() {
        Spar spar = touching(rules(RulesDef.CONTACT, ContactDef.CLASHES, true), JABBER, JABBER)
                .play("5LP 5*40", "5LP");

        assertThat(spar.log(FightEvents.CLASH)).containsExactly("3 a jab", "3 b jab");
        assertThat(spar.hits()).isEmpty();
    }

    @Test
    void oneHitLandsOnceOnEachTarget() {
        Spar spar = under(RULES)
                .add(JABBER)
                .add(DUMMY)
                .add(DUMMY)
                .start()
                .at(0, 56, 112)
                .play("5LP 5*20");

        assertThat(spar.hits()).containsExactly("3 a jab", "3 a jab");
        assertThat(List.of(spar.b().health(), spar.c().health())).containsExactly(900, 900);
    }

    @ParameterizedTest
    @CsvSource({"0, 1, 120, 15", "8, 1, 120, 15", "9, 2, 120, 17", "19, 0, 100, 13"})
    void startupAndActiveTicksAreACounterHitAndRecoveryAPunish(int delay, int flags, int damage, int stun) {
        Spar spar = touching(JABBER, SLOW).play("5 ".repeat(delay) + "5LP 5*3", "5LP");

        assertThat(spar.all(FightEvents.HIT)).extracting(Event::flags).containsExactly(flags);
        assertThat(spar.damages()).containsExactly(damage);
        assertThat(spar.b().stunLeft()).isEqualTo(stun);
    }

    @Test
    void aHitsOwnCounterCaseReplacesTheBonus() {
        var hit = BLOW.with(
                HitDef.COUNTER, OutcomeDef.BLANK.with(OutcomeDef.DAMAGE, 333).with(OutcomeDef.HITSTUN, 40));
        Spar spar = touching(hitter(hit), SLOW).play("5LP 5*3", "5LP");

        assertThat(spar.damages()).containsExactly(333);
        assertThat(spar.b().stunLeft()).isEqualTo(40);
    }

    @ParameterizedTest
    @CsvSource({"5, 11", "2*9, 22", "8, 33"})
    void eachPostureCanHaveItsOwnOutcome(String victim, int damage) {
        var hit = BLOW.with(HitDef.STANDING, OutcomeDef.BLANK.with(OutcomeDef.DAMAGE, 11))
                .with(HitDef.CROUCHING, OutcomeDef.BLANK.with(OutcomeDef.DAMAGE, 22))
                .with(HitDef.AIRBORNE, OutcomeDef.BLANK.with(OutcomeDef.DAMAGE, 33));

        assertThat(touching(hitter(hit), DUMMY).play("5*3 5LP 5*5", victim).damages())
                .containsExactly(damage);
    }

    @Test
    void onlyAHitWithADownedCaseReachesTheFloor() {
        var trip = fighter("trip", strike("5LK", BLOW.with(HitDef.KNOCKDOWN, Knockdown.HARD)));
        String inputs = "5LK 5*29 5LP 5*5";

        assertThat(touching(trip.plus(FighterDef.MOVES, "jab", JAB), DUMMY)
                        .play(inputs)
                        .hits())
                .hasSize(1);
        var stomp = strike("5LP", BLOW.with(HitDef.DOWNED, OutcomeDef.BLANK));
        assertThat(touching(trip.plus(FighterDef.MOVES, "jab", stomp), DUMMY)
                        .play(inputs)
                        .hits())
                .hasSize(2);
    }

    @Test
    void aCrumpleStandsForItsStunAndThenFalls() {
        Spar spar = touching(hitter(BLOW.with(HitDef.CRUMPLE, true)), DUMMY).play("5LP 5*16");

        assertThat(spar.b().posture()).isEqualTo(Posture.STANDING);
        assertThat(spar.idle(1).log(FightEvents.KNOCKDOWN)).containsExactly("17 b");
    }

    @Test
    void aSoftKnockdownAllowsAGroundTechAndAHardOneDoesNot() {
        var techer = fighter("tech", lasting(5).with(MoveDef.INPUT, "5HP").with(MoveDef.FROM, List.of("knockdown")));
        for (Knockdown fall : List.of(Knockdown.SOFT, Knockdown.HARD)) {
            Spar spar =
                    touching(hitter(BLOW.with(HitDef.KNOCKDOWN, fall)), techer).play("5LP 5*40", "5*25 5HP");

            assertThat(spar.moves()).hasSize(fall == Knockdown.SOFT ? 2 : 1);
        }
    }

    @Test
    void aKnockdownLastsItsTicksAndNothingHitsDuringWakeUp() {
        Spar spar = touching(
                        hitter(BLOW.with(HitDef.KNOCKDOWN, Knockdown.HARD).with(HitDef.DOWNED, OutcomeDef.BLANK)),
                        DUMMY)
                .play("5LP 5*62 5LP 5*8");
        int fell = spar.all(FightEvents.KNOCKDOWN).get(0).tick();

        assertThat(spar.b().status()).isEqualTo(Status.WAKE_UP);
        assertThat(spar.hits()).hasSize(1);
        assertThat(spar.firstFreeTick(spar.b())).isEqualTo(fell + 36 + 18 + 1);
    }

    @Test
    void anExtendedLimbCanBeHit() {
        var poke = strike("5LP", BLOW.with(HitDef.BOX, List.of(BoxDef.of(20, 100, 100, 20))));
        for (boolean limb : List.of(false, true)) {
            Spar spar = touching(fighter("poke", poke.with(MoveDef.LIMB, limb)), JABBER)
                    .at(-125, 125)
                    .play("5LP 5*9", "5*3 5LP");

            assertThat(spar.hits()).hasSize(limb ? 1 : 0);
        }
    }

    @Test
    void aTargetTakesOneOutcomeATickAndTheLoserStaysLive() {
        var strong = hitter(BLOW.with(HitDef.PRIORITY, 1).with(HitDef.BOX, List.of(BoxDef.of(20, 0, 30, 170))));
        var hard = hitter(BLOW.with(HitDef.DAMAGE, 200).with(HitDef.BOX, List.of(BoxDef.of(20, 0, 30, 170))));
        Spar spar = under(RULES)
                .add(strong)
                .add(DUMMY)
                .add(hard)
                .start()
                .at(-56, 0, 56)
                .play("5LP 5*9", "5", "5LP");

        assertThat(spar.hits()).containsExactly("3 a jab", "4 c jab");
    }

    @Test
    void atEqualPriorityTheAttacksOwnPropertiesDecide() {
        var near = BLOW.with(HitDef.BOX, List.of(BoxDef.of(20, 0, 30, 170)));
        Spar spar = under(RULES)
                .add(hitter(near))
                .add(DUMMY)
                .add(hitter(near.with(HitDef.DAMAGE, 200)))
                .start()
                .at(-56, 0, 56);

        assertThat(spar.play("5LP 5*9", "5", "5LP").hits()).containsExactly("3 c jab", "4 a jab");
    }

    @Test
    void fullyTiedStrikesMergeIntoOneOutcome() {
        var near = hitter(BLOW.with(HitDef.PUSHBACK, 20).with(HitDef.BOX, List.of(BoxDef.of(20, 0, 30, 170))));
        Spar spar = under(RULES)
                .add(near)
                .add(DUMMY)
                .add(near)
                .start()
                .at(-56, 0, 56)
                .play("5LP 5*9", "5", "5LP");

        assertThat(spar.damages()).containsExactly(50, 50);
        assertThat(spar.b().health()).isEqualTo(900);
        assertThat(spar.b().combo().hits()).isEqualTo(1);
        assertThat(spar.b().x()).isZero();
    }

    @Test
    void aWindowCanHitEveryFewTicks() {
        var flurry =
                action("5HP", 20, WindowDef.of(3, 11).with(WindowDef.HIT, BLOW).with(WindowDef.EVERY, 4));

        assertThat(touching(fighter("flurry", flurry), DUMMY).play("5HP 5*30").hits())
                .containsExactly("2 a flurry", "6 a flurry", "10 a flurry");
    }

    @Test
    void aGroupThatRepeatsLandsEachTime() {
        var flurry = WindowDef.of(3, 11)
                .with(WindowDef.HIT, BLOW.with(HitDef.GROUP, "fists"))
                .with(WindowDef.EVERY, 4);

        assertThat(touching(fighter("flurry", action("5HP", 20, flurry).plus(MoveDef.TIMELINE, flurry)), DUMMY)
                        .play("5HP 5*30")
                        .hits())
                .hasSize(3);
    }

    @Test
    void hitsOfOneGroupLandOnceBetweenThem() {
        var grouped = BLOW.with(HitDef.GROUP, "kick");
        var kick = action("5HK", 20, WindowDef.of(3, 4).with(WindowDef.HIT, grouped))
                .plus(MoveDef.TIMELINE, WindowDef.of(5, 9).with(WindowDef.HIT, grouped.with(HitDef.DAMAGE, 40)));

        assertThat(touching(fighter("kick", kick), DUMMY).play("5HK 5*30").damages())
                .containsExactly(100);
    }
}
