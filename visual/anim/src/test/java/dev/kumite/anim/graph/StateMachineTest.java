package dev.kumite.anim.graph;

import static dev.kumite.anim.graph.ClipMotionTest.PELVIS;
import static dev.kumite.anim.graph.ClipMotionTest.RIG;
import static dev.kumite.anim.graph.ClipMotionTest.STRIDE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kumite.anim.Animation;
import dev.kumite.anim.Pose;
import dev.kumite.anim.Poses;
import dev.kumite.anim.rig.Side;
import java.lang.management.ManagementFactory;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

class StateMachineTest {
    private final Descriptor descriptor = Descriptor.EMPTY.with("speed", 0).with("hit", 0);
    private final Parameters parameters = descriptor.newParameters();
    private final Log log = new Log();
    private final Pose pose = RIG.skeleton().newPose();
    private final StateMachine machine = StateMachine.builder(descriptor)
            .state("idle", ClipMotion.loop(standingAt(1)).event("sigh", 0))
            .state("walk", ClipMotion.loop(STRIDE).rootMotion(PELVIS).event("step", 0.5f))
            .state("fall", ClipMotion.once(standingAt(0.2f)))
            .transition(StateMachine.ANY, "fall", Condition.is("hit", 1), 0.4f)
            .transition("idle", "walk", Condition.above("speed", 0), 0.2f)
            .transition("walk", "idle", Condition.below("speed", 0.1f), 1)
            .transition("fall", "idle", Condition.FINISHED.and(Condition.is("hit", 0)), 0)
            .build();

    private static Animation standingAt(float height) {
        Pose pose = RIG.skeleton().newPose();
        pose.setTranslation(PELVIS, new Vector3f(0, height, 0));
        return Poses.still(pose);
    }

    private float heightAfter(float seconds, float... values) {
        parameters.writeAll(values);
        machine.advance(seconds, parameters, log);
        machine.sample(pose);
        return Poses.position(pose, PELVIS).y;
    }

    @Test
    void conditionsLeadThroughTheStatesWithEnterAndExitEvents() {
        heightAfter(1, 0, 0);
        heightAfter(0.6f, 1, 0);
        heightAfter(1, 1, 1);
        heightAfter(1, 1, 1);
        heightAfter(1, 0, 0);

        assertThat(log.lines)
                .containsExactly(
                        "enter idle",
                        "sigh",
                        "exit idle",
                        "enter walk",
                        "step",
                        "exit walk",
                        "enter fall",
                        "exit fall",
                        "enter idle",
                        "sigh");
    }

    @Test
    void aFadeIsEvenAndOneCutShortDoesNotJump() {
        assertThat(heightAfter(0.1f, 0, 1)).isCloseTo(0.8f, within(1e-5f));
        machine.restart();
        heightAfter(0.5f, 1, 0);
        float fading = heightAfter(0.25f, 0, 0);

        assertThat(heightAfter(0, 0, 1)).isCloseTo(fading, within(1e-5f));
        assertThat(heightAfter(0.2f, 0, 1)).isCloseTo((fading + 0.2f) / 2, within(1e-5f));
    }

    @Test
    void aStateThatFadesOutMovesByItsShareAndRaisesNoEvents() {
        heightAfter(0.25f, 1, 0);
        heightAfter(0.5f, 0, 0);

        assertThat(log.z).isCloseTo(0.5f + 0.5f, within(1e-4f));
        assertThat(log.lines).doesNotContain("step");
    }

    @Test
    void parametersAreReadInBulk() {
        float[] values = new float[2];
        parameters.set(descriptor.index("hit"), 3);
        parameters.readAll(values);

        assertThat(values).containsExactly(0, 3);
        assertThatThrownBy(() -> parameters.writeAll(new float[3])).hasMessage("there are 2 parameters, not 3");
    }

    @Test
    void mistakesAreAllNamed() {
        StateMachine.Builder builder = StateMachine.builder(descriptor)
                .state("idle", ClipMotion.loop(STRIDE))
                .state("lost", ClipMotion.loop(STRIDE));
        assertThatThrownBy(builder::build).hasMessage("nothing leads to the state \"lost\"");

        builder.transition("idel", "lost", Condition.FINISHED, 0)
                .transition("idle", "lost", Condition.is("sped", 1), 0);

        assertThatThrownBy(builder::build).hasMessageContainingAll("did you mean \"idle\"", "did you mean \"speed\"");
    }

    @Test
    void playingThroughLayersAllocatesNothing() {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        var layers = new Layers(RIG);
        var target = new Vector3f(0.3f, 0.4f, 0.3f);
        long bytes = 0;
        for (int frame = 0; frame < 2000; frame++) {
            bytes = frame == 1000 ? threads.getCurrentThreadAllocatedBytes() : bytes;
            parameters.set(0, frame % 50 < 25 ? 1 : 0);
            machine.advance(1 / 60f, parameters, Signals.NONE);
            machine.sample(layers.begin());
            machine.sample(layers.action(Layers.Slot.UPPER).show(0.5f));
            machine.sample(layers.additive(Layers.Additive.BREATHING).show(0.5f));
            layers.ik().foot(Side.LEFT).set(target, 1);
            layers.ik().look().set(target, 1);
            layers.ik().opponent().set(target, 1);
            layers.evaluate();
        }

        assertThat(threads.getCurrentThreadAllocatedBytes() - bytes).isLessThan(1000);
    }

    @Test
    void leavingAStateThatIsAMachineLeavesThatMachinesStateFirst() {
        StateMachine outer = StateMachine.builder(descriptor)
                .state("afoot", machine)
                .state("flying", ClipMotion.loop(STRIDE))
                .transition("afoot", "flying", Condition.above("speed", 5), 0.2f)
                .build();

        outer.advance(0.1f, parameters, log);
        parameters.set(descriptor.index("speed"), 6);
        outer.advance(0.1f, parameters, log);

        assertThat(log.lines)
                .containsExactly("enter afoot", "enter idle", "sigh", "exit idle", "exit afoot", "enter flying");
    }
}
