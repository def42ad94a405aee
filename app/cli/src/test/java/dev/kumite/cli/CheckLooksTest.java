package dev.kumite.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckLooksTest {
    @Test
    void faultsInCostumesPosesAndSceneryAreReportedTogetherWithTheirPlaces(@TempDir Path folder) throws IOException {
        Files.writeString(
                folder.resolve("own.yaml"),
                "kumite: 1\nname: Own\nextends: human\nlook: {costume: own.costume, poses: own.poses}\n");
        Files.writeString(folder.resolve("own.costume"), "version: 1\nparts:\n  - {part: trowsers}\n");
        Files.writeString(folder.resolve("own.poses"), "version: 1\nmoves: {dash: dosh}\n");
        Files.writeString(
                folder.resolve("yard.yaml"), "kumite: 1\nkind: stage\nname: Yard\nlook:\n  prop-a: lantren at=0,300\n");

        Call call = Call.of("check", folder);

        assertThat(call.status()).isEqualTo(Kumite.WRONG);
        assertThat(call.out().lines())
                .hasSize(3)
                .anyMatch(line -> line.matches(".*own.costume:3:.*trowsers.*"))
                .anyMatch(line -> line.matches(".*own.poses:2:.*dosh.*"))
                .anyMatch(line -> line.matches(".*yard.yaml:5:.*lantren.*"));
    }

    @Test
    void anAvatarInAFolderIsCheckedWithItsClips(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("good.avatar"), "version: 1\nextends: move-set\n");
        Files.writeString(
                folder.resolve("bad.avatar"), "version: 1\nextends: good.avatar\nactions: {hop: {clip: hop}}\n");

        Call call = Call.of("check", folder);

        assertThat(call.status()).isEqualTo(Kumite.WRONG);
        assertThat(call.out().lines()).singleElement().asString().contains("bad.avatar:3:", "will not load");
    }
}
