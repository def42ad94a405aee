package dev.kumite.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.content.Library;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A user's own game, played from its folder and packaged. Real packages are run by {@code scripts/check-archive}. */
class OwnGameTest {
    @TempDir
    Path folder;

    private Path game;
    private Path home;

    @BeforeEach
    void makeGameAndProgram() throws IOException {
        game = folder.resolve("mine");
        write("mine/game.yaml", "{kumite: 1, title: Iron Ox, fighters: [MARA], stages: [roof]}");
        write("mine/fighters/mara.yaml", "{kumite: 1, name: Mara, extends: human}");
        write(
                "mine/stages/roof.yaml",
                "{kumite: 1, kind: stage, name: Roof, width: 1500, look: {prop-a: 'lantern at=0,90'}}");
        write("mine/.git/HEAD", "");
        home = write("home/kumite.jar", "").getParent();
        write("home/lib/kumite-core-1.jar", "");
        write("home/lib/sound-1.2-natives-linux.jar", "");
        write("home/" + Application.NOTICES, "`sound-1.2`");
    }

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private Path packaged() throws IOException {
        Path out = Files.createTempDirectory(folder, "out").resolve("application");
        new Application(home, new GameFolder(game)).writeTo(out);
        return out;
    }

    @Test
    void listsDecideWhatIsOnOffer() throws IOException {
        Library library = new GameFolder(game).library(List.of());

        assertThat(library.fighters()).containsExactly("mara");
        assertThat(library.stageFor(library.defaultRules()).name()).isEqualTo("Roof");
        assertThat(library.rulesets()).isEqualTo(Library.bundled().rulesets());
        assertThat(Call.of("--game-folder", game, "simulate", "--p1", "mara", "--p2", "mara", "--ticks", 9, "--json")
                        .json()
                        .at("/fighters/1/name")
                        .asText())
                .isEqualTo("Mara");
        Call.of("simulate", "--game-folder", game, "--p1", "mara", "--p2", "asha")
                .assertRefused(1, "unknown fighter \"asha\"");
    }

    @Test
    void withNoListTheBundledFightersComeFirst() throws IOException {
        write("mine/game.yaml", "{kumite: 1, title: Iron Ox}");

        assertThat(new GameFolder(game).library(List.of()).fighters())
                .startsWith("asha")
                .endsWith("mara");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {kumite: 1, title: Ox, fighters: [maar]} | "maar"; did you mean "mara"?
            {kumite: 1, title: Ox, stages: []}       | at least one stage
            {kumite: 1, title: "../.."}              | cannot be a title
            {kumite: 1, title: Ox, colour: red}      | "red" is not a colour
            {kumite: 1, titel: Ox}                   | did you mean "title"?
            {kumite: 2, title: Ox, icon: ox.png}     | is in format 2
            """)
    void mistakeIsLocatedAndNothingIsPackaged(String text, String cause) throws IOException {
        Path file = write("mine/game.yaml", text);

        assertThat(Call.of("check", file).out()).startsWith(file + ":1:").contains(cause);
        Call.of("package", game, "--out", folder.resolve("ox.zip")).assertRefused(1, cause);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("mine", "home");
    }

    @Test
    void packageHasLaunchersNamedAfterTheGameAndNoHiddenFiles() throws IOException {
        Path out = packaged();

        assertThat(out.resolve("iron-ox")).isExecutable();
        assertThat(out.resolve("iron-ox.cmd")).content().startsWith("@echo off\r\nrem");
        assertThat(out.resolve("iron-ox-completion.bash")).content().contains("iron-ox", "--p1-trace");
        assertThat(out.resolve("game").toFile().list()).containsExactlyInAnyOrder("game.yaml", "fighters", "stages");
    }

    @ParameterizedTest
    @CsvSource({"stranger-1.0.jar", "sound-1.3.jar", "sound-1.jar"})
    void jarWithNoNoticeIsNotShipped(String jar) throws IOException {
        write("home/lib/" + jar, "");

        assertThatThrownBy(this::packaged).hasMessageEndingWith("there is no notice for " + jar);
    }

    @Test
    void fileFromOutsideTheFolderIsRefused() throws IOException {
        Path base = write("base.yaml", "{kumite: 1, name: Base, extends: human}");

        for (String path : List.of("../../base.yaml", base.toString())) {
            write("mine/fighters/mara.yaml", "{kumite: 1, name: Mara, extends: '" + path + "'}");
            assertThat(Call.of("check", game.resolve("game.yaml")).status()).isZero();
            assertThatThrownBy(this::packaged).hasMessageContainingAll("base.yaml", "only the files in its folder");
        }
    }

    @Test
    void packageReplacesNothingAndStaysOutOfTheGame() {
        Call.of("package", game, "--out", home).assertRefused(1, "it exists already");
        Call.of("package", game, "--out", game.resolve("ox.zip")).assertRefused(2, "inside the game's folder");
    }

    @Test
    void aTitleThatWouldNameTheLauncherAsAFolderIsNamedIsRefused() throws IOException {
        write("mine/game.yaml", "{kumite: 1, title: Game}");

        assertThatThrownBy(this::packaged).hasMessageContaining("give the game another title");
    }
}
