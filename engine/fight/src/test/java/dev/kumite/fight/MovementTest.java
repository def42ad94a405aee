package dev.kumite.fight;

import static dev.kumite.fight.Kit.BALL;
import static dev.kumite.fight.Kit.BLOW;
import static dev.kumite.fight.Kit.DUMMY;
import static dev.kumite.fight.Kit.JAB;
import static dev.kumite.fight.Kit.JABBER;
import static dev.kumite.fight.Kit.SHOOTER;
import static dev.kumite.fight.Kit.action;
import static dev.kumite.fight.Kit.cm;
import static dev.kumite.fight.Kit.fighter;
import static dev.kumite.fight.Kit.hitter;
import static dev.kumite.fight.Kit.into;
import static dev.kumite.fight.Kit.lasting;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.core.Event;
import dev.kumite.fight.define.BoxDef;
import dev.kumite.fight.define.EntityDef;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.PostureDef;
import dev.kumite.fight.define.VelocityDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Spec;
import java.util.LinkedHashSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class MovementTest extends InEverySeat {
    private static final Spec<WindowDef> RUSH = WindowDef.BLANK.with(WindowDef.VELOCITY, VelocityDef.of(10, 0));

    @Test
    void walkingForwardIsFasterThanWalkingBack() {
        Spar spar = touching(DUMMY, DUMMY).at(-100, 100).play("6*10", "4*10");

        assertThat(spar.x(spar.a())).isEqualTo(cm(-60));
        assertThat(spar.x(spar.b())).isEqualTo(cm(130));
        assertThat(spar.a().status()).isEqualTo(Status.WALK);
    }

    @Test
    void aJumpPassesThroughPreJumpAirAndLanding() {
        Spar spar = touching(DUMMY, DUMMY).at(-300, 200).play("9");
        var seen = new LinkedHashSet<Status>();
        for (int tick = 0; tick < 60; tick++) {
            seen.add(spar.a().status());
            spar.idle(1);
        }

        assertThat(seen).containsExactly(Status.PRE_JUMP, Status.AIR, Status.LANDING, Status.STAND);
        assertThat(spar.log(FightEvents.JUMP)).containsExactly("4 a");
        assertThat(spar.x(spar.a())).isEqualTo(cm(-300 + 5 * 40));
    }

    @Test
    void crouchingDucksAHighBox() {
        var high = hitter(BLOW.with(HitDef.BOX, List.of(BoxDef.of(20, 130, 80, 20))));

        assertThat(touching(high, DUMMY).play("5LP 5*9", "2*10").hits()).isEmpty();
        assertThat(touching(high, DUMMY).play("5LP 5*9").hits()).hasSize(1);
    }

    @Test
    void aDashIsAMoveThatFrictionEnds() {
        var dash = action("66", 30, RUSH.with(WindowDef.AT, 1).with(WindowDef.TO, 5))
                .with(MoveDef.TAGS, List.of("dash"));
        Spar spar = touching(fighter("dash", dash), DUMMY).at(-300, 200).play("6 5 6 5*20");

        assertThat(spar.a().status()).isEqualTo(Status.DASH);
        assertThat(spar.x(spar.a())).isEqualTo(cm(-300 + 4 + 50 + 45));
    }

    @Test
    void walkingIntoAnOpponentPushesItAtHalfSpeed() {
        Spar spar = touching(DUMMY, DUMMY).play("6*10");

        assertThat(spar.x(spar.b())).isEqualTo(cm(28 + 20));
        assertThat(spar.x(spar.b()) - spar.x(spar.a())).isEqualTo(cm(56));
    }

    @Test
    void aCorneredOpponentCannotBePushed() {
        Spar spar = touching(DUMMY, DUMMY).cornered().play("6*10");

        assertThat(spar.x(spar.b())).isEqualTo(cm(Spar.WALL));
        assertThat(spar.x(spar.a())).isEqualTo(cm(Spar.WALL - 56));
    }

    @Test
    void noSpeedCarriesAFighterThroughAnother() {
        var charge = action("5HP", 5, WindowDef.BLANK.with(WindowDef.VELOCITY, VelocityDef.of(200, 0)));
        Spar spar = touching(fighter("charge", charge), DUMMY).play("5HP");

        assertThat(spar.x(spar.b()) - spar.x(spar.a())).isEqualTo(cm(56));
    }

    @Test
    void aMoveCanPassThrough() {
        var roll = action("5HP", 20, RUSH.with(WindowDef.PASS_THROUGH, true));
        Spar spar = touching(fighter("roll", roll), DUMMY).play("5HP 5*25");

        assertThat(spar.x(spar.a())).isGreaterThan(spar.x(spar.b()));
        assertThat(spar.x(spar.b())).isEqualTo(cm(28));
    }

    @Test
    void jumpingOverAnOpponentTurnsBothAround() {
        Spar spar = touching(DUMMY, DUMMY);
        boolean facedRight = spar.a().facingRight();
        spar.play("9 5*60");

        assertThat(spar.x(spar.a())).isGreaterThan(spar.x(spar.b()));
        assertThat(spar.a().facingRight()).isNotEqualTo(facedRight);
        assertThat(spar.b().facingRight()).isEqualTo(facedRight);
    }

    @Test
    void whoeverHasTheCornerKeepsIt() {
        var slim = DUMMY.with(FighterDef.STANDING, PostureDef.BLANK.with(PostureDef.WIDTH, 20));
        for (var jumper : List.of(DUMMY, slim)) {
            Spar spar = touching(jumper, DUMMY).cornered().play("9 5*60");

            assertThat(spar.x(spar.b())).isEqualTo(cm(Spar.WALL));
            assertThat(spar.x(spar.a())).isLessThan(cm(Spar.WALL - 30));
        }
    }

    @Test
    void fightersCannotWalkFurtherApartThanTheLimit() {
        Spar spar = touching(DUMMY, DUMMY).at(-300, 300).play("4*40");

        assertThat(spar.x(spar.a())).isEqualTo(cm(-320));
        assertThat(spar.x(spar.b())).isEqualTo(cm(300));
    }

    @Test
    void pushbackStopsAtTheWallAndTheRestMovesTheAttacker() {
        Spar spar = touching(hitter(BLOW.with(HitDef.PUSHBACK, 30)), DUMMY)
                .at(Spar.WALL - 66, Spar.WALL - 10)
                .play("5LP 5*30");

        assertThat(spar.x(spar.b())).isEqualTo(cm(Spar.WALL));
        assertThat(spar.x(spar.a())).isEqualTo(cm(Spar.WALL - 66 - 20));
    }

    @Test
    void aProjectilesPushbackNeverMovesItsOwner() {
        var heavy = SHOOTER.plus(
                FighterDef.ENTITIES,
                "ball",
                BALL.with(EntityDef.HIT, BALL.get(EntityDef.HIT).with(HitDef.PUSHBACK, 30)));
        Spar spar = touching(heavy, DUMMY).at(500, Spar.WALL).play("2 3 6LP 5*50");

        assertThat(spar.hits()).hasSize(1);
        assertThat(spar.x(spar.a())).isEqualTo(cm(500));
    }

    @Test
    void aPerJumpCounterIsSharedByAFamilyAndRefilledOnLanding() {
        var hop = action("j.LP", 2, WindowDef.of(1, 1).with(WindowDef.VELOCITY, VelocityDef.of(0, 8)))
                .with(MoveDef.PER_JUMP, 1)
                .with(MoveDef.FAMILY, "air");
        var flier = fighter("hop", hop).plus(FighterDef.MOVES, "dash", hop.with(MoveDef.INPUT, "j.MP"));
        Spar spar = touching(flier, DUMMY).play("8 5*9 5LP 5*4 5MP 5*64 8 5*9 5MP");

        assertThat(spar.moves()).containsExactly("10 a hop", "90 a dash");
    }

    @Test
    void aRunLoopsWhileItIsHeld() {
        var run = action("66", 8, RUSH.with(WindowDef.AT, 1).with(WindowDef.TO, 4))
                .plus(
                        MoveDef.TIMELINE,
                        WindowDef.of(4, 4).with(WindowDef.WHEN, "held(forward)").with(WindowDef.LOOP, 1));
        Spar spar = touching(fighter("run", run), DUMMY).at(-300, 300).play("6 5 6*30");

        assertThat(spar.x(spar.a())).isEqualTo(cm(-300 + 4 + 300));
        assertThat(spar.firstFreeTick(spar.a())).isLessThan(42);
    }

    @Test
    void aJumpCancelIsAMoveLikeAnyOther() {
        var leap = action("7/8/9", 1, WindowDef.BLANK.with(WindowDef.VELOCITY, VelocityDef.of(0, 20)))
                .with(MoveDef.FOLLOW_UP, true);
        var jumper = fighter("jab", JAB.plus(MoveDef.CANCEL, into("leap"))).plus(FighterDef.MOVES, "leap", leap);
        Spar spar = touching(jumper, DUMMY).play("5LP 5*3 8 5*3");

        assertThat(spar.moves()).containsExactly("0 a jab", "4 a leap");
        assertThat(spar.a().status()).isEqualTo(Status.AIR);
    }

    @Test
    void aWindowCanSuspendGravity() {
        var hover =
                action("j.LP", 30, WindowDef.BLANK.with(WindowDef.GRAVITY, 0)).with(MoveDef.MOMENTUM, false);
        Spar spar = touching(fighter("hover", hover), DUMMY).play("8 5*9 5LP");
        int height = spar.a().y();

        assertThat(spar.idle(25).a().y()).isEqualTo(height).isPositive();
    }

    @Test
    void landingEndsAMoveBegunInTheAirButNotAHop() {
        var hop = action("5HK", 60, WindowDef.of(1, 1).with(WindowDef.VELOCITY, VelocityDef.of(0, 8)));
        var both =
                fighter("hop", hop).plus(FighterDef.MOVES, "float", lasting(200).with(MoveDef.INPUT, "j.LP"));

        assertThat(touching(both, DUMMY).play("8 5*9 5LP 5*45").a().status()).isEqualTo(Status.STAND);
        assertThat(touching(both, DUMMY).play("5HK 5*45").a().status()).isEqualTo(Status.MOVE);
    }

    @Test
    void landingRecoveryIsAPunishCounter() {
        var rise = action("5HP", 3, WindowDef.of(1, 1).with(WindowDef.VELOCITY, VelocityDef.of(0, 8)))
                .with(MoveDef.UNTIL_LANDING, true)
                .with(MoveDef.LANDING, 20);
        Spar spar = touching(fighter("rise", rise), JABBER).play("5HP 4*30", "5*20 5LP");

        assertThat(spar.all(FightEvents.HIT)).extracting(Event::flags).containsExactly(FightEvents.PUNISH);
    }
}
