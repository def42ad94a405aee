package dev.kumite.assets.internal.sprite;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.kumite.assets.AssetPath;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.view.internal.look.Action;
import dev.kumite.view.internal.look.SpriteLook;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.provider.MethodSource;

/** Any text beside sound sheets is refused with its place, or is a look that has a frame for every moment. */
class SpriteFilesFuzz {
    private static final String SAMPLE = """
            version: 1
            scale: 2.5
            portrait: b
            palettes: {day: {file: i.png}, night: {colours: [000000, "#000080"]}}
            sheets:
              one: {file: i.png, frames: {a: {width: 4, height: 8}}}
              two: {file: t.png, recolour: false, frames: {b: {x: 2, y: 1, width: 1, height: 1, originX: -3}}}
            animations:
              stand: {loop: 2, ticks: 3, frames: [a, b, none]}
              fall: {frames: [{frame: b, ticks: 9, flipX: true, scaleY: 0.5, angle: 90, blend: add, opacity: 0.5}]}
            """;

    @TempDir
    static Path folder;

    @BeforeAll
    static void drawTheSheets() throws IOException {
        ImageIO.write(
                new BufferedImage(8, 8, BufferedImage.TYPE_BYTE_INDEXED),
                "png",
                folder.resolve("i.png").toFile());
        ImageIO.write(
                new BufferedImage(8, 8, BufferedImage.TYPE_INT_ARGB),
                "png",
                folder.resolve("t.png").toFile());
    }

    static Stream<byte[]> seeds() {
        return Stream.of(SAMPLE, SAMPLE.replace("portrait: b\n", "").replace("[a, b,", "[b, a,"))
                .map(text -> text.getBytes(StandardCharsets.UTF_8));
    }

    @MethodSource("seeds")
    @FuzzTest(maxDuration = "10s")
    void isReadOrRefused(byte[] bytes) throws IOException {
        AssetPath file = AssetPath.of(Files.write(folder.resolve("own.sprites"), bytes));
        try {
            SpriteLook look = SpriteFiles.read(file, "", file.location(), true);
            assertThat(look.scale()).isPositive();
            for (Action action : Action.values()) {
                assertThat(look.of(action).after(100_000)).isIn(look.of(action).frames());
                assertThat(look.of(action).within(3, 7)).isIn(look.of(action).frames());
            }
        } catch (ProblemException refusal) {
            assertThat(refusal.problems())
                    .allMatch(problem -> problem.location().file().endsWith("own.sprites"));
        }
    }
}
