package dev.kumite.game.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.fight.Match;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

/** Three processes with real windows and real keys, on UDP over loopback. Their clocks move in step, at the test's word. */
@Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@ResourceLock(TestWindow.SHARED)
class OnlineWindowTest {
    private static final String TO_ONLINE_MENU = "Up Up Up Up Return";

    @TempDir
    Path folder;

    private final List<TestWindow> windows = new ArrayList<>();

    @AfterEach
    void closeWindows() {
        windows.forEach(TestWindow::close);
    }

    private TestWindow open(String name) throws IOException {
        Path home = folder.resolve(name);
        TextFiles.write(home.resolve("short.yaml"), "{kumite: 1, extends: versus, name: Short, rounds: {wins: 1}}");
        TextFiles.write(home.resolve("straw.yaml"), "{kumite: 1, name: Straw, extends: bram, health: 1500}");
        TestWindow window = TestWindow.open(home, 1);
        windows.add(window);
        window.keys(TO_ONLINE_MENU + " Up Up Up Return Down Down Return Up Up");
        window.keys("+Shift_L " + name.toLowerCase(Locale.ROOT).charAt(0) + " -Shift_L " + keysOf(name.substring(1))
                + " Return Up Up Up");
        return window;
    }

    private static String keysOf(String text) {
        return text.toLowerCase(Locale.ROOT)
                .chars()
                .mapToObj(letter -> letter == '.' ? "period" : letter == '-' ? "minus" : Character.toString(letter))
                .collect(Collectors.joining(" "));
    }

    private void play(int ticks) throws IOException {
        for (int i = 0; i < ticks; i += 3) {
            for (TestWindow window : windows) {
                window.ticks(3);
            }
        }
    }

    private void playUntil(TestWindow window, String name, String word) throws IOException {
        for (int i = 0; i < 300 && !word.equals(window.word(name)); i++) {
            play(6);
        }
        assertThat(window.word(name)).isEqualTo(word);
    }

    @Test
    void twoPeoplePlayAWholeMatchBeforeALateSpectatorAndTheRematchDesyncs() throws IOException {
        TestWindow ana = open("Ana");
        ana.photograph("online-menu");
        ana.keys("Return Down Left Down Down Down Return " + keysOf("127.0.0.1") + " Return Down Return 0 Return");
        ana.photograph("online-host");
        ana.keys("Down Down Down Return");
        TestWindow bo = open("Bo");
        bo.keys("Down Return " + keysOf(ana.word("code")));
        bo.photograph("online-join");
        bo.keys("Return");
        playUntil(ana, "ready", "true");
        playUntil(bo, "ready", "true");
        bo.keys("Down Left Down Down Right Up Up Up Return");
        play(30);
        ana.photograph("online-room");
        bo.photograph("online-room-guest");
        ana.keys("Return");
        playUntil(ana, "round", "FIGHT");

        // Bo has chosen the left as well, so D is forward for both.
        ana.keys("+d");
        bo.keys("+d");
        play(90);
        ana.keys("-d");
        bo.keys("-d r");
        play(12);
        ana.photograph("online-match");
        bo.photograph("online-match-mirrored");
        play(30);
        assertThat(ana.number("P1.damage")).isPositive();
        bo.keys("Escape");
        bo.photograph("online-match-menu");
        bo.keys("Escape");

        TestWindow cy = open("Cy");
        cy.keys("Down Down Return " + keysOf(ana.word("code")) + " Return");
        playUntil(cy, "round", "FIGHT");
        cy.photograph("online-watching");
        knockOut(ana);
        for (TestWindow window : windows) {
            playUntil(window, "screen", "RESULT");
        }
        ana.photograph("online-result");
        assertAllRecordedOneWinFor(0);

        ana.keys("Return");
        bo.keys("Return");
        playUntil(ana, "round", "FIGHT");
        for (int i = 0; i < 3; i++) {
            bo.order("spoil health");
            play(3);
        }
        playUntil(ana, "screen", "RESULT");
        ana.photograph("online-desync");
        assertThat(folder.resolve("Ana/desyncs")).isNotEmptyDirectory();
    }

    private void knockOut(TestWindow winner) throws IOException {
        for (int i = 0; i < 40 && winner.word("round").equals("FIGHT"); i++) {
            winner.keys("+d");
            play(30);
            winner.keys("-d y");
            play(42);
        }
    }

    private void assertAllRecordedOneWinFor(int team) {
        List<Match> recorded = Stream.of("Ana", "Bo", "Cy")
                .map(name -> new ReplayFolder(folder.resolve(name).resolve("replays"))
                        .list()
                        .get(0))
                .map(WindowlessGame::verified)
                .toList();
        assertThat(recorded).allSatisfy(match -> {
            assertThat(match.rounds().winner()).isEqualTo(team);
            assertThat(match.fingerprint()).isEqualTo(recorded.get(0).fingerprint());
            assertThat(match.outcomeHash()).isEqualTo(recorded.get(0).outcomeHash());
        });
    }
}
