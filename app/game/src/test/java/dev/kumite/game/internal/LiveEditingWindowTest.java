package dev.kumite.game.internal;

import static dev.kumite.game.internal.LiveEditingTest.edit;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.content.Library;
import dev.kumite.content.internal.schema.NewFighter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

/** Saves a fighter's file under training in the real window. The time limit only ends a hang. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@ResourceLock(TestWindow.SHARED)
class LiveEditingWindowTest {
    @TempDir
    Path folder;

    /** Ticks in real time, which gives the watcher its own. */
    private static void await(TestWindow window, String name, String word) throws IOException {
        for (int i = 0; i < 3000 && !word.equals(window.word(name)); i++) {
            window.order("listen 1");
        }
        assertThat(window.word(name)).as(window.log()).isEqualTo(word);
    }

    /** Jabs the dummy, and returns the startup on the frame meter. */
    private static int jab(TestWindow window) throws IOException {
        window.ticks(40);
        window.keys("r");
        window.ticks(32);
        return window.number("startup");
    }

    @Test
    void anEditChangesTheFrameMeterAndABrokenOneShowsItsErrorWhilePlayGoesOn() throws IOException {
        // With this name it takes the place of the fighter that training opens with.
        Path file = NewFighter.create(Library.bundled().fighters().get(0), folder, false);
        LiveEditingTest.writeMoveSets(folder);
        try (var window = TestWindow.open(folder, 1)) {
            window.keys("Down Return +d");
            window.ticks(70);
            window.keys("-d");
            assertThat(jab(window)).isEqualTo(4);

            edit(file, "startup: 4", "startup: 7");
            await(window, "jabStartup", "7");
            assertThat(jab(window)).isEqualTo(7);
            window.photograph("live-reloaded");

            window.keys("space");
            window.ticks(150);
            Path clean = window.photograph("live-clean");
            window.ticks(10);
            assertThat(window.photograph("live-still-clean")).hasSameBinaryContentAs(clean);
            edit(file, "startup: 7", "startpu: 9");
            await(window, "problemAt", file.getFileName() + ":15:5");
            assertThat(Files.mismatch(clean, window.photograph("live-paused-error")))
                    .isNotNegative();
            window.keys("space");
            assertThat(jab(window)).isEqualTo(7);
            assertThat(window.number("P2.damage")).isPositive();
            window.photograph("live-error");

            edit(file, "startpu", "startup");
            await(window, "problems", "0");
            assertThat(jab(window)).isEqualTo(9);

            useThePanels(window);
        }
    }

    private static void useThePanels(TestWindow window) throws IOException {
        window.keys("F2");
        await(window, "move", "jab");
        assertThat(window.number("tick")).isEqualTo(9);
        window.ticks(150);
        window.photograph("move-panel");
        window.drag(400, 1270, 530);
        assertThat(window.number("tick")).isEqualTo(18);
        window.order("frames 16");
        assertThat(window.number("allocatingFrames")).isLessThan(8);

        window.keys("F2 F3 r o l e equal l o o p Down Down 3 period 4");
        assertThat(window.word("screen")).isEqualTo("MoveSetPanel");
        window.photograph("move-set-panel");
        window.keys("Escape");
        assertThat(window.word("screen")).isEqualTo("TrainingScreen");
    }
}
