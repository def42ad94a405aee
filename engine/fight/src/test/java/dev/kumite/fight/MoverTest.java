package dev.kumite.fight;

import static dev.kumite.fight.Kit.BLOW;
import static dev.kumite.fight.Kit.DUMMY;
import static dev.kumite.fight.Kit.JAB;
import static dev.kumite.fight.Kit.JABBER;
import static dev.kumite.fight.Kit.RULES;
import static dev.kumite.fight.Kit.SHOOTER;
import static dev.kumite.fight.Kit.STAGE;
import static dev.kumite.fight.Kit.action;
import static dev.kumite.fight.Kit.cm;
import static dev.kumite.fight.Kit.fighter;
import static dev.kumite.fight.Kit.hitter;
import static dev.kumite.fight.Kit.strike;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.core.Event;
import dev.kumite.core.Fixed;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.define.StageDef;
import dev.kumite.fight.define.VelocityDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Spec;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MoverTest extends InEverySeat {
    private static final Spec<StageDef> ROUND = STAGE.with(StageDef.WIDTH, 800);
    private static final Spec<FighterDef> STEPPER = fighter(
            "step",
            action("5HK", 10, WindowDef.BLANK.with(WindowDef.VELOCITY, VelocityDef.BLANK.with(VelocityDef.Z, 9))));

    @Test
    void theLineHasNoDepth() {
        assertThat(touching(STEPPER, DUMMY).play("5HK 5*20").a().z()).isZero();
    }

    @Test
    void inARingFightersKeepFacingEachOtherAsOneWalksAround() {
        Spar spar = on("ring", DUMMY, DUMMY).at(-60, 60);
        boolean facedRight = spar.a().facingRight();
        spar.play("8*130");

        assertThat(spar.x(spar.a())).isGreaterThan(spar.x(spar.b()));
        assertThat(spar.b()
                        .along(
                                spar.a().x() - spar.b().x(),
                                spar.a().z() - spar.b().z()))
                .isGreaterThan(cm(118));
        assertThat(spar.a().facingRight()).as("the camera turned too").isEqualTo(facedRight);
    }

    @Test
    void aSidestepEvadesALinearAttackButNotATrackingOne() {
        var linear = JAB.with(MoveDef.STARTUP, 12);
        var tracking = linear.plus(MoveDef.TIMELINE, WindowDef.of(1, 12).with(WindowDef.TRACK, true));

        assertThat(on("ring", fighter("jab", linear), STEPPER)
                        .at(-50, 50)
                        .play("5LP 5*20", "5HK")
                        .hits())
                .isEmpty();
        assertThat(on("ring", fighter("jab", tracking), STEPPER)
                        .at(-50, 50)
                        .play("5LP 5*20", "5HK")
                        .hits())
                .hasSize(1);
    }

    @Test
    void aRingsEdgeIsARingOut() {
        Spar spar = on("ring", hitter(BLOW.with(HitDef.PUSHBACK, 60)), DUMMY)
                .at(304, 360)
                .play("5LP 5*70");

        assertThat(spar.all(FightEvents.KO)).extracting(Event::flags).containsExactly(FightEvents.RING_OUT);
        assertThat(spar.match.rounds().roundWinner()).isEqualTo(spar.player(0).team());
    }

    @Test
    void aCagesWallStopsPushbackAndSplatsALaunchedFighter() {
        Spar pushed = on("cage", hitter(BLOW.with(HitDef.PUSHBACK, 60)), DUMMY)
                .at(304, 360)
                .play("5LP 5*30");
        Spar flung = on("cage", hitter(BLOW.with(HitDef.LAUNCH, VelocityDef.of(10, 12))), DUMMY)
                .at(254, 310)
                .play("5LP 5*40");

        assertThat(List.of(pushed.x(pushed.a()), pushed.x(pushed.b()))).containsExactly(cm(304 - 55), cm(365));
        assertThat(flung.all(FightEvents.BOUNCE)).hasSize(1);
        assertThat(flung.b().y()).as("still stuck to the wall").isPositive();
        assertThat(flung.idle(30).b().status()).isEqualTo(Status.KNOCKDOWN);
    }

    @Test
    void aCageBouncesAFighterWhenTheHitSaysSo() {
        var slam = hitter(BLOW.with(HitDef.LAUNCH, VelocityDef.of(10, 12)).with(HitDef.WALL_BOUNCE, true));
        Spar spar = on("cage", slam, DUMMY).at(200, 310).play("5LP 5*20");

        assertThat(spar.x(spar.b())).isLessThan(cm(340));
    }

    @Test
    void onAStreetFightersWalkEightWaysAndFaceLeftOrRight() {
        Spar spar = on("street", DUMMY, DUMMY).at(-200, 200).play("7*10", "2*10");

        assertThat(spar.x(spar.a())).isEqualTo(cm(-200) - 28_280);
        assertThat(List.of(spar.a().z(), spar.b().z())).containsExactly(21_210, cm(-30));
        assertThat(spar.a().headingX()).isEqualTo(-seat.forward * Fixed.ONE);
        assertThat(spar.a().headingZ()).isZero();
    }

    @Test
    void onAStreetADoubleTapBackIsABackdash() {
        var backdash = action("44", 10, WindowDef.BLANK.with(WindowDef.VELOCITY, VelocityDef.of(-10, 0)))
                .with(MoveDef.TAGS, List.of("dash"));
        Spar spar =
                on("street", fighter("backdash", backdash), DUMMY).at(-50, 50).play("4*3 5*3 4 5*20");

        assertThat(spar.x(spar.a())).isLessThan(cm(-150));
    }

    @Test
    void onAStreetAnAttackMissesAnotherLane() {
        assertThat(on("street", JABBER, DUMMY)
                        .at(-50, 50)
                        .play("5*20 5LP 5*9", "8*20")
                        .hits())
                .isEmpty();
    }

    @Test
    void freeFightersFaceTheWayTheyGoAndLockOnWhenTheyStop() {
        Spar spar = on("free", JABBER, DUMMY).at(-50, 50).play("8*25");

        assertThat(List.of(spar.a().headingX(), spar.a().headingZ())).containsExactly(0, Fixed.ONE);
        assertThat(spar.play("5 5LP 5*9").hits()).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ring", "cage", "street", "free"})
    void pushBoxesKeepFightersApart(String mover) {
        Spar spar = on(mover, DUMMY, DUMMY).at(-60, 60).play("6*40", "6*40");

        assertThat(spar.x(spar.b()) - spar.x(spar.a())).isBetween(cm(55), cm(57));
    }

    @Test
    void aLaunchCanSendItsVictimSideways() {
        var hook = hitter(BLOW.with(HitDef.LAUNCH, VelocityDef.of(0, 15).with(VelocityDef.Z, 5)));
        Spar spar = touching(RULES.with(RulesDef.MOVER, "ring"), hook, DUMMY).play("5LP 5*20");

        assertThat(spar.b().z()).isNotZero();
    }

    @Test
    void onAStreetAQuarterCircleBackStillGoesTowardTheOpponent() {
        Spar spar = touching(RULES.with(RulesDef.MOVER, "street"), fighter("kick", strike("214K", BLOW)), DUMMY)
                .play("2*2 1*2 4LK 5*9");

        assertThat(spar.hits()).containsExactly("7 a kick");
    }

    @Test
    void aFreeFightersFireballFliesAtItsTarget() {
        Spar spar = touching(RULES.with(RulesDef.MOVER, "free"), SHOOTER, DUMMY)
                .at(-150, 150)
                .play("2*2 3*2 6LP 5*60");

        assertThat(spar.hits()).hasSize(1);
    }

    private Spar on(String mover, Spec<FighterDef> a, Spec<FighterDef> b) {
        return under(RULES.with(RulesDef.MOVER, mover)).on(ROUND).add(a).add(b).start();
    }
}
