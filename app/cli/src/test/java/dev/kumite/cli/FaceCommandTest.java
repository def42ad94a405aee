package dev.kumite.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.face.Emotion;
import dev.kumite.anim.face.FaceMixer;
import dev.kumite.anim.face.Moods;
import dev.kumite.anim.face.Performance;
import dev.kumite.anim.face.Speech;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code kumite face}, on the samples of the manual's page on lip sync. */
class FaceCommandTest {
    private static final String PAGE = "lip-sync.md";

    @TempDir
    Path folder;

    private Path take;
    private Path baked;

    @BeforeEach
    void writeThePagesTake() throws IOException {
        take = Files.writeString(
                folder.resolve("take.csv"),
                MoveSetsPageTest.samples(PAGE, "csv").get(0));
        baked = folder.resolve("taunt.vxface");
    }

    private Call bake(String date, Object... more) {
        Stream<Object> words =
                Stream.of("face", "bake", take, "--out", baked, "--performer", "The performer", "--consent-date", date);
        return Call.of(Stream.concat(words, Stream.of(more)).toArray());
    }

    @Test
    void bakesThePagesFileAndKeepsTheConsent() throws IOException {
        assertThat(bake("2025-03-14", "--consent-use", "In this game").err()).contains("Left out: HeadYaw");

        assertThat(baked).hasContent(MoveSetsPageTest.samples(PAGE, "json").get(0));
        assertThat(Call.of("face", "show", baked).out())
                .contains("The performer consented on 2025-03-14: In this game", "aa");
        assertThat(Call.of("check", folder).err()).contains("1 definition: no problems");
        bake("2025-03-14", "--consent-use", "Another").assertRefused(1, "--force replaces it");
        assertThat(bake("2025-03-14", "--consent-use", "Another", "--force", "--json", "--timecode-rate", 120)
                        .json()
                        .get("seconds")
                        .asDouble())
                .isBetween(0.53, 0.54);
    }

    @Test
    void writesNothingWithoutConsent() {
        Call.of("face", "bake", take, "--out", baked).assertRefused(1, "only with its performer's consent");
        bake("2025-03-14").assertRefused(1, "only with its performer's consent");
        bake("2025-03-14", "--consent-use", " ").assertRefused(1, "what use was agreed to");
        bake("2999-01-01", "--consent-use", "Any").assertRefused(1, "yet to come");
        bake("14/03/2025", "--consent-use", "Any").assertRefused(2, "YYYY-MM-DD");
        Call.of("face", "show", take).assertRefused(1, "kumite face bake");

        assertThat(folder.toFile().list()).containsExactly("take.csv");
    }

    @Test
    void checkRefusesACaptureWithNoConsentAndABadRecording() throws IOException {
        Files.writeString(baked, "{\"version\": 1, \"curves\": {\"jawOpen\": [0, 1]}}");
        Call check = Call.of("check", folder, Files.writeString(folder.resolve("line.wav"), "Hello"));

        assertThat(check.status()).isEqualTo(Kumite.WRONG);
        assertThat(check.out()).contains("taunt.vxface: the capture has no record", "line.wav: at byte 0");
    }

    @Test
    void pagesPhonemeMapIsTheEngines() throws IOException {
        List<MatchResult> rows = Pattern.compile("\\| `(?!sil)(\\w+)` \\| `(viseme_\\w+)` \\| (.*) \\| (.*) \\|")
                .matcher(Files.readString(Path.of("../../docs", PAGE)))
                .results()
                .toList();

        assertThat(rows).hasSize(14);
        for (MatchResult row : rows) {
            assertThat(FaceMixer.MORPHS).contains(row.group(2));
            Call show = Call.of("face", "show", "/" + row.group(3) + " " + row.group(4) + "/", "--json");
            assertThat(show.json().get("visemes").findValuesAsText("viseme"))
                    .containsExactly("sil", row.group(1), "sil");
        }
    }

    @Test
    void javaSamplesAreThisAndPlay() throws IOException {
        Skeleton.Builder builder = Skeleton.builder();
        int smile = builder.addMorph("mouthSmileLeft", 0);
        int jaw = builder.addMorph("jawOpen", 0);
        Skeleton skeleton = builder.build();
        Pose pose = skeleton.newPose();
        float seconds = 1.1f;
        long seed = 1;

        Moods moods = Moods.NONE.with("hit", Emotion.PAIN, 1).with("won", Emotion.JOY, 0.8f);
        Performance line = Speech.ofText("Well fought.").lasting(1.5f);
        var mixer = new FaceMixer(skeleton, moods);
        mixer.tag("won", 1).perform(line, seconds).blink(seed, seconds).write(pose);

        assertThat(List.of(pose.morph(smile), pose.morph(jaw))).allMatch(weight -> weight > 0.3f);
        String source = Files.readString(Path.of("src/test/java/dev/kumite/cli/FaceCommandTest.java"));
        assertThat(MoveSetsPageTest.samples(PAGE, "java"))
                .hasSize(2)
                .allSatisfy(sample -> assertThat(source).containsIgnoringWhitespaces(sample));
    }
}
