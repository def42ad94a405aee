package dev.kumite.fight;

import static dev.kumite.fight.Kit.BALL;
import static dev.kumite.fight.Kit.DUMMY;
import static dev.kumite.fight.Kit.SHOOTER;
import static dev.kumite.fight.Kit.action;
import static dev.kumite.fight.Kit.cm;
import static dev.kumite.fight.Kit.fighter;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.fight.define.EntityDef;
import dev.kumite.fight.define.FactorDef;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.define.ShiftDef;
import dev.kumite.fight.define.VelocityDef;
import dev.kumite.fight.define.WindowDef;
import dev.kumite.fight.spec.Scalar.Decimal;
import dev.kumite.fight.spec.Spec;
import java.util.List;
import org.junit.jupiter.api.Test;

class SteeringTest extends InEverySeat {
    private static final Spec<WindowDef> SLICK = WindowDef.BLANK.with(WindowDef.FRICTION, 0);
    private static final Spec<FactorDef> HALF = FactorDef.BLANK.with(FactorDef.X, new Decimal(500));

    @Test
    void aShiftMovesOnEachOfItsTicksAndLeavesNoSpeed() {
        Spar spar = apart(List.of(shift(2, 3, 15, 0))).play("5HP 5*2");

        assertThat(spar.x(spar.a())).isEqualTo(cm(-270));
        assertThat(spar.x(spar.idle(10).a())).isEqualTo(cm(-270));
    }

    @Test
    void aShiftPushesAnOpponentAndDoesNotPassIt() {
        Spar spar = touching(mover(List.of(shift(1, 1, 200, 0))), DUMMY).play("5HP");

        assertThat(spar.x(spar.b()) - spar.x(spar.a())).isEqualTo(cm(56));
    }

    @Test
    void aShiftLeavesTheFloorAndTheFloorStopsIt() {
        Spar spar = apart(List.of(shift(1, 1, 0, 80), shift(2, 2, 0, -500))).play("5HP");

        assertThat(spar.a().y()).isEqualTo(cm(80));
        assertThat(spar.a().isGrounded()).isFalse();
        assertThat(spar.idle(1).a().y()).isZero();
        assertThat(spar.log(FightEvents.LAND)).containsExactly("1 a");
    }

    @Test
    void aShiftWaitsForItsCondition() {
        var guarded = shift(1, 4, 10, 0).with(WindowDef.WHEN, "held(HK) > 0");
        Spar spar = apart(List.of(guarded)).play("5HP 5HK 5*5");

        assertThat(spar.x(spar.a())).isEqualTo(cm(-290));
    }

    @Test
    void anEntityShiftsToo() {
        var jumpy = SHOOTER.plus(FighterDef.ENTITIES, "ball", BALL.plus(EntityDef.TIMELINE, shift(1, 1, 50, 7)));
        Spar spar = touching(jumpy, DUMMY).at(-300, 300).play("2 3 6LP 5*3");
        Entity ball = spar.a().entities().get(0);

        assertThat(spar.x(ball) - spar.x(spar.a())).isEqualTo(cm(30 + 10 + 50));
        assertThat(ball.y()).isEqualTo(cm(107));
    }

    @Test
    void aWindowSetsThenScalesThenAdds() {
        var all = WindowDef.of(1, 1)
                .with(WindowDef.VELOCITY, VelocityDef.of(8, 0))
                .with(WindowDef.SCALE_VELOCITY, HALF)
                .with(WindowDef.ADD_VELOCITY, VelocityDef.of(1, 0));
        Spar spar = apart(List.of(SLICK, all, WindowDef.of(2, 3).with(WindowDef.SCALE_VELOCITY, HALF)))
                .play("5HP 5*2");

        assertThat(spar.x(spar.a())).isEqualTo(cm(-300) + 5000 + 2500 + 1250);
    }

    @Test
    void addedVelocityBuildsUpToTheLimit() {
        var thrust = WindowDef.BLANK.with(WindowDef.ADD_VELOCITY, VelocityDef.of(-400, 2));
        Spar spar = apart(List.of(thrust.with(WindowDef.GRAVITY, 0))).play("5HP 5*3");

        assertThat(spar.a().y()).isEqualTo(cm(2 + 4 + 6 + 8));
        assertThat(Math.abs(spar.a().velocityX())).isEqualTo(cm(1000));
    }

    @Test
    void turningRoundHappensOnceAndTakesTheSpeedWithIt() {
        var go = WindowDef.of(1, 1).with(WindowDef.VELOCITY, VelocityDef.of(10, 0));
        Spar spar = apart(List.of(SLICK, go, WindowDef.of(2, 3).with(WindowDef.TURN, true)))
                .play("5HP 5*3");

        assertThat(spar.x(spar.a())).isEqualTo(cm(-300 + 10 - 30));
        assertThat(spar.a().facingRight()).isEqualTo(spar.b().facingRight());
    }

    @Test
    void milliSeesLessThanACentimetre() {
        var creep = WindowDef.BLANK.with(WindowDef.VELOCITY, VelocityDef.BLANK.with(VelocityDef.X, new Decimal(250)));
        var seen = WindowDef.of(2, 2)
                .with(WindowDef.WHEN, "milli(velocityX) == 250 and velocityX == 0")
                .with(WindowDef.CUE, List.of("seen"));

        assertThat(apart(List.of(SLICK, creep, seen)).play("5HP 5*3").log(FightEvents.CUE))
                .containsExactly("1 a seen");
        assertThatThrownBy(() -> apart(List.of(seen.with(WindowDef.WHEN, "milli(health) > 0"))))
                .hasMessageContaining("length or speed");
    }

    private static Spec<WindowDef> shift(int at, int to, int x, int y) {
        return WindowDef.of(at, to)
                .with(WindowDef.SHIFT, ShiftDef.BLANK.with(ShiftDef.X, x).with(ShiftDef.Y, y));
    }

    private static Spec<FighterDef> mover(List<Spec<WindowDef>> timeline) {
        return fighter("it", action("5HP", 20, WindowDef.BLANK).with(MoveDef.TIMELINE, timeline));
    }

    private Spar apart(List<Spec<WindowDef>> timeline) {
        return touching(mover(timeline), DUMMY).at(-300, 200);
    }
}
