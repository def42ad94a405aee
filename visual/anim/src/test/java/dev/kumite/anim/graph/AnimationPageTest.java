package dev.kumite.anim.graph;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.anim.Animation;
import dev.kumite.anim.Clip;
import dev.kumite.anim.Pose;
import dev.kumite.anim.Poses;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Retargeter;
import dev.kumite.anim.rig.Rig;
import dev.kumite.anim.rig.Side;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;

/** Runs the Java of docs/animation.md. */
class AnimationPageTest {
    private final Rig rig = ClipMotionTest.RIG;
    private final Animation idle = Poses.still(rig.skeleton().newPose());
    private final Animation walk = ClipMotionTest.STRIDE;

    @Test
    void aMachinePlaysThroughTheLayers() {
        Descriptor descriptor = Descriptor.EMPTY.with("speed", 0);
        StateMachine machine = StateMachine.builder(descriptor)
                .state("idle", ClipMotion.loop(idle))
                .state(
                        "walk",
                        ClipMotion.loop(walk).rootMotion(rig.joint(Bone.PELVIS)).event("step", 0.5f))
                .transition("idle", "walk", Condition.above("speed", 0), 0.2f)
                .transition("walk", "idle", Condition.is("speed", 0), 0.2f)
                .build();
        Parameters parameters = descriptor.newParameters();
        parameters.set(0, 1);
        var layers = new Layers(rig);
        Animation wave = Poses.still(Poses.turned(rig.skeleton(), rig.joint(Bone.UPPERARM_L), 90));
        float seconds = 0;
        var step = new Vector3f(0.1f, 0.3f, 0.3f);

        machine.advance(1 / 60f, parameters, Signals.NONE);
        machine.sample(layers.begin());
        wave.sample(seconds, layers.action(Layers.Slot.UPPER).show(1));
        layers.ik().foot(Side.LEFT).set(step, 1);
        Pose pose = layers.evaluate();

        assertThat(machine.state()).isEqualTo("walk");
        assertThat(Poses.position(pose, rig.joint(Bone.HAND_L)).y).isGreaterThan(2);
        Poses.assertAt(pose, rig.joint(Bone.FOOT_L), 0.1, 0.3, 0.3);
    }

    @Test
    void aChildTakesShorterSteps() {
        Clip small = Clip.bake(Retargeter.between(rig, BodyType.CHILD.rig()).apply(walk));

        Pose pose = small.skeleton().newPose();
        small.sample(1, pose);
        Poses.assertAt(pose, ClipMotionTest.PELVIS, 0.3, 0.48, 1.2);
    }

    @Test
    void thePagesSamplesAreThese() throws IOException {
        Path root = Path.of(System.getProperty("kumite.root"));
        String source = Files.readString(
                root.resolve("visual/anim/src/test/java/dev/kumite/anim/graph/AnimationPageTest.java"));
        String page = Files.readString(root.resolve("docs/animation.md"));

        assertThat(Pattern.compile("(?s)```java\n(.*?)```").matcher(page).results())
                .isNotEmpty()
                .allSatisfy(sample -> assertThat(source).containsIgnoringWhitespaces(sample.group(1)));
    }
}
