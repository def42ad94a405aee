package dev.kumite.game.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input.Keys;
import dev.kumite.anim.cloth.Detail;
import dev.kumite.content.Library;
import dev.kumite.fight.Match;
import dev.kumite.game.Title;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RecordingTest extends WindowlessGame {
    static List<String> modes() {
        return Library.bundled().rulesets();
    }

    @ParameterizedTest
    @MethodSource("modes")
    void aMatchOfEachModeIsRecordedToItsResultAndVerifies(String mode) {
        open(launch().mode(mode).humans(0).fighters(0, List.of("asha")));
        var screen = (MatchScreen) shell.screen();
        screen.view().setCloth(Detail.OFF);
        for (int i = 0; i < 100_000 && screen.phase() != MatchScreen.Phase.RESULT; i++) {
            play(1);
        }
        long outcome = match().outcomeHash();
        play(100);

        assertThat(replays()).hasSize(1);
        Match replayed = verified(replays().get(0));
        assertThat(replayed.isOver()).isTrue();
        assertThat(replayed.outcomeHash()).isEqualTo(outcome);
    }

    @Test
    void restartingLeavingAndClosingEachEndAFileAndAnIntroLeavesNone() {
        open(launch().fighters(0, List.of("asha")));
        play(400);
        tap(Keys.ESCAPE, Keys.UP, Keys.UP, Keys.ENTER);
        play(10);
        tap(Keys.ESCAPE, Keys.UP, Keys.UP, Keys.ENTER);
        play(350);
        tap(Keys.ESCAPE, Keys.UP, Keys.ENTER);
        assertThat(replays()).map(file -> verified(file).tick()).containsExactly(350, 400);

        tap(Keys.ENTER, Keys.ENTER, Keys.ENTER, Keys.ENTER, Keys.ENTER);
        play(200);
        tap(Keys.ESCAPE, Keys.DOWN, Keys.DOWN, Keys.ENTER);
        play(50);
        close();

        assertThat(replays()).map(file -> verified(file).tick()).containsExactly(200, 350, 400);
        assertThat(replays().get(0).getFileName().toString()).matches("[-\\d]{10}_[.\\d]{10}Z_asha-vs-bram\\.kumite");
    }

    @Test
    void aFolderThatCannotBeWrittenWarnsForAWhileAndTheMatchGoesOn() throws IOException {
        Path inTheWay = Files.writeString(folder.resolve("replays"), "mine");
        startFight("asha");
        var screen = (MatchScreen) shell.screen();
        assertThat(screen.warning()).contains("not being recorded");
        assertThat(shell.recording.trouble()).contains("replays");
        int tick = match().tick();

        play(600);

        assertThat(match().tick()).isEqualTo(tick + 600);
        assertThat(screen.warning()).isEmpty();
        assertThat(inTheWay).hasContent("mine");

        Files.delete(inTheWay);
        tap(Keys.ESCAPE, Keys.UP, Keys.UP, Keys.ENTER);
        play(200);
        assertThat(screen.warning()).isEmpty();
        close();
        assertThat(verified(replays().get(0)).tick()).isEqualTo(200);
    }

    @Test
    void aFightersNameCannotSpoilTheFilesName() throws IOException {
        Files.writeString(folder.resolve("odd.yaml"), "kumite: 1\nname: \"../A:é*語\"\nextends: bram\n");
        open(launch().mode("tag").fighters(0, List.of("odd", "odd", "odd")).fighters(1, List.of("odd", "odd", "odd")));
        play(200);
        close();

        assertThat(replays())
                .singleElement()
                .satisfies(file -> assertThat(verified(file).tick()).isEqualTo(200));
    }

    @Test
    void replaysGoInEachSystemsDataFolder() {
        Path elsewhere = folder.resolve("elsewhere");
        Map<String, String> chosen =
                Map.of("XDG_DATA_HOME", elsewhere.toString(), "LOCALAPPDATA", elsewhere.toString());

        assertThat(new UserFolders("Linux", Map.of(), folder, Title.KUMITE).replays())
                .isEqualTo(folder.resolve(".local/share/kumite/replays"));
        assertThat(new UserFolders("Linux", chosen, folder, Title.KUMITE).replays())
                .isEqualTo(elsewhere.resolve("kumite/replays"));
        assertThat(new UserFolders("Windows 11", chosen, folder, Title.KUMITE).replays())
                .isEqualTo(elsewhere.resolve("Kumite/replays"));
        assertThat(new UserFolders("Mac OS X", chosen, folder, Title.KUMITE).replays())
                .isEqualTo(folder.resolve("Library/Application Support/Kumite/replays"));
    }
}
