package dev.kumite.fight;

import static dev.kumite.fight.Kit.BLOW;
import static dev.kumite.fight.Kit.DUMMY;
import static dev.kumite.fight.Kit.FIREBALL;
import static dev.kumite.fight.Kit.GRAB;
import static dev.kumite.fight.Kit.JAB;
import static dev.kumite.fight.Kit.JABBER;
import static dev.kumite.fight.Kit.REACH;
import static dev.kumite.fight.Kit.RULES;
import static dev.kumite.fight.Kit.SHOOTER;
import static dev.kumite.fight.Kit.action;
import static dev.kumite.fight.Kit.fighter;
import static dev.kumite.fight.Kit.into;
import static dev.kumite.fight.Kit.lasting;
import static dev.kumite.fight.Kit.rules;
import static dev.kumite.fight.Kit.strike;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.contact.Exposure;
import dev.kumite.fight.define.BoxDef;
import dev.kumite.fight.define.CancelDef;
import dev.kumite.fight.define.ComboDef;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.InputDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.Posture;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.define.SchemesDef;
import dev.kumite.fight.define.SpawnDef;
import dev.kumite.fight.define.WalkDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Encoding;
import dev.kumite.fight.spec.Spec;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class BakingTest {
    private static final Rules BAKED = Rules.of(RULES);

    @Test
    void theShortFormExpandsToTheGeneralOne() {
        Move jab = bake(JABBER).move("jab").orElseThrow();

        assertThat(List.of(jab.startup(), jab.lastActive(), jab.duration())).containsExactly(4, 6, 13);
        assertThat(jab.definition().get(MoveDef.TIMELINE))
                .singleElement()
                .matches(window -> window.get(WindowDef.AT) == 4 && window.get(WindowDef.TO) == 6);
    }

    @Test
    void strengthsAreWrittenOnce() {
        var punch = JAB.with(MoveDef.STRENGTHS, List.of("light", "heavy"))
                .withEach(MoveDef.INPUT, List.of("5LP", "5HP"))
                .with(MoveDef.HIT, BLOW.withEach(HitDef.HITSTUN, List.of(10, 20)));
        List<Move> moves = bake(fighter("punch", punch)).moves();

        assertThat(moves).extracting(Move::name).containsExactly("punch-light", "punch-heavy");
        assertThat(moves).extracting(Move::family).containsOnly("punch");
        assertThat(moves)
                .extracting(move -> move.hits()
                        .get(0)
                        .outcome(Posture.STANDING, Exposure.NONE)
                        .stunTicks())
                .containsExactly(10, 20);
    }

    @Test
    void aMoveInheritsWhatItLeavesOutAndAdvantageDisplacesInheritedStun() {
        var slow = MoveDef.BLANK
                .with(MoveDef.EXTENDS, "jab")
                .with(MoveDef.STARTUP, 9)
                .with(MoveDef.HIT, HitDef.BLANK.with(HitDef.ON_HIT, 1));
        Move move =
                bake(JABBER.plus(FighterDef.MOVES, "slow", slow)).move("slow").orElseThrow();

        assertThat(move.duration()).isEqualTo(18);
        assertThat(move.hits().get(0).boxes()).hasSize(1);
        assertThat(move.hits().get(0).outcome(Posture.STANDING, Exposure.NONE).stunTicks())
                .isEqualTo(10);
    }

    @Test
    void aFighterCanReplaceExtendOrRemoveARulesetsMove() {
        Rules giving = Rules.of(RULES.plus(RulesDef.MOVES, "taunt", lasting(30).with(MoveDef.INPUT, "Taunt")));
        var longer = MoveDef.BLANK.with(MoveDef.EXTENDS, "taunt").with(MoveDef.DURATION, 90);

        assertThat(Fighter.of(DUMMY, giving).moves()).extracting(Move::duration).containsExactly(30);
        assertThat(Fighter.of(fighter("taunt", longer), giving)
                        .move("taunt")
                        .orElseThrow()
                        .command())
                .isPresent();
        assertThat(Fighter.of(fighter("taunt", lasting(5)), giving)
                        .move("taunt")
                        .orElseThrow()
                        .command())
                .isEmpty();
        assertThat(Fighter.of(fighter("taunt", MoveDef.BLANK.with(MoveDef.REMOVE, true)), giving)
                        .moves())
                .isEmpty();
    }

    @Test
    void aFighterCanAdjustEveryStrengthOfARulesetsMoveAtOnce() {
        var dash = lasting(9)
                .with(MoveDef.STRENGTHS, List.of("forward", "back"))
                .withEach(MoveDef.INPUT, List.of("66", "44"));
        var longer = MoveDef.BLANK.with(MoveDef.EXTENDS, "dash").withEach(MoveDef.DURATION, List.of(20, 30));
        List<Move> moves = Fighter.of(fighter("dash", longer), Rules.of(RULES.plus(RulesDef.MOVES, "dash", dash)))
                .moves();

        assertThat(moves)
                .extracting(move -> move + " " + move.command().orElseThrow() + " " + move.duration())
                .containsExactly("dash-forward 66 20", "dash-back 44 30");
        for (var shared : List.of(dash, dash.with(MoveDef.FAMILY, "footwork"))) {
            Rules giving = Rules.of(RULES.plus(RulesDef.MOVES, "dash", shared));

            assertThat(Fighter.of(fighter("dash", MoveDef.BLANK.with(MoveDef.REMOVE, true)), giving)
                            .moves())
                    .isEmpty();
            assertThat(Fighter.of(fighter("dash", dash.with(MoveDef.STRENGTHS, List.of("in", "out"))), giving)
                            .moves())
                    .extracting(Move::name)
                    .containsExactly("dash-in", "dash-out");
        }
    }

    @Test
    void oneBakeReportsEveryProblemWithItsPlace() {
        var broken = JAB.with(MoveDef.INPUT, "5LQ")
                .at(MoveDef.INPUT, new Location("a.yaml", 3, 12))
                .plus(MoveDef.CANCEL, into("jabb").at(CancelDef.INTO, Map.of("jabb", new Location("a.yaml", 9, 20))));

        assertThatThrownBy(() -> bake(fighter("jab", broken)))
                .hasMessageStartingWith("a.yaml:3:12: in the command \"5LQ\"")
                .hasMessageEndingWith("a.yaml:9:20: unknown move or tag \"jabb\"; did you mean \"jab\"?");
    }

    static Stream<Arguments> faults() {
        return Stream.of(
                fault(MoveDef.BLANK, "needs a startup or a duration"),
                fault(JAB.with(MoveDef.DURATION, 9), "give duration or startup, not both"),
                fault(lasting(9).with(MoveDef.HIT, BLOW), "hit needs a startup"),
                fault(strike("5LP", BLOW.without(HitDef.BOX)), "needs a \"box\""),
                fault(strike("5LP", BLOW.with(HitDef.BOX, List.of(BoxDef.BLANK))), "this box needs \"width\""),
                fault(strike("5LP", BLOW.without(HitDef.HITSTUN).with(HitDef.ON_HIT, -30)), "cannot be below -9"),
                fault(strike("5LP", BLOW.with(HitDef.GUARD, List.of("lo"))), "did you mean \"low\""),
                fault(strike("5LP", BLOW.with(HitDef.SCRIPT, "nothing")), "unknown move \"nothing\""),
                fault(strike("5LP", BLOW.with(HitDef.SCRIPT, "it")), "places no victim"),
                fault(action("5LP", 5, WindowDef.of(4, 9)), "not a run within 1 to 5"),
                fault(action("5LP", 9, WindowDef.of(2, 3).with(WindowDef.LOOP, 7)), "a loop goes back"),
                fault(
                        action(
                                "5LP",
                                99,
                                WindowDef.BLANK.with(WindowDef.HIT, BLOW).with(WindowDef.EVERY, 1)),
                        "at most 32 hits"),
                fault(action("5LP", 9, WindowDef.BLANK.plus(WindowDef.SET, "lvl", "1")), "unknown variable"),
                fault(
                        FIREBALL.with(MoveDef.SPAWN, SpawnDef.BLANK.with(SpawnDef.ENTITY, "bal")),
                        "did you mean \"ball\""),
                fault(JAB.plus(MoveDef.COST, "supr", "1"), "did you mean \"super\""),
                fault(JAB.plus(MoveDef.COST, "super", "-1"), "a cost is a whole number"),
                fault(JAB.with(MoveDef.EXTENDS, "it"), "extends itself"),
                fault(JAB.withEach(MoveDef.STARTUP, List.of(1, 2)), "there are no strengths"),
                fault(JAB.with(MoveDef.FOLLOW_UP, true), "no cancel names it"),
                fault(strike("5LP", GRAB.with(HitDef.SCRIPT, "it")), "its script deals the damage"),
                fault(JAB.with(MoveDef.STANCE, "crane"), "unknown stance"),
                fault(JAB.with(MoveDef.POSTURE, Posture.AIRBORNE), "give it a velocity"),
                fault(JAB.with(MoveDef.WHEN, "helth < 5"), "did you mean \"health\""),
                fault(JAB.with(MoveDef.WHEN, "health = 5"), "expected == to compare"),
                fault(JAB.with(MoveDef.WHEN, "(1 +"), "expected a number or a name at the end"),
                fault(JAB.with(MoveDef.WHEN, "1.5"), "not a whole number"),
                fault(JAB.with(MoveDef.WHEN, "(".repeat(900)), "nested more than"),
                fault(JAB.with(MoveDef.WHEN, "held(XP)"), "XP"));
    }

    private static Arguments fault(Spec<MoveDef> move, String message) {
        return Arguments.of(message, move);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("faults")
    void aFaultIsNamed(String message, Spec<MoveDef> move) {
        assertThatThrownBy(() -> bake(fighter("it", move)))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aValueOutOfRangeIsRefusedAtOnce() {
        assertThatThrownBy(() -> JAB.with(MoveDef.STARTUP, 0)).hasMessage("startup must be from 1 to 1200, not 0");
        assertThatThrownBy(() -> REACH.with(BoxDef.X, "1.0005")).hasMessageContaining("more than three decimal places");
    }

    @Test
    void aRulesetsFaultsAreNamedTogether() {
        var broken = rules(RulesDef.INPUT, InputDef.BUFFER, "0")
                .with(RulesDef.MECHANICS, List.of("drive"))
                .with(RulesDef.MOVER, "rign")
                .with(RulesDef.COMBO, ComboDef.BLANK.with(ComboDef.TABLE, List.of("100%")));

        assertThatThrownBy(() -> Rules.of(broken))
                .hasMessageContainingAll(
                        "a buffer window is", "unknown mechanic \"drive\"", "did you mean \"ring\"", "\"100%\"");
    }

    @Test
    void aRouteThatNoCancelAllowsIsRefused() {
        var schemes = SchemesDef.BLANK.with(SchemesDef.EASY_ROUTE, List.of("jab", "fireball"));

        assertThatThrownBy(() -> bake(SHOOTER.with(FighterDef.SCHEMES, schemes)))
                .hasMessageContaining("\"jab\" to cancel into \"fireball\"");
    }

    @Test
    void theEncodingIgnoresLooksAndSpeltOutDefaultsButNotPlay() {
        byte[] plain = Encoding.encode(SHOOTER);

        assertThat(Encoding.encode(SHOOTER.plus(FighterDef.LOOK, "hair", "red")
                        .with(FighterDef.GRAVITY, "1.100")
                        .with(FighterDef.WALK, WalkDef.BLANK.with(WalkDef.FORWARD, 4))))
                .isEqualTo(plain);
        assertThat(Encoding.encode(SHOOTER.with(FighterDef.GRAVITY, "1.101"))).isNotEqualTo(plain);
    }

    @Test
    void aDamagedEncodingIsRefusedWhereverItIsCut() {
        byte[] bytes = Encoding.encode(SHOOTER);
        for (int length = 0; length < bytes.length; length++) {
            byte[] cut = Arrays.copyOf(bytes, length);

            assertThatThrownBy(() -> Encoding.decode(FighterDef.SHAPE, cut)).isInstanceOf(ProblemException.class);
        }
        bytes[0] = 2;
        assertThatThrownBy(() -> Encoding.decode(FighterDef.SHAPE, bytes)).hasMessageContaining("version 2");
    }

    private static Fighter bake(Spec<FighterDef> spec) {
        return Fighter.of(spec, BAKED);
    }
}
