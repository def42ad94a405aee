package dev.kumite.game.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.content.Library;
import dev.kumite.lab.FrameData;
import dev.kumite.lab.MoveFrames;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

/** Training in the real window. The time limit only ends a hang: the game's clock is the test's. */
@Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@ResourceLock(TestWindow.SHARED)
class TrainingWindowTest {
    @TempDir
    Path folder;

    private static void enter(TestWindow window, int ticksEach, String... steps) throws IOException {
        for (String keys : steps) {
            window.keys(keys);
            window.ticks(ticksEach);
        }
    }

    /** Counts the pixels of the meter's colour for active ticks, in the bottom fifth of a picture. */
    private static int activePixels(Path file) throws IOException {
        var picture = ImageIO.read(file.toFile());
        int count = 0;
        for (int y = picture.getHeight() * 87 / 100; y < picture.getHeight() * 92 / 100; y++) {
            for (int x = 0; x < picture.getWidth() / 2; x++) {
                int colour = picture.getRGB(x, y);
                count += ((colour >> 16) & 0xff) > 190 && ((colour >> 8) & 0xff) < 70 ? 1 : 0;
            }
        }
        return count;
    }

    @Test
    void aJabFillsTheFrameMeterAndCanBeRewound() throws IOException {
        Library library = Library.bundled();
        MoveFrames jab = FrameData.measure(library.fighter(library.fighters().get(0), library.defaultRules())).stream()
                .filter(row -> row.move().command().orElseThrow().toString().equals("5LP"))
                .findFirst()
                .orElseThrow();
        try (var window = TestWindow.open(folder, 1)) {
            window.photograph("title");
            window.keys("Down Return");
            assertThat(activePixels(window.photograph("training-start"))).isZero();

            enter(window, 60, "+d");
            enter(window, 2, "-d", "r");
            window.ticks(28);

            assertThat(window.number("startup")).isEqualTo(jab.startup().orElseThrow());
            assertThat(window.number("advantage")).isEqualTo(jab.onHit().orElseThrow());
            assertThat(activePixels(window.photograph("training-jab"))).isPositive();
            window.order("frames 16");
            assertThat(window.number("allocatingFrames")).isLessThan(8);

            enter(window, 1, "+comma");
            window.ticks(70);
            enter(window, 1, "-comma");
            assertThat(window.number("P2.damage")).isZero();
            assertThat(activePixels(window.photograph("training-rewound"))).isZero();

            window.keys("Escape");
            window.photograph("training-menu");
            window.keys("Tab Down Down Right");
            window.photograph("training-dummy");
            assertThat(folder.resolve("settings/training.yaml")).content().contains("guard: All");
        }
    }
}
