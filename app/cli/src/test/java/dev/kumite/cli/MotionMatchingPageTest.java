package dev.kumite.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.anim.Pose;
import dev.kumite.anim.graph.Descriptor;
import dev.kumite.anim.graph.Parameters;
import dev.kumite.anim.graph.Signals;
import dev.kumite.anim.matching.Databases;
import dev.kumite.anim.matching.MatchingPlayer;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.anim.rig.Rig;
import dev.kumite.assets.AssetPath;
import dev.kumite.assets.matching.MatchingFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The samples of the manual's page on motion matching. */
class MotionMatchingPageTest {
    private static final String PAGE = "motion-matching.md";

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void writeThePagesFiles() throws IOException {
        file = Files.writeString(
                folder.resolve("guest.vxmotion"),
                MoveSetsPageTest.samples(PAGE, "yaml").get(0));
        Path captures = Files.createDirectory(folder.resolve("captures"));
        Files.writeString(captures.resolve("wander.bvh"), MoveSetsPageTest.standingCapture());
        Files.writeString(captures.resolve("stand.bvh"), MoveSetsPageTest.standingCapture());
        Files.writeString(folder.resolve("guard.poses"), """
                version: 1
                clips:
                  bounce: {keys: [{at: 0}, {at: 20, hips: [0, 85, 0]}, {at: 40, pose: stand}]}
                  sidestep: {keys: [{at: 0}, {at: 20, leftFoot: [20, 0, -40]}, {at: 40, pose: stand}]}
                """);
    }

    @Test
    void checkBakesAFileByNameOrInAFolder() throws IOException {
        assertThat(Call.of("check", file).err()).contains("1 definition: no problems");

        Files.delete(folder.resolve("captures/stand.bvh"));
        assertThat(List.of(Call.of("check", file), Call.of("check", folder))).allSatisfy(call -> {
            assertThat(call.status()).isEqualTo(Kumite.WRONG);
            assertThat(call.out()).contains("guest.vxmotion:6:", "\"captures/stand.bvh\" will not load");
        });
    }

    @Test
    void javaSampleIsThisAndPlays() throws IOException {
        Rig rig = BodyType.FEMALE.rig();
        Databases databases = new MatchingFiles().bake(AssetPath.of(file), rig);
        Descriptor descriptor = MatchingPlayer.PARAMETERS;
        Parameters parameters = descriptor.newParameters();
        var player = new MatchingPlayer(databases, descriptor);
        Pose pose = rig.skeleton().newPose();

        parameters.set(descriptor.index("database"), databases.choose("lobby", "combat"));
        parameters.set(descriptor.index("velocityX"), -0.8f);
        parameters.set(descriptor.index("wantedX"), -0.8f);
        player.advance(1 / 60f, parameters, Signals.NONE);
        player.sample(pose);

        assertThat(player.database().passageOf(player.frame())).isEqualTo("guard.poses#sidestep (mirrored)");
        assertThat(Files.readString(Path.of("src/test/java/dev/kumite/cli/MotionMatchingPageTest.java")))
                .containsIgnoringWhitespaces(
                        MoveSetsPageTest.samples(PAGE, "java").get(0));
    }
}
