package dev.kumite.game.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kumite.content.Library;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

/** Real keys into the real window. The time limit only ends a hang: the game's clock is the test's. */
@Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@ResourceLock(TestWindow.SHARED)
class WindowTest {
    @TempDir
    Path folder;

    private TestWindow window;

    @AfterEach
    void closeWindow() {
        if (window != null) {
            window.close();
        }
    }

    private void playUntil(String name, String word) throws IOException {
        for (int i = 0; i < 100 && !word.equals(window.word(name)); i++) {
            window.ticks(10);
        }
        assertThat(window.word(name)).isEqualTo(word);
    }

    private void assertDrawnWithNoSteadyAllocation() throws IOException {
        window.order("frames 16");
        assertThat(window.number("allocatingFrames"))
                .as(window.word("screen") + " in " + window.word("mode"))
                .isLessThan(8);
    }

    @Test
    void downDownForwardForwardAndPunchThrowsAFireballThatTakesHealth() throws IOException {
        window = TestWindow.open(folder, 2);
        window.fight();
        window.ticks(30);
        window.photograph("round");
        playUntil("round", "FIGHT");
        window.ticks(10);
        window.photograph("fight");
        window.ticks(50);

        for (String keys : List.of("+s", "+d", "-s", "r -d")) {
            window.keys(keys);
            window.ticks(3);
        }
        playUntil("P1.projectiles", "1");
        window.photograph("fireball");
        assertThat(window.number("P2.damage")).isZero();
        playUntil("P1.projectiles", "0");

        assertThat(window.number("P2.damage")).isPositive();
        window.keys("F1");
        window.photograph("boxes");
        window.keys("Escape");
        window.photograph("paused");
        window.keys("Down Down Return");
        window.photograph("controls");
        assertThat(window.word("screen")).isEqualTo("ControlsScreen");

        window.keys("Escape Down");
        Path high = window.photograph("high-quality");
        window.keys("Return Down Down Right");
        window.photograph("settings");
        window.keys("Escape");
        assertThat(Files.mismatch(high, window.photograph("low-quality"))).isNotNegative();
    }

    @Test
    void aMatchIsPlayedToItsResultAndARematchStarts() throws IOException {
        Files.writeString(folder.resolve("straw.yaml"), "kumite: 1\nname: Straw\nextends: bram\nhealth: 500\n");
        window = TestWindow.open(folder, 2);
        window.ticks(260);
        window.photograph("title");
        assertDrawnWithNoSteadyAllocation();
        window.keys("Return");
        window.photograph("setup");
        window.keys("Return r");
        window.ticks(60);
        window.photograph("select");
        assertDrawnWithNoSteadyAllocation();
        window.click(890, 620);
        window.ticks(SelectScreen.READY_TICKS);

        for (int i = 0; i < 60 && !window.word("round").equals("OVER"); i++) {
            window.keys("+d");
            window.ticks(40);
            window.keys("-d y");
            window.ticks(40);
        }
        window.ticks(30);
        window.photograph("win-line");
        assertDrawnWithNoSteadyAllocation();
        playUntil("screen", "RESULT");
        window.ticks(90);
        window.photograph("result");
        assertDrawnWithNoSteadyAllocation();
        assertThat(window.number("winner")).isZero();
        assertThat(window.number("P2.damage")).isEqualTo(500);

        window.keys("Return");
        window.ticks(5);
        assertThat(window.word("screen")).isEqualTo("PLAYING");
        assertThat(window.number("tick")).isEqualTo(5);
        assertThat(window.number("P2.damage")).isZero();
    }

    @Test
    void everyModeStartsFromTheMenuAndIsDrawnWithNoSteadyAllocation() throws IOException {
        window = TestWindow.open(folder, 0);
        for (String mode : Library.bundled().rulesets()) {
            window.keys("Return Return");
            window.ticks(40);
            window.photograph("select-" + mode);
            window.fight();
            window.ticks(600);
            assertThat(window.word("mode")).isEqualTo(mode);
            assertThat(window.number("tick")).isEqualTo(600);
            BufferedImage picture =
                    ImageIO.read(window.photograph("mode-" + mode).toFile());
            int[] pixels = picture.getRGB(0, 0, picture.getWidth(), picture.getHeight(), null, 0, picture.getWidth());
            assertThat(IntStream.of(pixels).distinct().count())
                    .as("colours in " + mode)
                    .isGreaterThan(400);
            assertDrawnWithNoSteadyAllocation();
            window.keys("Escape Up Return Return Down Right Escape");
        }
    }

    @Test
    void aReplayIsOpenedFromTheListScrubbedAndTakenOverToLandAHit() throws IOException {
        window = TestWindow.open(folder, 2);
        window.fight();
        window.ticks(900);
        window.keys("Escape Up Return Up Up Up Return");
        window.ticks(1);
        window.photograph("replays");
        window.click(300, 146);
        assertThat(window.number("length")).isEqualTo(900);

        window.keys("space");
        window.photograph("viewer");
        window.drag(300, 680, 640);
        assertThat(window.number("tick")).isCloseTo(450, within(3));
        int tick = window.number("tick") - 60 + 2 - 1;
        window.keys("Left e e q");
        window.ticks(5);
        assertThat(window.number("tick")).isEqualTo(tick);
        assertDrawnWithNoSteadyAllocation();

        window.click(1094, 690);
        window.keys("Down Right Up");
        window.photograph("take-over");
        window.keys("Return");
        window.photograph("get-ready");
        assertThat(window.number("tick")).isEqualTo(tick);
        window.keys("+a");
        window.ticks(Bout.READY_TICKS + 120);
        assertThat(window.number("P1.damage")).isZero();
        window.keys("-a y");
        window.ticks(40);
        assertThat(window.number("P1.damage")).isPositive();

        window.quit();
        List<Path> files = new ReplayFolder(folder.resolve("replays")).list();
        assertThat(files).map(file -> WindowlessGame.verified(file).tick()).containsExactly(tick + 160, 900);
        assertThat(WindowlessGame.verified(files.get(0)).bodies().get(0).health())
                .isEqualTo(WindowlessGame.verified(files.get(1)).bodies().get(0).health() - window.number("P1.damage"));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void withNoDisplayOneLineSaysWhyAndWhatStillWorks() throws IOException {
        Process game = TestWindow.game(folder).redirectErrorStream(true).start();
        game.getOutputStream().close();

        assertThat(game.inputReader().lines().filter(line -> !line.startsWith("Picked up ")))
                .singleElement()
                .asString()
                .contains("no display", "simulate");
    }
}
