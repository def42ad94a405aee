package dev.kumite.fight;

import static dev.kumite.fight.Kit.BLOW;
import static dev.kumite.fight.Kit.DUMMY;
import static dev.kumite.fight.Kit.FIREBALL;
import static dev.kumite.fight.Kit.JAB;
import static dev.kumite.fight.Kit.JABBER;
import static dev.kumite.fight.Kit.RULES;
import static dev.kumite.fight.Kit.SHOOTER;
import static dev.kumite.fight.Kit.THROW;
import static dev.kumite.fight.Kit.THROWER;
import static dev.kumite.fight.Kit.action;
import static dev.kumite.fight.Kit.fighter;
import static dev.kumite.fight.Kit.hitter;
import static dev.kumite.fight.Kit.into;
import static dev.kumite.fight.Kit.lasting;
import static dev.kumite.fight.Kit.rules;
import static dev.kumite.fight.Kit.strike;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.core.Event;
import dev.kumite.core.Events;
import dev.kumite.fight.define.CancelDef;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.InputDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.OverrideDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.define.TeamAction;
import dev.kumite.fight.define.TeamDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Spec;
import dev.kumite.input.Opposites;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandsInAMatchTest extends InEverySeat {
    private static final Spec<MoveDef> FLASH = action(
                    "236LP", 30, WindowDef.of(1, 1).with(WindowDef.SUPER_FREEZE, 40))
            .plus(MoveDef.COST, "super", "1000");
    private static final Spec<MoveDef> SPECIAL = strike("5LP", BLOW).with(MoveDef.TAGS, List.of("special"));
    private static final Spec<MoveDef> SUPER =
            strike("236236P", BLOW).with(MoveDef.TAGS, List.of("super")).plus(MoveDef.COST, "super", "1000");
    private static final Spec<FighterDef> SHOTO = SHOOTER.plus(FighterDef.MOVES, "throw", THROW)
            .plus(FighterDef.MOVES, "uppercut", SPECIAL.with(MoveDef.INPUT, "623P"))
            .plus(FighterDef.MOVES, "super", SUPER);
    private static final Spec<FighterDef> CHARGER =
            JABBER.plus(FighterDef.MOVES, "boom", SPECIAL.with(MoveDef.INPUT, "[4]6P"));

    @ParameterizedTest
    @CsvSource({
        "6*30 5*9 2*3 3*3 6LP, fireball",
        "2 3 6 2 3 6LP, fireball",
        "6*4 2*2 3*2 6LP, uppercut",
        "6*30 6LP, jab"
    })
    void theRightMoveComesOut(String trace, String move) {
        assertThat(names(apart(SHOTO, 0).play(trace + " 5*20"))).containsExactly(move);
    }

    @Test
    void aDoubleQuarterCircleWithMeterIsTheSuper() {
        assertThat(names(apart(SHOTO, 1000).play("2 3 6 2 3 6LP 5*20"))).containsExactly("super");
    }

    @Test
    void aQuarterCircleUsedForOneFireballIsNotCountedAgain() {
        var quick = SHOTO.plus(FighterDef.MOVES, "fireball", lasting(2).with(MoveDef.INPUT, "236P"));

        assertThat(names(apart(quick, 0).play("2 3 6LP 6*3 6LP 5*20"))).containsExactly("fireball", "jab");
    }

    @Test
    void aSuperCanReuseASpecialsMotionWhereTheRulesAllow() {
        var fighter = SHOTO.plus(
                FighterDef.MOVES,
                "fireball",
                FIREBALL.plus(MoveDef.CANCEL, into("super").with(CancelDef.ON, List.of("whiff"))));
        for (boolean reuse : List.of(true, false)) {
            Spar spar = under(rules(RulesDef.INPUT, InputDef.SUPER_REUSES_MOTION, reuse))
                    .meter(1000)
                    .add(fighter)
                    .add(DUMMY)
                    .start();

            assertThat(names(spar.play("2 3 6LP 2 3 6LP 5*4")).contains("super"))
                    .isEqualTo(reuse);
        }
    }

    @Test
    void punchThenKickATickLaterIsTheThrowAndNoJabLands() {
        Spar spar = touching(SHOTO, DUMMY).play("5LP 5LP+LK 5*50");

        assertThat(spar.moves()).containsExactly("0 a jab", "1 a throw");
        assertThat(spar.hits()).containsExactly("28 a throw");
    }

    @Test
    void aChordsLaterButtonReplacesTheMoveWithItsMotionAndCostRestored() {
        var fighter = SHOTO.plus(FighterDef.MOVES, "fireball", FIREBALL.plus(MoveDef.COST, "super", "300"))
                .plus(
                        FighterDef.MOVES,
                        "ex",
                        SPECIAL.with(MoveDef.INPUT, "236PP").plus(MoveDef.COST, "super", "500"));
        Spar spar = apart(fighter, 500).play("2 3 6LP 6LP+MP 5*20");

        assertThat(spar.moves()).containsExactly("2 a fireball", "3 a ex");
        assertThat(spar.all(FightEvents.SPAWN)).isEmpty();
        assertThat(Spar.meter(spar.a(), "super")).isZero();
    }

    @Test
    void aChordCannotTurnAChainIntoACancelThatIsNotAllowed() {
        var chainer = THROWER.plus(FighterDef.MOVES, "jab", JAB.plus(MoveDef.CANCEL, into("jab")));

        assertThat(names(touching(chainer, DUMMY).play("5LP 5*3 5LP 5LP+LK 5*3")))
                .containsExactly("jab", "jab");
    }

    @Test
    void preJumpCancelsIntoGroundSpecialsSoAStandingCircleDoesNotJump() {
        Spar spar =
                apart(fighter("spin", SPECIAL.with(MoveDef.INPUT, "360P")), 0).play("6 2 4 8*3 8LP 5*20");

        assertThat(spar.moves()).containsExactly("6 a spin");
        assertThat(spar.all(FightEvents.JUMP)).isEmpty();
    }

    @Test
    void aTigerKneesPressIsKeptThroughPreJump() {
        var tight = rules(RulesDef.INPUT, InputDef.BUFFER, "tight");
        Spar spar = touching(tight, fighter("dive", SPECIAL.with(MoveDef.INPUT, "j.2369K")), DUMMY)
                .play("2 3 6 9LK 5*9");

        assertThat(spar.moves()).containsExactly("7 a dive");
    }

    @ParameterizedTest
    @CsvSource({"tight, 10, true", "tight, 9, false", "default, 7, true", "default, 6, false", "12, 1, true"})
    void aPressWaitsInTheBufferForItsWindow(String window, int pressedOn, boolean comesOut) {
        var fighter = JABBER.plus(FighterDef.MOVES, "kick", strike("5HK", BLOW));
        Spar spar = touching(rules(RulesDef.INPUT, InputDef.BUFFER, window), fighter, DUMMY)
                .play("5LP " + "5 ".repeat(pressedOn - 1) + "5HK 5*20");

        assertThat(spar.moves().contains("13 a kick")).isEqualTo(comesOut);
    }

    @Test
    void aBufferOverrideNamesAFighterAMoveOrBoth() {
        var override = OverrideDef.BLANK
                .with(OverrideDef.FIGHTER, "Dummy")
                .with(OverrideDef.MOVE, "kick")
                .with(OverrideDef.WINDOW, "lenient");
        var rules = rules(RulesDef.INPUT, InputDef.OVERRIDES, List.of(override));
        var fighter = JABBER.plus(FighterDef.MOVES, "kick", strike("5HK", BLOW));

        assertThatThrownBy(() -> Fighter.of(JABBER, Rules.of(rules))).hasMessageContaining("unknown move \"kick\"");
        assertThat(touching(rules, fighter, fighter).play("5LP 5*3 5HK 5*20").moves())
                .contains("13 a kick");
        assertThat(touching(rules, fighter, fighter).play("5LP 5*3 5LP 5*20").moves())
                .hasSize(1);
    }

    @Test
    void chargeAccruesDuringHitstopAndItsGraceDoesNotAge() {
        var heavy = hitter(BLOW.with(HitDef.HITSTOP, 40).with(HitDef.BLOCKSTUN, 1));

        assertThat(names(touching(CHARGER, heavy).play("1*60 6LP", "5LP"))).endsWith("boom");
        assertThat(names(touching(CHARGER, heavy).play("1*64 5*40 6LP 5*3", "5*60 5LP")))
                .endsWith("boom");
    }

    @Test
    void chargeSurvivesASuperFreeze() {
        var flash = fighter("flash", action("5HP", 5, WindowDef.of(1, 1).with(WindowDef.SUPER_FREEZE, 50)));

        assertThat(names(touching(CHARGER, flash).play("4*61 5*50 6LP", "5*60 5HP")))
                .endsWith("boom");
        assertThat(names(touching(CHARGER, DUMMY).play("4*61 5*50 6LP"))).endsWith("jab");
    }

    @Test
    void walkingForwardBeforeACrossUpGrantsNoCharge() {
        // Holding one way throughout, a walks forward under b's jump, which makes that way back.
        Spar spar = touching(CHARGER, DUMMY).at(-300, 100).play("6*100 4LP", "5*55 9");

        assertThat(spar.x(spar.a())).isGreaterThan(spar.x(spar.b()));
        assertThat(names(spar)).containsExactly("jab");
    }

    @Test
    void swappingWhoIsControlledMakesNoFalseRelease() {
        var swap = action("Assist", 1, WindowDef.BLANK.with(WindowDef.TEAM, TeamAction.SWAP));
        var rules = rules(RulesDef.TEAM, TeamDef.SIZE, 2).plus(RulesDef.MOVES, "swap", swap);
        var onRelease = fighter("loose", strike("]HP[", BLOW));
        Spar spar = under(rules)
                .add(List.of(onRelease, onRelease), entrant -> entrant)
                .add(List.of(DUMMY, DUMMY), entrant -> entrant)
                .start();

        assertThat(spar.play("5HP*5 5HP+Assist 5HP*20 5*3").moves()).containsExactly("5 a swap", "26 a loose");
    }

    @Test
    void oppositeDirectionsAreResolvedByTheMatchsRule() {
        for (Opposites rule : List.of(Opposites.NEUTRAL, Opposites.UP_AND_FORWARD)) {
            Spar spar = touching(rules(RulesDef.INPUT, InputDef.OPPOSITES, rule), DUMMY, DUMMY);
            spar.match.batch().hold("a", "left", "right").hold("b").step(new Events());

            assertThat(spar.a().status()).isEqualTo(rule == Opposites.NEUTRAL ? Status.STAND : Status.WALK);
        }
    }

    @Test
    void aChordCannotTakeBackASuperOnceItsFreezeHasBegun() {
        Spar spar = under(RULES)
                .add(THROWER.plus(FighterDef.MOVES, "super", FLASH))
                .add(DUMMY)
                .meter(1000)
                .start()
                .play("2 3 6LP 5LP+LK 5*50");

        assertThat(spar.all(FightEvents.SUPER_FREEZE)).hasSize(1);
        assertThat(Spar.meter(spar.a(), "super")).isZero();
    }

    @Test
    void aMoveOutOfTheBufferFacesAnOpponentWhoHasChangedSides() {
        Spar spar = touching(JABBER, DUMMY).play("5LP 5*9");
        spar.b().moveTo(-5 * spar.b().x(), 0);

        assertThat(spar.play("5LP 5*9").hits()).containsExactly("3 a jab", "16 a jab");
    }

    private Spar apart(Spec<FighterDef> fighter, int meter) {
        return under(RULES).meter(meter).add(fighter).add(DUMMY).start().at(-300, 300);
    }

    private static List<String> names(Spar spar) {
        return spar.all(FightEvents.MOVE).stream()
                .filter(move -> move.source() == spar.player(0).slot())
                .map(Event::name)
                .toList();
    }
}
