package dev.kumite.game.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.view.avatar.Avatar;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

/**
 * Two processes with real windows and real keys, one of which runs the server, on UDP over loopback. Their games tick at
 * the test's word, and the test waits only for conditions, which its time limit bounds.
 */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@ResourceLock(TestWindow.SHARED)
class HallWindowTest {
    @TempDir
    Path folder;

    private final List<TestWindow> windows = new ArrayList<>();

    @AfterEach
    void closeWindows() {
        windows.forEach(TestWindow::close);
    }

    private TestWindow open(String name, String lobby, String fighter) throws IOException {
        Path home = folder.resolve(name);
        TextFiles.write(home.resolve("short.yaml"), "{kumite: 1, extends: versus, name: Short, rounds: {wins: 1}}");
        TextFiles.write(home.resolve("straw.yaml"), "{kumite: 1, name: Straw, extends: bram, health: 1}");
        TestWindow window = TestWindow.open(home, 1);
        windows.add(window);
        window.order(String.join(" ", "lobby", lobby, name, fighter, "short", "0"));
        return window;
    }

    private void play(int ticks) throws IOException {
        for (int i = 0; i < ticks; i += 3) {
            for (TestWindow window : windows) {
                window.ticks(3);
            }
        }
    }

    /** The lobby plays its packets in real time, so here the games tick no faster than that. */
    private void await(BooleanSupplier condition) throws IOException {
        while (!condition.getAsBoolean()) {
            for (TestWindow window : windows) {
                window.order("listen 1");
            }
        }
    }

    private void playUntil(BooleanSupplier condition) throws IOException {
        while (!condition.getAsBoolean()) {
            play(3);
        }
    }

    private static BooleanSupplier says(TestWindow window, String name, Object word) {
        return () -> String.valueOf(word).equals(window.word(name));
    }

    @Test
    void oneSeesTheOtherWalkAndWaveAndTheyFightAndBothComeBack() throws IOException {
        TestWindow ana = open("Ana", "own", "asha");
        TestWindow bo = open("Bo", ana.word("lobby"), "straw");
        await(() -> ana.number("others") == 1 && bo.number("others") == 1);
        await(() -> !bo.word("Ana.move").equals("0"));
        String standing = bo.word("Ana.move");

        ana.keys("z +d");
        await(() -> bo.number("Ana.x") > bo.number("x") + 100 && !standing.equals(bo.word("Ana.move")));
        bo.photograph("hall-walking");
        ana.keys("-d +a");
        await(says(ana, "target", "Bo"));
        ana.keys("-a 1");
        await(says(bo, "Ana.action", "wave"));
        play(24);
        bo.photograph("hall-waving");

        ana.keys("e");
        await(says(bo, "challenge", "ASKED"));
        bo.photograph("hall-challenged");
        bo.keys("y");
        await(() -> says(ana, "ready", true).getAsBoolean()
                && says(bo, "ready", true).getAsBoolean());
        bo.photograph("hall-room");
        ana.keys("Return");
        bo.keys("Return");
        playUntil(says(ana, "round", "FIGHT"));
        await(says(bo, "Ana.fighting", true));
        while (ana.word("round").equals("FIGHT")) {
            ana.keys("+a");
            play(45);
            ana.keys("-a r");
            play(30);
        }
        playUntil(says(ana, "screen", "RESULT"));
        playUntil(says(bo, "screen", "RESULT"));
        assertThat(bo.number("winner")).isEqualTo(ana.number("winner")).isOne();
        bo.photograph("hall-result");

        ana.keys("Up Return");
        bo.keys("Up Return");
        await(says(ana, "Bo.flags", Avatar.INJURED));
        await(says(bo, "Ana.fighting", false));
        play(30);
        ana.photograph("hall-back");
        assertThat(windows).allMatch(window -> window.word("screen").equals("HallScreen"));
        ana.order("frames 20");
        assertThat(ana.number("allocatingFrames")).isLessThan(10);
    }
}
