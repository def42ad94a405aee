package dev.kumite.fight;

import static dev.kumite.fight.Kit.BALL;
import static dev.kumite.fight.Kit.BLOW;
import static dev.kumite.fight.Kit.DUMMY;
import static dev.kumite.fight.Kit.FIREBALL;
import static dev.kumite.fight.Kit.JAB;
import static dev.kumite.fight.Kit.JABBER;
import static dev.kumite.fight.Kit.RULES;
import static dev.kumite.fight.Kit.SHOOTER;
import static dev.kumite.fight.Kit.STAGE;
import static dev.kumite.fight.Kit.THROWER;
import static dev.kumite.fight.Kit.action;
import static dev.kumite.fight.Kit.cm;
import static dev.kumite.fight.Kit.fighter;
import static dev.kumite.fight.Kit.rules;
import static dev.kumite.fight.Kit.strike;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.core.State;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.define.EntityDef;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.LimitsDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.ResourceDef;
import dev.kumite.fight.define.RoundsDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.define.SpawnDef;
import dev.kumite.fight.define.StageDef;
import dev.kumite.fight.define.StanceDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.part.Rounds;
import dev.kumite.fight.spec.Spec;
import dev.kumite.input.Limit;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CarryOverTest extends InEverySeat {
    private static final Spec<MoveDef> KICK = strike("5LK", BLOW);

    private Spar edited(Spar from, Spec<FighterDef> a) {
        return touching(a, DUMMY).carriedOver(from);
    }

    @Test
    void aMoveInProgressGoesOnByItsNameAndWithItsNewTiming() {
        Spar before = touching(JABBER, DUMMY).at(0, 90).play("5LP 5");
        State untouched = before.match.state().copy();

        Spar after = edited(before, fighter("kick", KICK).plus(FighterDef.MOVES, "jab", JAB.with(MoveDef.STARTUP, 9)));

        assertThat(after.a().move()).hasToString("jab");
        assertThat(after.a().moveTick()).isEqualTo(2);
        assertThat(after.x(after.b())).isEqualTo(cm(90));
        assertThat(after.idle(10).hits()).containsExactly("8 a jab");
        assertThat(before.match.state().diff(untouched)).isEmpty();
    }

    @Test
    void aFighterWhoseMoveIsGoneIsFreeAndItsVictimStaysStunned() {
        Spar after = edited(touching(JABBER, DUMMY).play("5LP 5*4"), fighter("kick", KICK));

        assertThat(after.a().status()).isEqualTo(Status.STAND);
        assertThat(after.a().moveTick()).isZero();
        assertThat(after.b().status()).isEqualTo(Status.HITSTUN);
        assertThat(after.b().health()).isEqualTo(900);
        assertThat(after.play("5LK 5*4").damages()).hasSize(1);
        assertThat(after.b().combo().hits()).isEqualTo(2);
    }

    @Test
    void aMoveThatIsNowOverEndsOnTheNextTick() {
        Spar before = touching(JABBER, DUMMY).play("5LP 5*11");

        Spar after = edited(before, fighter("jab", JAB.with(MoveDef.RECOVERY, 1)));

        assertThat(after.a().moveTick()).isEqualTo(7);
        assertThat(after.firstFreeTick(after.a())).isEqualTo(12);
    }

    @Test
    void theVictimOfAThrowThatIsGoneIsFreed() {
        Spar before = touching(THROWER, DUMMY).play("5LP+LK 5*15");
        assertThat(before.b().status()).isEqualTo(Status.THROWN);

        Spar after = edited(before, JABBER);

        assertThat(after.b().holder()).isNull();
        assertThat(after.b().status()).isEqualTo(Status.AIR);
        assertThat(after.idle(60).b().status()).isEqualTo(Status.STAND);
        assertThat(after.b().health()).isEqualTo(1000);
    }

    @Test
    void aRenamedFighterKeepsItsVictim() {
        Spar before = touching(THROWER, DUMMY).play("5LP+LK 5*15");

        assertThat(edited(before, THROWER.with(FighterDef.NAME, "Other"))
                        .idle(30)
                        .hits())
                .containsExactly("27 a throw");
    }

    @Test
    void aWaitingCommandStillStartsItsOwnMove() {
        Spar before =
                touching(JABBER.plus(FighterDef.MOVES, "kick", KICK), DUMMY).play("5LP 5*10 5LK");

        Spar reordered = edited(before, fighter("kick", KICK).plus(FighterDef.MOVES, "jab", JAB));

        assertThat(reordered.idle(5).moves()).containsExactly("13 a kick");
        assertThat(edited(before, JABBER).idle(5).moves()).isEmpty();
    }

    @Test
    void aMotionThatIsHalfDoneSurvivesALongerHistory() {
        Spar before = touching(SHOOTER, DUMMY).play("4 5 ".repeat(20) + "2 3");

        Spar after = edited(
                before,
                SHOOTER.plus(
                        FighterDef.MOVES,
                        "slow",
                        strike("[4]6LK", BLOW)
                                .with(MoveDef.LIMITS, LimitsDef.BLANK.with(LimitsDef.key(Limit.CHARGE), 400))));

        assertThat(directionCells(after)).isGreaterThan(directionCells(before));
        assertThat(after.play("6LP 5").moves()).containsExactly("42 a fireball");
    }

    private static int directionCells(Spar spar) {
        String name = "player" + spar.player(0).slot() + ".input.directions.entries";
        return spar.match.layout().find(name).orElseThrow().length();
    }

    @Test
    void entitiesFollowTheirNamesIntoASmallerPool() {
        Spec<FighterDef> twoKinds = SHOOTER.plus(FighterDef.ENTITIES, "orb", BALL.with(EntityDef.DURATION, 200))
                .plus(
                        FighterDef.MOVES,
                        "orb",
                        FIREBALL.with(MoveDef.INPUT, "5LK")
                                .with(MoveDef.SPAWN, FIREBALL.get(MoveDef.SPAWN).with(SpawnDef.ENTITY, "orb")));
        Spar before = touching(twoKinds, DUMMY).at(-250, 250).play("5LK 5*13 2 3 6LP 5*6");
        Entity ball = before.a().entities().get(1);
        assertThat(ball.move()).hasToString("ball");

        Spar after = edited(before, SHOOTER);

        assertThat(after.a().entities()).singleElement().satisfies(moved -> {
            assertThat(moved.move()).hasToString("ball");
            assertThat(List.of(moved.x(), moved.moveTick())).containsExactly(ball.x(), ball.moveTick());
        });
        assertThat(after.idle(60).damages()).containsExactly(100);
    }

    @Test
    void healthAndMetersStayWithinTheirNewLimits() {
        Spec<ResourceDef> heat = ResourceDef.BLANK.with(ResourceDef.MAX, 100).with(ResourceDef.START, 80);
        Spar before =
                touching(JABBER.plus(FighterDef.RESOURCES, "heat", heat), DUMMY).play("5LP 5*4");
        Spec<FighterDef> a = JABBER.with(FighterDef.HEALTH, 1200)
                .plus(FighterDef.RESOURCES, "ammo", heat.with(ResourceDef.START, 6))
                .plus(
                        FighterDef.RESOURCES,
                        "heat",
                        heat.with(ResourceDef.MAX, 50).with(ResourceDef.START, 0));

        Spar after = touching(a, DUMMY.with(FighterDef.HEALTH, 600)).carriedOver(before);

        assertThat(after.a().health()).isEqualTo(1200);
        assertThat(after.b().health()).isEqualTo(600);
        assertThat(Spar.meter(after.a(), "heat")).isEqualTo(50);
        assertThat(Spar.meter(after.a(), "ammo")).isEqualTo(6);
    }

    @Test
    void aStanceThatWasEndlessRunsOutOnceItIsTimed() {
        Spec<FighterDef> crane = fighter(
                        "rise", action("5LP", 2, WindowDef.of(2, 2).with(WindowDef.STANCE, "crane")))
                .plus(FighterDef.STANCES, "crane", StanceDef.BLANK);
        Spar before = touching(crane, DUMMY).play("5LP 5*5");

        Spar after = edited(
                before, crane.with(FighterDef.STANCES, Map.of("crane", StanceDef.BLANK.with(StanceDef.TICKS, 5))));

        assertThat(after.idle(4).a().stance()).isEqualTo("crane");
        assertThat(after.idle(1).a().stance()).isEmpty();
        assertThat(edited(before, JABBER).a().stance()).isEmpty();
    }

    @Test
    void aTimerThatWasOffStartsFull() {
        Spar before = touching(rules(RulesDef.ROUNDS, RoundsDef.TICKS, 0), DUMMY, DUMMY)
                .idle(5);

        Spar after = touching(rules(RulesDef.ROUNDS, RoundsDef.TICKS, 600), DUMMY, DUMMY)
                .carriedOver(before);

        assertThat(after.idle(1).match.rounds().ticksLeft()).isEqualTo(599);
    }

    @Test
    void aRingThatShrinksCountsNobodyOut() {
        Spec<RulesDef> ring = RULES.with(RulesDef.MOVER, "ring");
        Spar before = touching(ring, DUMMY, DUMMY).at(300, 600).idle(1);

        Spar after = under(ring)
                .on(STAGE.with(StageDef.WIDTH, 800))
                .add(DUMMY)
                .add(DUMMY)
                .start()
                .carriedOver(before);

        assertThat(after.idle(5).match.rounds().phase()).isEqualTo(Rounds.Phase.FIGHT);
        assertThat(after.x(after.a())).isEqualTo(cm(300));
    }

    @Test
    void anotherKindOfGameIsRefusedAndNothingChanges() {
        Spar before = touching(JABBER, DUMMY).play("5LP 5*4");
        Spar other = touching(RULES.with(RulesDef.MOVER, "ring"), JABBER, DUMMY).idle(3);
        State untouched = other.match.state().copy();

        assertThatThrownBy(() -> other.carriedOver(before))
                .isInstanceOf(ProblemException.class)
                .hasMessage("the mover cannot change in the middle of a match; start a new one");
        assertThat(other.match.state().diff(untouched)).isEmpty();
    }
}
