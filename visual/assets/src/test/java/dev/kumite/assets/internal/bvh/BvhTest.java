package dev.kumite.assets.internal.bvh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Pose;
import dev.kumite.anim.model.Model;
import dev.kumite.assets.AssetPath;
import dev.kumite.core.problem.ProblemException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class BvhTest {
    private static final String ARM = """
            HIERARCHY
            ROOT rig:épaule gauche
            {
              OFFSET 0 10 0
              CHANNELS 4 Xposition Zrotation Xrotation Yposition
              JOINT elbow
              {
                OFFSET 0 2.5 0
                End Site
                {
                  OFFSET 0 1 0
                }
              }
            }
            MOTION
            Frames: 2
            Frame Time: .5
            0 0 0 0
            4 90 90 2
            """;

    @TempDir
    Path folder;

    private Model read(String text) throws IOException {
        return Bvh.read(AssetPath.of(Files.writeString(folder.resolve("wave.bvh"), text)));
    }

    /** Turned about x and then z, the elbow lies along z. In the other order it would lie along x. */
    private static void assertIsTheArm(Model model) {
        Pose pose = model.skeleton().newPose();
        model.animations().get("wave").sample(0.5f, pose);
        Vector3f elbow = new ModelPose(model.skeleton()).update(pose).position(1, new Vector3f());

        assertThat(model.skeleton().names()).containsExactly("rig:épaule gauche", "elbow");
        assertThat(elbow.distance(4, 12, 2.5f)).as("%s", elbow).isLessThan(1e-5f);
    }

    static Stream<String> spellings() {
        return Stream.of(
                ARM,
                "\uFEFF" + ARM.replace("\n", " \r\n\r\n"),
                ARM.replace('\n', '\r').strip(),
                ARM.replaceAll("\n *\\{", "{").replace("Frames: ", "Frames:\t"),
                ARM.replace('.', ','),
                ARM.toLowerCase(Locale.ROOT));
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void positionsAddToTheOffsetAndRotationsMultiplyAsListed(String text) throws IOException {
        assertIsTheArm(read(text));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM", "windows-1252"})
    void itLoadsInTheEncodingsThatEditorsSave(String charset) throws IOException {
        assertIsTheArm(
                Bvh.read(AssetPath.of(Files.writeString(folder.resolve("wave.bvh"), ARM, Charset.forName(charset)))));
    }

    @Test
    void aFileMayHaveSeveralRootsAndNoFrames() throws IOException {
        Model model = read("HIERARCHY ROOT a { OFFSET 0 0 0 } ROOT b { OFFSET 1 0 0 } MOTION Frames: 0 Frame Time: 0");

        assertThat(model.skeleton().names()).containsExactly("a", "b");
        assertThat(model.animations()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            HIERARCHY | solid cube        | wave.bvh:1:1: expected HIERARCHY, not "solid"
            Zrotation | Wrotation         | wave.bvh:5:24: expected a channel, such as Xposition or Zrotation, not "Wrotation"
            2.5       | NaN               | wave.bvh:8:14: expected a number, not "NaN"
            2.5       | 1e99              | expected a number, not "1e99"
            JOINT     | BONE              | expected JOINT, End Site or }, not "BONE"
            Frames: 2 | Frames: 999999999 | expected a number of frames from 0 to 1000000
            Frames: 2 | Frames: 3         | the file is truncated: it has 2 of its 3 frames
            Frames: 2 | Frames: 1         | wave.bvh:19:1: there is more after the last of the 1 frames
            Time: .5  | Time: 0           | the Frame Time must be over 0
            0 0 0 0   | 0 0 0             | wave.bvh:18:6: this frame has 3 numbers, and the joints have 4 channels
            0 0 0 0   | 0 0 0 0 0         | wave.bvh:18:9: this frame has more numbers
            """)
    void aMistakeIsLocated(String right, String wrong, String message) {
        assertThatThrownBy(() -> read(ARM.replace(right, wrong))).hasMessageContaining(message);
    }

    @Test
    void aFileCutShortAnywhereIsSaidToBeTruncated() {
        for (int length = 0; length < ARM.length() - 1; length++) {
            String start = ARM.substring(0, length);

            assertThatThrownBy(() -> read(start))
                    .isInstanceOf(ProblemException.class)
                    .hasMessageContaining("truncated");
        }
    }

    @Test
    void hugeCountsAreRefusedBeforeAnyFrameIsRead() {
        String joint = "JOINT j { OFFSET 0 0 0 CHANNELS 1 Xrotation }\n";
        String wide = ARM.replace("JOINT elbow", joint.repeat(20) + "JOINT elbow");

        assertThatThrownBy(() -> read(wide.replace("Frames: 2", "Frames: 1000000")))
                .hasMessageContaining("1000000 frames of 24 channels are past the limit");
        assertThatThrownBy(() -> read(ARM.replace("JOINT elbow", joint.repeat(4096) + "JOINT elbow")))
                .hasMessageEndingWith("wave.bvh: a skeleton has at most 4096 joints");
    }
}
