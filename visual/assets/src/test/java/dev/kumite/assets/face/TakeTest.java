package dev.kumite.assets.face;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.anim.face.Consent;
import dev.kumite.anim.face.Viseme;
import dev.kumite.assets.Allocation;
import dev.kumite.assets.AssetPath;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Base64;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TakeTest {
    private static final Consent CONSENT = new Consent("The performer", LocalDate.of(2025, 3, 14), "In \"tests\"");
    private static final String HEADINGS = "Timecode,BlendShapeCount,JawOpen\n";
    private static final String APP_HEADINGS = "Timecode,BlendShapeCount,EyeBlinkLeft,EyeLookDownLeft,EyeLookInLeft,"
            + "EyeLookOutLeft,EyeLookUpLeft,EyeSquintLeft,EyeWideLeft,EyeBlinkRight,EyeLookDownRight,EyeLookInRight,"
            + "EyeLookOutRight,EyeLookUpRight,EyeSquintRight,EyeWideRight,JawForward,JawRight,JawLeft,JawOpen,MouthClose,"
            + "MouthFunnel,MouthPucker,MouthRight,MouthLeft,MouthSmileLeft,MouthSmileRight,MouthFrownLeft,MouthFrownRight,"
            + "MouthDimpleLeft,MouthDimpleRight,MouthStretchLeft,MouthStretchRight,MouthRollLower,MouthRollUpper,"
            + "MouthShrugLower,MouthShrugUpper,MouthPressLeft,MouthPressRight,MouthLowerDownLeft,MouthLowerDownRight,"
            + "MouthUpperUpLeft,MouthUpperUpRight,BrowDownLeft,BrowDownRight,BrowInnerUp,BrowOuterUpLeft,BrowOuterUpRight,"
            + "CheekPuff,CheekSquintLeft,CheekSquintRight,NoseSneerLeft,NoseSneerRight,TongueOut,HeadYaw,HeadPitch,HeadRoll,"
            + "LeftEyeYaw,LeftEyePitch,LeftEyeRoll,RightEyeYaw,RightEyePitch,RightEyeRoll\n";

    @TempDir
    Path folder;

    private AssetPath file(String name, String text) throws IOException {
        return AssetPath.of(Files.writeString(folder.resolve(name), text));
    }

    private Take csv(String text) throws IOException {
        return Take.ofLiveLink(file("take.csv", text), OptionalInt.empty());
    }

    private static String rows(int count, int rate, int step, String rest) {
        return IntStream.range(0, count)
                .map(row -> 1 + row * step)
                .mapToObj(frame -> String.format(
                        Locale.ROOT,
                        "09:%02d:%02d:%02d.650,61%s\n",
                        frame / rate / 60,
                        frame / rate % 60,
                        frame % rate,
                        rest))
                .collect(Collectors.joining());
    }

    @Test
    void readsAMinuteOfTheAppsOwnColumns() throws IOException {
        String weights = ",0.0000000000".repeat(17) + ",0.7000000000" + ",0.0000000000".repeat(34) + ",-0.25".repeat(9);
        Take take = csv(APP_HEADINGS + rows(3601, 60, 1, weights));

        assertThat(take.shapes()).hasSize(52);
        assertThat(take.ignored()).hasSize(9).startsWith("HeadYaw");
        var performance = FaceFiles.read(file("take.vxface", take.bake(CONSENT)));
        assertThat(performance.duration()).isEqualTo(60);
        assertThat(performance.viseme(30)).isEqualTo(Viseme.AA);
        assertThat(performance.consent()).contains(CONSENT);
    }

    @ParameterizedTest
    @CsvSource({"60, 1", "60, 2", "30, 1", "25, 1", "24, 1", "120, 2"})
    void tellsTheRateOfTimecodes(int rate, int step) throws IOException {
        assertThat(csv(HEADINGS + rows(2 * rate / step + 1, rate, step, ",0")).duration())
                .isEqualTo(2);
    }

    @Test
    void placesRowsByTimecodeOverMidnightAndLostFrames() throws IOException {
        Take take =
                csv(HEADINGS + "23:59:59:58.5,61,-0.1\n23:59:59:59.5,0\n00:00:00:02.5,61,0.7\n00:00:00:03.5,61,1.1");

        assertThat(take.bake(CONSENT)).contains("\"jawOpen\": [0,100,300,500,700,1000]");
    }

    @Test
    void readsWhatASpreadsheetSaves() throws IOException {
        Take take = csv(
                "\uFEFFsep=;\r\nTake 3\r\n\"timecode\";jaw_open;Notes;\r\n\r\n0:00:00:00; 0,25;\r\n0:00:00:01;\"5E-1\";\r\n;;\r\n");

        assertThat(take.bake(CONSENT)).contains("\"jawOpen\": [250,500]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            10:00:00:09,61,open | 3: JawOpen must be a number from 0 to 1, not "open"
            10:00:00:09,61,NaN  | 3: JawOpen must be a number
            10:00:00:09,61,70   | 3: JawOpen must be a number
            10:00:00:09,61      | 3: the row has 2 cells, but there are 3 headings
            10:00:00:09,61,"0   | 3: a quotation mark is not closed
            0.15,61,0           | 3: "0.15" is not a timecode
            10:00:00:04,61,0    | 3: the timecode goes backwards
            10:00:00:500,61,0   | 3: frame 500 is past the end of a second
            10:05:00:06,61,0    | 3: here the take passes the limit of 300 seconds
            ,,                  | ' a take needs its headings and at least two rows'
            """)
    void namesTheLineAtFault(String row, String message) {
        assertThatThrownBy(() -> csv(HEADINGS + "10:00:00:05,61,0\n" + row))
                .hasMessageContaining("take.csv:" + message);
    }

    @Test
    void refusesOtherTablesAndThosePastItsLimits() {
        assertThatThrownBy(() -> csv("move,damage\njab,3")).hasMessageContaining("take.csv: this is not a Live Link");
        assertThatThrownBy(() -> csv("Timecode,JawOpen,jawOpen")).hasMessageContaining("two columns are both jawOpen");
        assertThatThrownBy(() -> csv(HEADINGS + "0".repeat(10_001))).hasMessageContaining(":2: the line is longer");
        assertThatThrownBy(() -> csv(HEADINGS + "0:0:0:0,61,0\n".repeat(40_001)))
                .hasMessageContaining(":40002: the take has more");
    }

    @Test
    void rowsWithNoFaceCountTowardTheLimitAndEmptyOnesCostLittle() throws IOException {
        AssetPath padded = file("padded.csv", HEADINGS + rows(2, 60, 1, ",0") + ",,\n".repeat(100_000));

        assertThat(Allocation.megabytes(() -> Take.ofLiveLink(padded, OptionalInt.empty())))
                .isLessThan(40);
        assertThatThrownBy(() -> csv(HEADINGS + ",0\n".repeat(40_001)))
                .hasMessageContaining(":40002: the take has more");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            (?s)"consent.*?},  | ''           | ' the capture has no record of its performer''s consent'
            The performer      | ''           | 3: the record of consent must say who
            "date.*            | ''           | 3: consent.date is missing
            03-14              | 02-30        | 3: consent.date must be a day
            "version": 1       | "version": 2 | ' the file is in format 2, and this Kumite reads up to version 1'
            "curves"           | "curve"      | 1: unknown key "curve"
            jawOpen            | jawOpne      | 8: unknown shape "jawOpne"; did you mean "jawOpen"?
            500                | 1001         | 8: curves."jawOpen"[0] must be a whole number from 0 to 1000
            ,500               | ''           | 8: a capture needs at least one curve of at least two frames
            """)
    void bakedFileIsCheckedOnLoading(String pattern, String edit, String message) throws IOException {
        String baked = csv(HEADINGS + rows(2, 60, 1, ",0.5")).bake(CONSENT);
        AssetPath edited = file("take.vxface", baked.replaceFirst(pattern, edit));

        assertThatThrownBy(() -> FaceFiles.read(edited)).hasMessageContaining("take.vxface:" + message);
    }

    @Test
    void takesGltfMorphCurvesButPlaysThemOnlyOnceBaked() throws IOException {
        AssetPath model = file("face.gltf", gltf("jawOpen"));
        Take take = Take.ofGltf(model, null);

        assertThat(take.bake(CONSENT)).contains("\"jawOpen\": [0,200,400,600]");
        assertThat(take.ignored()).containsExactly("tail");
        assertThatThrownBy(() -> FaceFiles.read(model)).hasMessageContainingAll("consent", "kumite face bake");
        assertThatThrownBy(() -> Take.ofGltf(model, "tallk")).hasMessageContaining("did you mean \"talk\"");
        assertThatThrownBy(() -> Take.ofGltf(file("ears.gltf", gltf("ears")), "talk"))
                .hasMessageContaining("ears.gltf: the animation moves no morph");
    }

    private static String gltf(String morph) {
        ByteBuffer data = ByteBuffer.allocate(60).order(ByteOrder.LITTLE_ENDIAN);
        data.asFloatBuffer().put(new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0.05f, 0, 1, 0.6f, 0});
        return """
                {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
                 "meshes": [{"extras": {"targetNames": ["%s", "tail"]},
                   "primitives": [{"attributes": {"POSITION": 0}, "targets": [{"POSITION": 0}, {"POSITION": 0}]}]}],
                 "animations": [{"name": "talk", "samplers": [{"input": 1, "output": 2}],
                   "channels": [{"sampler": 0, "target": {"node": 0, "path": "weights"}}]}],
                 "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                   {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 2, "type": "SCALAR"},
                   {"bufferView": 0, "byteOffset": 44, "componentType": 5126, "count": 4, "type": "SCALAR"}],
                 "bufferViews": [{"buffer": 0, "byteLength": 60}],
                 "buffers": [{"byteLength": 60, "uri": "data:application/octet-stream;base64,%s"}]}
                """.formatted(morph, Base64.getEncoder().encodeToString(data.array()));
    }
}
