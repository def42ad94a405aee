package dev.kumite.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PoseCommandTest {
    @TempDir
    Path folder;

    private Path capture;
    private Path model;

    @BeforeEach
    void writeFiles() throws IOException {
        capture = Files.writeString(folder.resolve("wave.BVH"), """
                HIERARCHY
                ROOT shoulder
                { OFFSET 0 10 0 CHANNELS 1 Zrotation
                  JOINT elbow
                  { OFFSET 0 2 0 }
                }
                MOTION Frames: 2 Frame Time: 0.05
                0
                90
                """);
        model = Files.writeString(folder.resolve("hero.gltf"), """
                {"asset": {"version": "2.0"}, "animations": [{"name": "jab\\u001b"}, {"name": "kick"}],
                 "nodes": [{"name": "hand", "translation": [1, 0, 0]}, {"children": [0], "translation": [0, 2, 0]}]}""");
    }

    @Test
    void jointsAreInWorldSpaceAtEachMomentWithTheErrorOfBaking() throws IOException {
        JsonNode result = Call.of("pose", capture, "--clip", 0, "--time", "0.025,9", "--json")
                .json();

        assertThat(result.at("/samples/0/time").asDouble()).isEqualTo(0.025);
        assertThat(result.at("/samples/0/joints/1/position/0").asDouble()).isCloseTo(-Math.sqrt(2), within(1e-5));
        assertThat(result.at("/samples/1/joints/1/position/1").asDouble()).isCloseTo(10, within(1e-5));
        assertThat(result.get("bakeError").asDouble()).isLessThan(0.01);
        assertThat(Call.of("pose", capture, "--time", 0).out())
                .contains(
                        "   1      0.00000     12.00000      0.00000  elbow", "\"wave\" lasts 0.050 s", "worst error");
    }

    @Test
    void nodesKeepTheFilesOwnIndices() throws IOException {
        assertThat(Call.of("pose", model, "--clip", "kick", "--json").json().at("/samples/0/joints"))
                .hasToString("[{\"name\":\"hand\",\"node\":0,\"position\":[1.0,2.0,0.0]},"
                        + "{\"name\":\"\",\"node\":1,\"position\":[0.0,2.0,0.0]}]");
    }

    @Test
    void theClipsAreListedWhenNoneOrAWrongOneIsNamed() throws IOException {
        assertThat(Call.of("pose", model).out()).contains("   0    0.000  jab?", "   1    0.000  kick");
        assertThat(Call.of("pose", model, "--json").json().at("/clips/1/name").asText())
                .isEqualTo("kick");
        Call.of("pose", model, "--time", 1).assertRefused(2, "   1    0.000  kick");
        Call.of("pose", model, "--clip", 2).assertRefused(2, "   1    0.000  kick");
        Call.of("pose", model, "--clip", "kcik").assertRefused(2, "did you mean \"kick\"?");
    }

    @Test
    void aWrongFileOrTimeIsRefused() throws IOException {
        Call.of("pose", capture, "--time", "NaN").assertRefused(2, "--time takes numbers");
        Call.of("pose", folder.resolve("hero.fbx")).assertRefused(1, "a .gltf, .glb or .bvh file");
        Call.of("pose", Files.writeString(model, "{\"asset\"")).assertRefused(1, "truncated");
    }

    @Test
    void aPictureShowsEachMomentAndReplacesNoFileUnlessForced() throws IOException {
        Path png = folder.resolve("wave.png");
        assertThat(Call.of("pose", capture, "--time", "0,1", "--png", png).status())
                .isZero();
        BufferedImage sheet = ImageIO.read(png.toFile());
        int side = sheet.getHeight();

        assertThat(sheet.getWidth()).isEqualTo(2 * side);
        assertThat(drawnAlongMiddle(sheet, 0)).as("upright").isBetween(1L, side / 4L);
        assertThat(drawnAlongMiddle(sheet, side)).as("level").isGreaterThan(side / 4L);
        Call.of("pose", capture, "--png", png).assertRefused(1, "--force");
        assertThat(Call.of("pose", model, "--clip", 1, "--png", png, "--force").status())
                .isZero();
    }

    private static long drawnAlongMiddle(BufferedImage sheet, int left) {
        int side = sheet.getHeight();
        return IntStream.range(left, left + side)
                .filter(x -> sheet.getRGB(x, side / 2) != sheet.getRGB(0, 0))
                .count();
    }
}
