package dev.kumite.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class ModelRendererWindowTest {
    @Test
    @Timeout(120)
    void modelsAreSkinnedMorphedMirroredAndTexturedAndSpritesBlended(@TempDir Path folder) throws IOException {
        assertPrints(
                ModelSwatches.class,
                folder,
                "plain red -",
                "skinned - red",
                "morphed - red",
                "one-of-two-morphed red red",
                "mirrored - red",
                "back - -",
                "flash white -",
                "no-flash red -",
                "textured green red",
                "cut green -",
                "sprite red -",
                "added white -",
                "subtracted black -",
                "faint - -",
                "sprite-no-flash red -",
                "sprite-flash white -",
                "mirrored-camera - red",
                "error 0");
    }

    @Test
    @Timeout(120)
    void injuriesAreDrawnAsThePlayerChooses(@TempDir Path folder) throws IOException {
        assertPrints(
                InjurySwatches.class,
                folder,
                "dent changed",
                "dent-off same",
                "dent-no-flash changed",
                "xray bright",
                "xray-off same",
                "xray-no-flash changed",
                "error 0");
    }

    private static void assertPrints(Class<?> program, Path folder, String... expected) throws IOException {
        try (TestWindow window = TestWindow.open(folder, 1)) {
            Path log = folder.resolve("swatches.log");
            ProcessBuilder command = TestWindow.game(folder, 1).redirectError(log.toFile());
            List<String> words = command.command();
            words.set(words.indexOf(DrivenGame.class.getName()), program.getName());
            command.environment().put("DISPLAY", window.display());
            Process swatches = command.start();
            try {
                List<String> lines = swatches.inputReader().lines().toList();

                assertThat(lines).as(Files.readString(log)).containsSubsequence(expected);
            } finally {
                swatches.destroyForcibly();
            }
        }
    }
}
