package dev.kumite.anim.moveset;

import static dev.kumite.anim.moveset.Sets.FOOT;
import static dev.kumite.anim.moveset.Sets.IDLE;
import static dev.kumite.anim.moveset.Sets.LOCOMOTION;
import static dev.kumite.anim.moveset.Sets.RUN;
import static dev.kumite.anim.moveset.Sets.SPINE;
import static dev.kumite.anim.moveset.Sets.WALK;
import static dev.kumite.anim.moveset.Sets.row;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kumite.anim.Pose;
import dev.kumite.anim.Poses;
import dev.kumite.anim.graph.ClipMotion;
import dev.kumite.anim.graph.Condition;
import dev.kumite.anim.graph.Signals;
import dev.kumite.anim.graph.StateMachine;
import dev.kumite.anim.moveset.Transition.Easing;
import dev.kumite.anim.moveset.Transition.Sync;
import java.util.List;
import java.util.Random;
import org.assertj.core.data.Offset;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MoveSetPlayerTest {
    private static final Offset<Double> NEAR = within(1e-4);

    private static Walker walkerWith(Transition transition, String... mask) {
        return new Walker(Sets.of(IDLE, WALK, RUN)
                .rule(Rule.of(List.of(), List.of(), transition).withMask(List.of(mask)))
                .build());
    }

    private static void assertHeights(Walker walker, double foot, double spine) {
        assertThat((double) walker.at(FOOT).y).isCloseTo(foot, NEAR);
        assertThat((double) walker.at(SPINE).y).isCloseTo(spine, NEAR);
    }

    @Test
    void firstRowShowsAtOnceAndLoopsAtItsRate() {
        var walker = new Walker(LOCOMOTION);
        assertHeights(walker, 1, 1);

        assertThat(walker.go(3.4, 0)).isEqualTo("run");
        assertHeights(walker, 2, 2);

        walker.go(3.4, 1.5);
        assertThat(walker.player.rate()).isCloseTo(0.9444, NEAR);
        assertThat((double) walker.at(FOOT).x).isCloseTo(1.5 * 3.4 / 3.6 - 1, NEAR);
        assertThat(walker.player.isFinished()).isFalse();
        assertThat(walker.player.explain().verdicts().get(1).score()).isEqualTo(100 - 1.79);
        assertThatThrownBy(() -> walker.go(1, Double.NaN)).hasMessageContaining("NaN");
    }

    @Test
    void withNoRuleItFadesLinearlyForAQuarterSecondInStep() {
        var walker = new Walker(LOCOMOTION);
        walker.go(1.4, 0.4);

        walker.go(3, 0.1);

        assertHeights(walker, 1.4, 1.4);
        assertThat(walker.player.phase()).isCloseTo(0.4 + 0.1 * 3 / 3.6, NEAR);
        assertThat((double) walker.at(FOOT).x).isCloseTo(walker.player.phase(), NEAR);
        walker.go(3, 0.15);
        assertHeights(walker, 2, 2);
    }

    @ParameterizedTest
    @CsvSource({"NONE, 0.5, 0", "PHASE, 0.5, 0.5", "CLOSEST_FOOT, 0.5, 0.38", "CLOSEST_FOOT, 0.02, 0.9"})
    void syncDecidesWhereTheNewClipStarts(Sync sync, double oldPhase, double newPhase) {
        Walker walker = walkerWith(Transition.DEFAULT.withSync(sync));
        walker.go(1.4, oldPhase);

        walker.go(3.6, 0);

        assertThat(walker.player.phase()).isCloseTo(newPhase, NEAR);
        assertThat(Sync.CLOSEST_FOOT.phase(RUN, 0.9, WALK)).isCloseTo(0.02, NEAR);
    }

    @ParameterizedTest
    @CsvSource({"LINEAR, 1, 1.25", "SMOOTH_STEP, 1, 1.15625", "LINEAR, 0, 2"})
    void easingAndDurationShapeTheFade(Easing easing, double seconds, double height) {
        Walker walker = walkerWith(Transition.DEFAULT.withEasing(easing).withSeconds(seconds));
        walker.go(1.4, 0);

        walker.go(3.6, 0.25);

        assertHeights(walker, height, height);
    }

    @Test
    void maskedJointsLeadAndTheRestFollow() {
        Walker walker = walkerWith(Transition.DEFAULT.withSeconds(0.1), "spine_01");
        walker.go(1.4, 0);

        walker.go(3.6, 0.05);
        assertHeights(walker, 1, 1.5);
        walker.go(3.6, 0.1);
        assertHeights(walker, 1.5, 2);
        walker.go(3.6, 0.06);
        assertHeights(walker, 2, 2);
    }

    @Test
    void forbiddenTransitionOrNoEligibleRowKeepsTheCurrentMove() {
        Walker barred = walkerWith(Transition.FORBIDDEN);
        var picky = new Walker(MoveSetPlayer.builder(
                Sets.bake(LOCOMOTION),
                (parameters, query) ->
                        query.speed(3.6).require((parameters.get(0) > 0 ? Role.LOOP : Role.IDLE).facet())));

        assertThat(List.of(barred.go(1.4, 0.1), barred.go(3.6, 0.1))).containsOnly("walk");
        assertThat(barred.player.rate()).isEqualTo(1.15);
        assertThat(List.of(picky.go(1, 0.1), picky.go(0, 0.1))).containsOnly("run");
    }

    @Test
    void poseNeverJumpsHoweverOftenAFadeIsInterrupted() {
        Walker walker = walkerWith(Transition.DEFAULT.withSeconds(0.5), "spine_01");
        var random = new Random(3);
        walker.go(0, 0);
        for (int frame = 0; frame < 2000; frame++) {
            float before = walker.at(SPINE).y;
            double speed = 1.7 * random.nextInt(3);

            walker.go(speed, 0);

            assertThat(walker.at(SPINE).y).isCloseTo(before, within(1e-4f));
            walker.go(speed, 0.1 * random.nextDouble());
        }
        walker.go(3.6, 1);
        assertHeights(walker, 2, 2);
    }

    @Test
    void repeatPenaltyAlternatesRowsOnlyAsTheirClipsEnd() {
        MoveSet set = Sets.of(IDLE, row("stroll", 1, Role.IDLE).build()).build();
        var walker = new Walker(MoveSetPlayer.builder(Sets.bake(set), (parameters, query) -> query.repeatPenalty(1)));

        assertThat(List.of(walker.go(0, 0.5), walker.go(0, 0.5), walker.go(0, 0.5), walker.go(0, 0.5), walker.go(0, 0)))
                .containsExactly("idle", "idle", "stroll", "stroll", "idle");
    }

    @Test
    void isAnOrdinaryStateOfAMachine() {
        MoveSet hop = Sets.of(row("hop", 3, Role.STEP).build()).build();
        var walker = new Walker(hop);
        StateMachine machine = StateMachine.builder(Walker.DESCRIPTOR)
                .state("hopping", walker.player)
                .state("resting", ClipMotion.loop(Poses.still(Sets.BODY.newPose())))
                .transition("hopping", "resting", Condition.FINISHED, 0)
                .transition("resting", "hopping", Condition.above("speed", 0), 0)
                .build();
        Pose pose = Sets.BODY.newPose();

        machine.advance(2, walker.parameters, Signals.NONE);
        machine.advance(0, walker.parameters, Signals.NONE);
        assertThat(machine.state()).isEqualTo("resting");

        machine.advance(0.5f, walker.set("speed", 1).parameters, Signals.NONE);
        machine.sample(pose);
        assertThat(pose.translation(FOOT, new Vector3f()).distance(0.5f, 3, 0)).isLessThan(1e-4f);
    }

    @Test
    void keyAndPhaseGiveAPuppetTheSamePoseAndStride() {
        var owner = new Walker(LOCOMOTION);
        var puppet = new Walker(Sets.of(RUN, IDLE, WALK).build());
        owner.go(3.4, 0.7);

        assertThat(puppet.player.force(owner.player.key(), owner.player.phase()))
                .isTrue();
        puppet.player.restart();
        assertThat(puppet.at(FOOT)).isEqualTo(owner.at(FOOT));

        owner.go(3.4, 0.6);
        puppet.go(3.4, 0.6);
        assertThat(puppet.at(FOOT)).isEqualTo(owner.at(FOOT));
        assertThat(puppet.go(0, 0.1)).isEqualTo("run");
        puppet.player.release();
        assertThat(puppet.go(0, 0.1)).isEqualTo("idle");
    }

    @Test
    void forcingOverridesTheRulesButNeverJumps() {
        Walker puppet = walkerWith(Transition.FORBIDDEN);
        puppet.go(1.4, 0.2);
        Vector3f before = puppet.at(FOOT);

        puppet.player.force(WALK.key(), 0.6);
        assertThat(puppet.player.phase()).isEqualTo(0.6);
        puppet.player.force(RUN.key(), 0.1);
        assertThat(puppet.at(FOOT)).isEqualTo(before);

        puppet.go(3.6, 0.3);
        assertThat(puppet.at(FOOT).distance(0.4f, 2, 0)).isLessThan(1e-4f);
    }

    @Test
    void unknownKeyOrImpossiblePhaseChangesNothing() {
        var puppet = new Walker(LOCOMOTION);

        assertThat(List.of(
                        puppet.player.force(IDLE.key(), 0),
                        puppet.player.force(WALK.key(), Double.NaN),
                        puppet.player.force(WALK.key(), 1.5)))
                .containsOnly(false);
        assertThat(puppet.go(3.6, 0)).isEqualTo("run");
    }
}
