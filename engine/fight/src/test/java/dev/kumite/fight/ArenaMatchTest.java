package dev.kumite.fight;

import static dev.kumite.fight.Kit.BLOW;
import static dev.kumite.fight.Kit.DUMMY;
import static dev.kumite.fight.Kit.JABBER;
import static dev.kumite.fight.Kit.LAUNCHER;
import static dev.kumite.fight.Kit.RULES;
import static dev.kumite.fight.Kit.STAGE;
import static dev.kumite.fight.Kit.action;
import static dev.kumite.fight.Kit.fighter;
import static dev.kumite.fight.Kit.hitter;
import static dev.kumite.fight.Kit.lasting;
import static dev.kumite.fight.Kit.rules;
import static dev.kumite.fight.Kit.strike;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.core.Event;
import dev.kumite.core.Events;
import dev.kumite.fight.define.ArenaDef;
import dev.kumite.fight.define.BoxDef;
import dev.kumite.fight.define.Contest;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.InputDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.RoundsDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.define.StageDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Spec;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArenaMatchTest extends InEverySeat {
    private static final Spec<MoveDef> SUPER = action(
                    "236LP", 30, WindowDef.of(1, 1).with(WindowDef.SUPER_FREEZE, 40))
            .plus(MoveDef.COST, "super", "1000");
    private static final Spec<HitDef> NEAR = BLOW.with(HitDef.BOX, List.of(BoxDef.of(20, 0, 30, 170)));
    private static final Spec<FighterDef> KILLER = hitter(NEAR.with(HitDef.DAMAGE, 5000));
    private static final Spec<StageDef> OPEN = STAGE.with(StageDef.WALLS, false).with(StageDef.MAX_APART, 0);
    private static final Spec<RoundsDef> ONE_ROUND =
            RoundsDef.BLANK.with(RoundsDef.WINS, 1).with(RoundsDef.TICKS, 600).with(RoundsDef.SUDDEN_DEATH, true);
    private static final Spec<RulesDef> STOCKS =
            contest(ArenaDef.BLANK.with(ArenaDef.CONTEST, Contest.STOCKS).with(ArenaDef.STOCKS, 2));
    private static final Spec<RulesDef> SCORE = contest(ArenaDef.BLANK.with(ArenaDef.CONTEST, Contest.SCORE));

    @Test
    void aKoCostsAStockAndTheFighterReturnsProtected() {
        Spar spar = touching(STOCKS, KILLER, DUMMY).play("5LP 5*95");

        assertThat(spar.log(FightEvents.ENTER)).containsExactly("93 b Dummy");
        assertThat(spar.match.arena().stocks(spar.player(1).slot())).isOne();
        assertThat(spar.b().health()).isEqualTo(1000);
        assertThat(spar.at(-28, 28).play("5LP 5*9").hits()).hasSize(1);
    }

    @Test
    void losingTheLastStockEliminatesAndRanksLast() {
        Spar spar = under(STOCKS)
                .add(KILLER)
                .add(DUMMY)
                .add(DUMMY)
                .start()
                .at(-28, 28, 300)
                .play("5LP 5*200");
        spar.at(-28, 28, 300).play("5LP 5*200");

        assertThat(spar.match.arena().isEliminated(spar.player(1).slot())).isTrue();
        assertThat(spar.match.isOver()).isFalse();
        assertThat(spar.match.arena().ranking())
                .containsExactly(
                        spar.player(0).slot(),
                        spar.player(2).slot(),
                        spar.player(1).slot());
        assertThat(spar.a().target()).isSameAs(spar.c());
    }

    @Test
    void aFighterPushedIntoABlastZoneIsCreditedToTheAttacker() {
        Spar spar = under(SCORE)
                .on(OPEN)
                .add(hitter(NEAR.with(HitDef.PUSHBACK, 80)))
                .add(DUMMY)
                .start()
                .cornered()
                .play("5LP 5*20");

        assertThat(spar.all(FightEvents.KO)).extracting(Event::flags).containsExactly(FightEvents.RING_OUT);
        assertThat(points(spar)).containsExactly(1, 0);
    }

    @Test
    void aFighterLaunchedOverTheCeilingIsOutButAJumpIsSafe() {
        var low = OPEN.with(StageDef.CEILING, 90);

        assertThat(points(under(SCORE)
                        .on(low)
                        .add(hitter(LAUNCHER))
                        .add(DUMMY)
                        .start()
                        .at(-28, 28)
                        .play("5LP 5*20")))
                .containsExactly(1, 0);
        assertThat(under(SCORE)
                        .on(low)
                        .add(DUMMY)
                        .add(DUMMY)
                        .start()
                        .play("8 5*60")
                        .all(FightEvents.KO))
                .isEmpty();
    }

    @Test
    void fallingWithNobodyToCreditCostsThePenalty() {
        Spar spar = under(SCORE)
                .on(OPEN)
                .add(JABBER)
                .add(DUMMY)
                .start()
                .cornered()
                .play("5LP 5*310")
                .play("5", "4*20");

        assertThat(spar.all(FightEvents.KO)).extracting(Event::source).containsExactly(Event.NOBODY);
        assertThat(points(spar)).containsExactly(0, -1);
    }

    @Test
    void theHighestTeamTotalWinsAtTimeOut() {
        Spar spar = twoAgainstTwo(SCORE).at(-300, -244, 244, 300).play("5LP 5*700");

        assertThat(spar.match.arena().total(spar.player(2).team())).isOne();
        assertThat(spar.match.rounds().winner()).isEqualTo(spar.player(2).team());
    }

    @Test
    void teamAttackIsOnOrOff() {
        for (boolean on : List.of(false, true)) {
            Spar spar = twoAgainstTwo(contest(ArenaDef.BLANK.with(ArenaDef.TEAM_ATTACK, on)))
                    .at(-300, 244, -244, 300);

            assertThat(spar.play("5LP 5*9").hits()).hasSize(on ? 1 : 0);
        }
    }

    @Test
    void aTieGoesToSuddenDeathBetweenThoseWhoTied() {
        Spar spar = under(SCORE)
                .on(OPEN)
                .add(JABBER)
                .add(DUMMY)
                .add(DUMMY)
                .start()
                .at(-28, 28, 740)
                .play("5*840", "5", "4*9");

        assertThat(spar.match.rounds().isSuddenDeath()).isTrue();
        assertThat(spar.c().onStage()).isFalse();
        assertThat(spar.b().health()).isOne();
        assertThat(spar.at(-28, 28).play("5 5LP 5*60").match.rounds().winner())
                .isEqualTo(spar.player(0).team());
    }

    @Test
    void aConfirmedWorldEventIsPartOfATicksInput() {
        var scald = lasting(1)
                .with(MoveDef.WHEN, "world(lava)")
                .plus(MoveDef.TIMELINE, WindowDef.BLANK.plus(WindowDef.GAIN, "health", "-40"));
        var rules =
                rules(RulesDef.INPUT, InputDef.WORLD, List.of("lava", "out")).plus(RulesDef.MOVES, "scald", scald);
        Spar spar = touching(rules, DUMMY, DUMMY);
        spar.match
                .batch()
                .hold("a")
                .hold("b")
                .world("a", "lava")
                .world("b", "out")
                .step(new Events());

        assertThat(spar.a().health()).isEqualTo(960);
        assertThat(spar.b().status()).isEqualTo(Status.KO);
        assertThat(spar.match.inputBits()).isEqualTo(4 + 9 + 2);
    }

    @Test
    void theBlowThatKnocksOutIsCreditedHoweverShortTheCredit() {
        Spar spar = touching(rules(RulesDef.ARENA, ArenaDef.CREDIT, 0), KILLER, DUMMY)
                .play("5LP 5*5");

        assertThat(spar.log(FightEvents.KO)).containsExactly("3 a");
    }

    @Test
    void aWorldEventIsNotLostInASuperFreeze() {
        Spar spar = under(rules(RulesDef.INPUT, InputDef.WORLD, List.of("out")))
                .add(fighter("super", SUPER))
                .add(DUMMY)
                .meter(1000)
                .start()
                .play("2 3 6LP 5*5");
        spar.match.batch().hold("a").hold("b").world("b", "out").step(new Events());

        assertThat(spar.idle(45).b().status()).isEqualTo(Status.KO);
    }

    @Test
    void aWorldEventIsNotLostInHitstop() {
        var scald = lasting(1)
                .with(MoveDef.WHEN, "world(lava)")
                .with(MoveDef.FROM, List.of("any"))
                .plus(MoveDef.TIMELINE, WindowDef.BLANK.plus(WindowDef.GAIN, "health", "-40"));
        var rules = rules(RulesDef.INPUT, InputDef.WORLD, List.of("lava")).plus(RulesDef.MOVES, "scald", scald);
        Spar spar =
                touching(rules, hitter(BLOW.with(HitDef.HITSTOP, 10)), DUMMY).play("5LP 5*5");
        spar.match.batch().hold("a").hold("b").world("b", "lava").step(new Events());

        assertThat(spar.idle(30).b().health()).isEqualTo(860);
    }

    @Test
    void atTimeOutAPlayerWhoWaitsToReturnHasItsNextLifesHealth() {
        var rules = RULES.with(RulesDef.ARENA, ArenaDef.BLANK.with(ArenaDef.CONTEST, Contest.STOCKS))
                .with(RulesDef.ROUNDS, RoundsDef.BLANK.with(RoundsDef.WINS, 1).with(RoundsDef.TICKS, 280));
        var both = hitter(BLOW.with(HitDef.DAMAGE, 5000))
                .plus(FighterDef.MOVES, "poke", strike("5LK", BLOW.with(HitDef.DAMAGE, 990)));
        Spar spar = touching(rules, both, both)
                .play("5*200", "5LP")
                .at(-28, 28)
                .play("5*30", "5LK")
                .play("5LP 5*120");

        assertThat(spar.all(FightEvents.KO)).hasSize(2);
        assertThat(spar.match.rounds().winner()).isEqualTo(spar.player(1).team());
    }

    /** Teams a with c, and b with d. */
    private Spar twoAgainstTwo(Spec<RulesDef> rules) {
        Spar.Setup setup = under(rules);
        for (int team : List.of(0, 1, 0, 1)) {
            setup.add(List.of(KILLER), entrant -> entrant.withTeam(team));
        }
        return setup.start();
    }

    private static List<Integer> points(Spar spar) {
        return List.of(
                spar.match.arena().points(spar.player(0).slot()),
                spar.match.arena().points(spar.player(1).slot()));
    }

    private static Spec<RulesDef> contest(Spec<ArenaDef> arena) {
        return RULES.with(RulesDef.ARENA, arena).with(RulesDef.ROUNDS, ONE_ROUND);
    }
}
