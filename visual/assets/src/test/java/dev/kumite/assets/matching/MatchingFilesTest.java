package dev.kumite.assets.matching;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.kumite.anim.Animation;
import dev.kumite.anim.internal.keys.Dial;
import dev.kumite.anim.internal.keys.Easing;
import dev.kumite.anim.internal.keys.KeyPose;
import dev.kumite.anim.internal.keys.Keyframe;
import dev.kumite.anim.internal.keys.Puppet;
import dev.kumite.anim.matching.Database;
import dev.kumite.anim.matching.Databases;
import dev.kumite.anim.matching.Feature;
import dev.kumite.anim.matching.Passage;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.assets.Allocation;
import dev.kumite.assets.AssetPath;
import dev.kumite.assets.moveset.ClipSource;
import dev.kumite.core.problem.ProblemException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MatchingFilesTest {
    private static final Animation SHUFFLE =
            new Puppet(Tour.RIG).animate(List.of(feet(0, 40), feet(0.5f, -40), feet(1, 40)));

    private final MatchingFiles files = new MatchingFiles((file, clip) ->
            clip.equals("shuffle") ? SHUFFLE : ClipSource.models().load(file, clip));

    @TempDir
    Path folder;

    private static Keyframe feet(float seconds, float ahead) {
        KeyPose pose = KeyPose.NEUTRAL
                .with(Dial.HIPS, 0, 85, 0)
                .with(Dial.LEFT_FOOT, ahead, 0.1f, -12)
                .with(Dial.RIGHT_FOOT, -ahead, 0.1f, 12);
        return new Keyframe(seconds, pose, Easing.LINEAR);
    }

    private AssetPath write(String text) throws IOException {
        return AssetPath.of(Files.writeString(folder.resolve("a.vxmotion"), text));
    }

    @Test
    void everyKeyReachesTheDatabase() throws IOException {
        Databases read = files.bake(write("""
                version: 1
                databases:
                  - {name: plain, clips: [{clip: shuffle, speed: 1, penalty: 0.01}, {clip: shuffle, speed: 1}]}
                  - name: all
                    mode: lobby
                    stance: combat
                    weights: {trajectory: 2, facing: 3, footPositions: 4, footVelocities: 5, hipVelocity: 6, contacts: 7, history: 8}
                    clips:
                      - {clip: shuffle, from: 0.1, to: 0.9, loop: true, mirror: true, speed: 1.6, endSpeed: 1.5, direction: 0.1, turnRate: 0.0625}
                """), Tour.RIG);
        Database.Builder built = Database.builder("all", Tour.RIG);
        float weight = 2;
        for (Feature feature : Feature.values()) {
            built.weight(feature, weight++);
        }
        Database same = built.add(new Passage("shuffle", SHUFFLE)
                        .from(0.1f)
                        .to(0.9f)
                        .looping()
                        .andMirrored()
                        .inPlace(1.6f)
                        .endSpeed(1.5f)
                        .direction(0.1f)
                        .turnRate(0.0625f))
                .build();

        assertThat(read.get(1).frameCount()).isEqualTo(96);
        assertThat(features(read.get(1), 60)).isEqualTo(features(same, 60));
        assertThat(read.get(0).nearest(features(read.get(0), 5), 0, 5))
                .as("the twin with no penalty")
                .isEqualTo(66);
        assertThat(List.of(
                        read.choose("lobby", "combat"), read.choose("story", "combat"), read.choose("lobby", "calm")))
                .containsExactly(1, 0, 0);
    }

    private static float[] features(Database database, int frame) {
        float[] row = new float[Database.FEATURES];
        database.features(frame, row);
        return row;
    }

    @Test
    void aFileIsBakedOnceForEachRig() throws IOException {
        AssetPath file = write("databases: [{name: a, clips: [{clip: shuffle, speed: 1}]}]");

        assertThat(files.bake(file, Tour.RIG))
                .isSameAs(files.bake(file, Tour.RIG))
                .isNotSameAs(files.bake(file, BodyType.CHILD.rig()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            clip: shuffle | its feet suggest speed: 1.6
            clip: lost, speed: 1 | there is no such file
            clip: shuffle, speed: fast | speed needs a number
            clip: shuffle, speed: -1, turnRate: 1 | speed must be from 0 to 50, not -1
            clip: shuffle, speed: 1e99 | speed must be from 0 to 50
            clip: shuffle, speed: 1, turnRate: 90 | turnRate must be from -20 to 20
            clip: shuffle, to: 0, turnRate: 1 | give it a speed too
            clip: shuffle, speed: 1, from: 2 | from must be from 0 to 1, not 2
            clip: shuffle, speed: 1, from: 0.5, to: 0.2 | to must be from 0.5 to 1
            clip: shuffle, speed: 1, miror: true | mirror
            """)
    void aBadClipIsOneProblemOnItsLine(String keys, String cause) throws IOException {
        AssetPath file = write("databases:\n- name: a\n  clips:\n  - {" + keys + "}\n");

        assertThat(catchThrowableOfType(ProblemException.class, () -> files.bake(file, Tour.RIG))
                        .problems())
                .singleElement()
                .asString()
                .contains("a.vxmotion:4", cause);
    }

    @Test
    void allOfAFilesProblemsAreGivenTogether() throws IOException {
        AssetPath file = write("""
                databases:
                  - {name: a, weights: {facing: -1}, clips: [{clip: shuffle, speed: 1}]}
                  - {name: a, clips: [{clip: shuffle, speed: 1}]}
                  - {name: b}
                """);

        assertThatThrownBy(() -> files.bake(file, Tour.RIG))
                .hasMessageContainingAll(
                        "a weight must be from 0 to 1000", "two databases named", "needs at least one clip");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"version: 1 | at least one database", "version: 2 | version"})
    void anEmptyOrNewerFileIsRefused(String text, String cause) throws IOException {
        AssetPath file = write(text);

        assertThatThrownBy(() -> files.bake(file, Tour.RIG))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({"1, 451, a database has at most 54000 frames", "3, 301, at most 108000 frames in all"})
    void tooManyFramesAreRefusedBeforeAnyIsBaked(int databases, int clips, String cause) throws IOException {
        String database = "- {name: a, clips: [" + "{clip: shuffle, speed: 1, mirror: true},".repeat(clips) + "]}\n";
        AssetPath file = write("databases:\n" + database.repeat(databases));

        assertThat(Allocation.megabytes(() ->
                        assertThatThrownBy(() -> files.bake(file, Tour.RIG)).hasMessageContaining(cause)))
                .isLessThan(60);
    }
}
