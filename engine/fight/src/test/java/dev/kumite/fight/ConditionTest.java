package dev.kumite.fight;

import static dev.kumite.fight.Kit.BLOW;
import static dev.kumite.fight.Kit.DUMMY;
import static dev.kumite.fight.Kit.JAB;
import static dev.kumite.fight.Kit.JABBER;
import static dev.kumite.fight.Kit.RULES;
import static dev.kumite.fight.Kit.STAGE;
import static dev.kumite.fight.Kit.action;
import static dev.kumite.fight.Kit.cm;
import static dev.kumite.fight.Kit.fighter;
import static dev.kumite.fight.Kit.hitter;
import static dev.kumite.fight.Kit.strike;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.StageDef;
import dev.kumite.fight.define.StanceDef;
import dev.kumite.fight.define.VariableDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Spec;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConditionTest extends InEverySeat {
    private static final Spec<FighterDef> COUNTING =
            DUMMY.plus(FighterDef.VARIABLES, "level", VariableDef.BLANK.with(VariableDef.START, 2));

    @Test
    void theLightUppercutMayStartFromAnyStateWhileItsMotionAndButtonAreFresh() {
        var uppercut = JAB.without(MoveDef.INPUT)
                .with(MoveDef.FROM, List.of("any"))
                .with(
                        MoveDef.WHEN,
                        "sinceMotion(623) < 9 and sincePress(LP) < 9 and grounded and (free or tag(specials))");
        var open = action("5HK", 40, WindowDef.of(10, 40).with(WindowDef.TAGS, List.of("specials")));
        var fighter = fighter("uppercut", uppercut).plus(FighterDef.MOVES, "pose", open);

        assertThat(touching(fighter, DUMMY).play("6 2 3 5*7 5LP 5*20").moves()).containsExactly("10 a uppercut");
        assertThat(touching(fighter, DUMMY).play("5HK 6 2 3LP 5*30").moves())
                .containsExactly("0 a pose", "9 a uppercut");
        assertThat(touching(fighter, DUMMY).play("6 2 3 5*8 5LP 5*20").moves()).isEmpty();
        assertThat(touching(fighter, DUMMY).play("8 5*5 6 2 3LP 5*9").moves()).isEmpty();
    }

    @Test
    void aConditionCanTimeStepsButNoOtherCommandWithAButton() {
        var palm = JAB.without(MoveDef.INPUT).with(MoveDef.WHEN, "sinceMotion({~2, 3, 6, LP; 4}) == 2");

        assertThat(touching(fighter("palm", palm), DUMMY).play("2 3 6LP 5*9").moves())
                .containsExactly("4 a palm");
        assertThatThrownBy(() -> touching(fighter("palm", palm.with(MoveDef.WHEN, "sinceMotion(236P) < 2")), DUMMY)
                        .play("5"))
                .hasMessageContaining("sinceMotion takes a motion with no button");
    }

    @Test
    void aMovesOwnBufferReplacesTheRulesets() {
        var posing = fighter("pose", action("5HK", 20, WindowDef.of(1, 20)));
        String early = "5HK 5*4 5LP 5*30";

        assertThat(touching(posing.plus(FighterDef.MOVES, "jab", JAB), DUMMY)
                        .play(early)
                        .moves())
                .containsExactly("0 a pose");
        assertThat(touching(posing.plus(FighterDef.MOVES, "jab", JAB.with(MoveDef.BUFFER, 15)), DUMMY)
                        .play(early)
                        .moves())
                .containsExactly("0 a pose", "20 a jab");
    }

    @Test
    void aMoveCanNeedBothACommandAndACondition() {
        var close = fighter("close", JAB.with(MoveDef.WHEN, "distance < 10")).plus(FighterDef.MOVES, "far", JAB);

        assertThat(touching(close, DUMMY).at(-32, 33).play("5LP").moves()).containsExactly("0 a close");
        assertThat(touching(close, DUMMY).at(-33, 33).play("5LP").moves()).containsExactly("0 a far");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "1 + 2 * 3 - 8 / 3 % 5; 5",
                "-(-7) + abs(-2) + min(3, 4) + max(3, 4) + if(0, 1, 100); 116",
                "7 / 0 + 7 % 0 + -7 / 2 + 10; 7",
                "(1 < 2) + (2 <= 2) + (3 > 2) + (2 >= 3) + (1 == 1) + (1 != 1); 4",
                "(not 0 and 5) + (0 or 0) + (true or false); 2",
                "level * 10 + opponent.level + opponent.missing; 22",
                "health + opponent.maxHealth + guard + super; 3000",
                "distance + wallBehind; 687",
                "opponent.wallBehind + wallAhead; 1430",
                "grounded + airborne + standing + crouching + opponent.crouching + opponent.downed; 3",
                "held(LP) * 100 + sincePress(P) * 10 + opponent.held(down) + held(up); 434",
                "tick + move(jab) + opponent.move(jab) + status(move) + opponent.status(crouch); 7",
                "height + velocityX + velocityY + comboHits + hit + blocked + connected + entities(ball); 0"
            })
    void damageIsAnExpression(String expression, int damage) {
        var attacker = COUNTING.plus(FighterDef.MOVES, "jab", strike("5LP", BLOW.with(HitDef.DAMAGE, expression)));
        var victim = COUNTING.with(FighterDef.HEALTH, 1000);
        Spar spar = touching(attacker, victim).play("5LP*4", "2*4");

        assertThat(spar.damages()).containsExactly(Math.min(damage, 1000));
    }

    @Test
    void aConditionCanReadThePreviousMoveAndTheFightersVelocity() {
        var fighter = JABBER.plus(FighterDef.MOVES, "again", strike("5MP", BLOW).with(MoveDef.WHEN, "previous(jab)"))
                .plus(FighterDef.MOVES, "dive", strike("j.HP", BLOW).with(MoveDef.WHEN, "velocityY < 0"));

        assertThat(touching(fighter, DUMMY).play("5MP 5*9 5LP 5*20 5MP").moves())
                .containsExactly("10 a jab", "31 a again");
        assertThat(touching(fighter, DUMMY).play("8 5*5 5HP 5*23 5HP").moves()).containsExactly("30 a dive");
    }

    @Test
    void aHeldMoveChargesAVariable() {
        var windUp = strike("5HP", BLOW.with(HitDef.DAMAGE, "level * 10"))
                .plus(
                        MoveDef.TIMELINE,
                        WindowDef.of(2, 2)
                                .with(WindowDef.WHEN, "held(HP)")
                                .with(WindowDef.LOOP, 2)
                                .plus(WindowDef.SET, "level", "level + 1"));
        var fighter = COUNTING.plus(FighterDef.MOVES, "wind-up", windUp);

        assertThat(touching(fighter, DUMMY).play("5HP 5*9").damages()).containsExactly(20);
        assertThat(touching(fighter, DUMMY).play("5HP*11 5*9").damages()).containsExactly(120);
    }

    @Test
    void whatHappensOnceWaitsForTheFirstTickOnWhichItsConditionHolds() {
        var reward = WindowDef.BLANK.with(WindowDef.WHEN, "hit").plus(WindowDef.SET, "level", "level + 1");
        var fighter = COUNTING.plus(FighterDef.MOVES, "jab", JAB.plus(MoveDef.TIMELINE, reward));

        assertThat(touching(fighter, DUMMY).play("5LP 5*20 5LP 5*20").a().valueNamed("level"))
                .isEqualTo(4);
        assertThat(touching(fighter, DUMMY).play("5LP 5*20", "4*9").a().valueNamed("level"))
                .isEqualTo(2);
    }

    @Test
    void twoFightersWhoReadEachOtherOnOneTickBothSeeTheTickBefore() {
        var copy = action("5HP", 5, WindowDef.BLANK.plus(WindowDef.SET, "level", "opponent.level"));
        var low = COUNTING.plus(FighterDef.MOVES, "copy", copy);
        Spar spar = touching(low, low.plus(FighterDef.VARIABLES, "level", VariableDef.BLANK.with(VariableDef.START, 9)))
                .play("5HP", "5HP");

        assertThat(List.of(spar.a().valueNamed("level"), spar.b().valueNamed("level")))
                .containsExactly(9, 2);
    }

    @Test
    void aStanceHasItsOwnMovesAndEndsWithThem() {
        Spar spar = touching(stancer(StanceDef.BLANK), DUMMY).play("5HK 5*9 6*5 5LP 5*20 5LP");

        assertThat(spar.moves()).containsExactly("0 a enter", "15 a peck", "36 a jab");
        assertThat(spar.x(spar.a())).isEqualTo(cm(-28));
    }

    @Test
    void aStanceCanLastWalkGuardAndTimeOut() {
        var lasting = StanceDef.BLANK
                .with(StanceDef.LASTING, true)
                .with(StanceDef.WALKS, true)
                .with(StanceDef.GUARDS, true)
                .with(StanceDef.TICKS, 60);
        Spar spar = touching(stancer(lasting), JABBER).play("5HK 5*9 5LP 5*20 4*20", "5*35 5LP");

        assertThat(spar.a().stance()).isEqualTo("crane");
        assertThat(spar.blocks()).hasSize(1);
        assertThat(spar.x(spar.a())).isLessThan(cm(-28));
        assertThat(spar.idle(10).a().stance()).isEmpty();
        assertThat(touching(stancer(StanceDef.BLANK), JABBER)
                        .play("5HK 4*20", "5*9 5LP")
                        .hits())
                .hasSize(1);
    }

    @Test
    void eachPlayersRandomNumbersFollowItToAnySlot() {
        var lucky = hitter(BLOW.with(HitDef.DAMAGE, "random(100)"));
        String jabs = "5LP 5*30 5LP 5*30 5LP 5*5";
        List<Integer> usual = new Spar.Setup(Seat.FIRST_ON_THE_LEFT, RULES)
                .add(lucky)
                .add(DUMMY)
                .start()
                .at(-28, 28)
                .play(jabs)
                .damages();

        assertThat(touching(lucky, DUMMY).play(jabs).damages()).isEqualTo(usual).doesNotHaveDuplicates();
    }

    @Test
    void aStageNamesItsMusicAsACue() {
        Spar spar = under(RULES)
                .on(STAGE.with(StageDef.MUSIC, "drums"))
                .add(DUMMY)
                .add(DUMMY)
                .start()
                .idle(5);

        assertThat(spar.order(FightEvents.CUE)).containsExactly("cue drums");
    }

    private static Spec<FighterDef> stancer(Spec<StanceDef> stance) {
        return JABBER.plus(FighterDef.STANCES, "crane", stance)
                .plus(FighterDef.MOVES, "enter", action("5HK", 3, WindowDef.BLANK.with(WindowDef.STANCE, "crane")))
                .plus(FighterDef.MOVES, "peck", JAB.with(MoveDef.STANCE, "crane"));
    }
}
