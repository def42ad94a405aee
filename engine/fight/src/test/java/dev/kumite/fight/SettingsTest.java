package dev.kumite.fight;

import static dev.kumite.fight.Kit.BLOW;
import static dev.kumite.fight.Kit.DUMMY;
import static dev.kumite.fight.Kit.JAB;
import static dev.kumite.fight.Kit.JABBER;
import static dev.kumite.fight.Kit.RULES;
import static dev.kumite.fight.Kit.THROWER;
import static dev.kumite.fight.Kit.action;
import static dev.kumite.fight.Kit.cm;
import static dev.kumite.fight.Kit.fighter;
import static dev.kumite.fight.Kit.hitter;
import static dev.kumite.fight.Kit.into;
import static dev.kumite.fight.Kit.rules;
import static dev.kumite.fight.Kit.strike;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.fight.define.BoxDef;
import dev.kumite.fight.define.CancelDef;
import dev.kumite.fight.define.ContactDef;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.InputDef;
import dev.kumite.fight.define.Knockdown;
import dev.kumite.fight.define.LimitsDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.define.TeamAction;
import dev.kumite.fight.define.TeamDef;
import dev.kumite.fight.define.ThrowsDef;
import dev.kumite.fight.define.VelocityDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Spec;
import dev.kumite.input.Limit;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each setting that no other test changes, shown to change what it says. */
class SettingsTest extends InEverySeat {
    private static final Spec<MoveDef> SPECIAL = strike("236P", BLOW);

    @Test
    void aWindowCanReplaceThePosturesHurtBoxes() {
        var duck = WindowDef.BLANK.plus(WindowDef.HURT, BoxDef.of(-20, 200, 40, 20));

        assertThat(touching(JABBER, fighter("duck", action("5HP", 30, duck)))
                        .play("5LP 5*9", "5HP")
                        .hits())
                .hasSize(1);
        assertThat(touching(JABBER, fighter("duck", action("5HP", 30, duck.with(WindowDef.ONLY_HURT, true))))
                        .play("5LP 5*9", "5HP")
                        .hits())
                .isEmpty();
    }

    @Test
    void aWindowCanReplaceFriction() {
        var slide = action("5HP", 30, WindowDef.of(1, 1).with(WindowDef.VELOCITY, VelocityDef.of(-10, 0)))
                .plus(MoveDef.TIMELINE, WindowDef.BLANK.with(WindowDef.FRICTION, 5));
        Spar spar = touching(fighter("slide", slide), DUMMY).play("5HP 5*20");

        assertThat(spar.x(spar.a())).isEqualTo(cm(-28 - 10 - 5));
    }

    @Test
    void aMoveCanBeStrictLenientOrTakeARelease() {
        assertThat(comesOut(RULES, fighter("it", SPECIAL), "1 3 6LP")).isTrue();
        assertThat(comesOut(RULES, fighter("it", SPECIAL.with(MoveDef.STRICT, true)), "1 3 6LP"))
                .isFalse();
        assertThat(comesOut(RULES, fighter("it", strike("360P", BLOW)), "6 2 4LP"))
                .isFalse();
        assertThat(comesOut(RULES, fighter("it", strike("360P", BLOW).with(MoveDef.LENIENT, true)), "6 2 4LP"))
                .isTrue();
        assertThat(comesOut(RULES, fighter("it", SPECIAL), "2LP 3LP 6")).isFalse();
        assertThat(comesOut(RULES, fighter("it", SPECIAL.with(MoveDef.NEGATIVE_EDGE, true)), "2LP 3LP 6"))
                .isTrue();
    }

    @Test
    void aMovesLimitBeatsItsFightersWhichBeatsTheRulesets() {
        String slow = "2 3*15 6LP";
        var loose = LimitsDef.BLANK.with(LimitsDef.key(Limit.GAP), 15);
        var tight = LimitsDef.BLANK.with(LimitsDef.key(Limit.GAP), 14);
        var rules = rules(RulesDef.INPUT, InputDef.LIMITS, loose);

        assertThat(comesOut(RULES, fighter("it", SPECIAL), slow)).isFalse();
        assertThat(comesOut(rules, fighter("it", SPECIAL), slow)).isTrue();
        assertThat(comesOut(rules, fighter("it", SPECIAL).with(FighterDef.LIMITS, tight), slow))
                .isFalse();
        assertThat(comesOut(
                        rules,
                        fighter("it", SPECIAL.with(MoveDef.LIMITS, loose)).with(FighterDef.LIMITS, tight),
                        slow))
                .isTrue();
    }

    @Test
    void autoCorrectionLetsAMotionFinishUnderTheNewFacing() {
        for (boolean corrects : List.of(false, true)) {
            Spar spar = touching(rules(RulesDef.INPUT, InputDef.AUTO_CORRECT, corrects), fighter("it", SPECIAL), DUMMY)
                    .play("2 1");
            spar.b().moveTo(-5 * spar.b().x(), 0);

            assertThat(spar.play("1 4LP").moves()).hasSize(corrects ? 1 : 0);
        }
    }

    @Test
    void aCancelCanStayOpenLonger() {
        var late = fighter("jab", JAB.plus(MoveDef.CANCEL, into("jab").with(CancelDef.LATE, 5)));

        assertThat(touching(late, DUMMY).play("5LP 5*9 5LP").moves()).containsExactly("0 a jab", "10 a jab");
    }

    @Test
    void aBlockCanHaveItsOwnHitstop() {
        Spar spar = touching(hitter(BLOW.with(HitDef.HITSTOP, 12).with(HitDef.BLOCK_HITSTOP, 5)), DUMMY)
                .play("5LP 5*3", "4*4");

        assertThat(List.of(spar.a().hitstop(), spar.b().hitstop())).containsOnly(5);
    }

    @Test
    void aRulesetChoosesTheInputThatBreaksThrows() {
        var rules = rules(RulesDef.THROWS, ThrowsDef.BREAK_INPUT, "HP");

        assertThat(touching(rules, THROWER, DUMMY).play("5LP+LK 5*9", "5*5 5HP").all(FightEvents.THROW_BREAK))
                .hasSize(1);
        assertThat(touching(rules, THROWER, DUMMY)
                        .play("5LP+LK 5*9", "5*5 5LP+LK")
                        .all(FightEvents.THROW_BREAK))
                .isEmpty();
    }

    @Test
    void aRulesetChoosesTheLaunchOfAHitThatGivesNone() {
        var rules = rules(RulesDef.CONTACT, ContactDef.AIR_LAUNCH, VelocityDef.of(0, 17));

        assertThat(touching(rules, hitter(BLOW.with(HitDef.KNOCKDOWN, Knockdown.SOFT)), DUMMY)
                        .play("5LP 5*3")
                        .b()
                        .velocityY())
                .isEqualTo(cm(17));
    }

    @Test
    void aRulesetSetsATeamsCooldownsHealingAndEntry() {
        var team = TeamDef.BLANK
                .with(TeamDef.SIZE, 2)
                .with(TeamDef.SWAP_COOLDOWN, 20)
                .with(TeamDef.RECOVERABLE, 1)
                .with(TeamDef.REGEN, 10)
                .with(TeamDef.ENTRY, 5)
                .with(TeamDef.PROTECTION, 0);
        var rules = RULES.with(RulesDef.TEAM, team)
                .plus(
                        RulesDef.MOVES,
                        "swap",
                        action("Assist", 1, WindowDef.BLANK.with(WindowDef.TEAM, TeamAction.SWAP)));
        var member = JABBER.plus(FighterDef.MOVES, "finisher", strike("5HP", BLOW.with(HitDef.DAMAGE, 5000)));
        Spar spar = under(rules)
                .add(List.of(member, member), entrant -> entrant)
                .add(List.of(member, member), entrant -> entrant)
                .start()
                .at(-28, 28);
        spar.play("5*20 5Assist 5*20 5Assist", "5LP");

        assertThat(spar.a()).isSameAs(spar.player(0).bodies().get(0));
        assertThat(spar.a().health()).isEqualTo(1000);
        assertThat(spar.play("5*10", "5HP").log(FightEvents.ENTER))
                .containsExactly("20 a Dummy", "41 a Dummy", "50 a Dummy");
    }

    private boolean comesOut(Spec<RulesDef> rules, Spec<FighterDef> fighter, String trace) {
        return !touching(rules, fighter, DUMMY).play(trace).moves().isEmpty();
    }
}
