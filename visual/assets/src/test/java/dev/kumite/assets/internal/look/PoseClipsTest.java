package dev.kumite.assets.internal.look;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kumite.anim.Animation;
import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Pose;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Rig;
import dev.kumite.assets.AssetPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PoseClipsTest {
    private static final Rig BASE = BodyType.BASE.rig();

    @TempDir
    Path folder;

    private Map<String, Animation> read(String clips) throws IOException {
        String text = "version: 1\nposes: {up: {}}\nclips: {" + clips + "}";
        return PoseClips.read(AssetPath.of(Files.writeString(folder.resolve("a.poses"), text)));
    }

    private static Vector3f find(Animation clip, float tick, Bone bone) {
        Pose pose = BASE.skeleton().newPose();
        clip.sample(tick / 60, pose);
        return new ModelPose(BASE.skeleton()).update(pose).position(BASE.joint(bone), new Vector3f());
    }

    @Test
    void aFlowPassesThroughAKeyAndNeverBeyondOne() throws IOException {
        Animation clip = read("a: {ease: flow, keys: [{at: 0, hips: [0, 60, 0]}, {at: 10, hips: [0, 70, 0]},"
                        + " {at: 20, hips: [0, 80, 0]}, {at: 30}]}")
                .get("a");

        assertThat(find(clip, 11, Bone.PELVIS).y - find(clip, 9, Bone.PELVIS).y).isCloseTo(0.02f, within(0.003f));
        assertThat(find(clip, 23, Bone.PELVIS).y).isCloseTo(0.8f, within(1e-4f));
    }

    @Test
    void variantsAlternateStretchHoldAddAndMirror() throws IOException {
        Map<String, Animation> clips = read(
                "a: {alternate: 10, keys: [{at: 0, pose: up, hips: [0, 90, 5]}]},"
                        + " b: {like: a, ticks: 40, hold: {hips: [0, 70, 10]}, plus: {hips: [0, 5, 0]}}, c: {like: b, mirror: true}");

        assertThat(find(clips.get("a"), 10, Bone.PELVIS).x).isCloseTo(0.05f, within(1e-4f));
        assertThat(clips.get("c").duration()).isCloseTo(40 / 60f, within(1e-4f));
        assertThat(find(clips.get("c"), 7, Bone.PELVIS).distance(0.1f, 0.75f, 0))
                .isLessThan(1e-4f);
    }

    @Test
    void aHeelRisesAboutTheBallOfTheFoot() throws IOException {
        Animation clip = read("a: {keys: [{at: 0, pose: up, hips: [0, 90, 0], leftKnee: 30}, {at: 10, leftHeel: 50}]}")
                .get("a");

        assertThat(find(clip, 10, Bone.FOOT_L).y).isGreaterThan(0.15f);
        assertThat(find(clip, 10, Bone.BALL_L).distance(find(clip, 0, Bone.BALL_L)))
                .isLessThan(0.001f);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            like: a                                         | in a circle
            like: b                                         | unknown clip "b"
            alternate: 5, keys: [{at: 0}, {at: 5}]          | end before this tick
            curve: 20, keys: [{at: 0}]                      | curve needs steps
            steps: {planted: 20, limp: 20}, keys: [{at: 0}] | less than planted
            hold: {hips: [1]}, keys: [{at: 0}]              | three numbers
            plus: {pose: up}, keys: [{at: 0}]               | no pose
            """)
    void aFaultIsNamedWithItsLine(String clip, String words) {
        assertThatThrownBy(() -> read("a: {" + clip + "}"))
                .hasMessageContaining("a.poses:3")
                .hasMessageContaining(words);
    }

    @Test
    void keysCountAtEachUse() {
        String keys =
                IntStream.range(0, 1000).mapToObj(at -> "{at: " + at + "}").collect(Collectors.joining(","));
        String copies =
                IntStream.range(0, 100).mapToObj(i -> "c" + i + ": {like: a}").collect(Collectors.joining(","));

        assertThatThrownBy(() -> read("a: {keys: [" + keys + "]}, " + copies))
                .hasMessageContainingAll("a.poses:3", "the limit of 16384 keys")
                .hasMessageNotContaining("\n");
    }
}
