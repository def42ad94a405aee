package dev.kumite.game.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input.Keys;
import dev.kumite.content.Library;
import dev.kumite.core.Scope;
import dev.kumite.fight.Extensions;
import dev.kumite.fight.Match;
import dev.kumite.fight.Mechanic;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReplayListTest extends WindowlessGame {
    private static final class Wind implements Mechanic {
        @Override
        public String id() {
            return "wind";
        }

        @Override
        public int revision() {
            return 1;
        }

        @Override
        public Hooks attach(Match match, Scope scope) {
            return new Hooks() {};
        }
    }

    private List<ReplayEntry> list() {
        open(launch());
        tap(Keys.UP, Keys.UP, Keys.UP, Keys.ENTER);
        return entries();
    }

    private List<ReplayEntry> entries() {
        return ((ReplayListScreen) shell.screen()).entries();
    }

    @Test
    void itSaysWhoFoughtHowAndForHowLongNewestFirst() throws IOException {
        Path copied = Files.move(recordBots("ring", 240), folder.resolve("replays/zz-from-a-friend.kumite"));
        Files.setLastModifiedTime(copied, FileTime.from(Instant.parse("2001-01-01T00:00:00Z")));
        recordBots("versus", 3700);
        recordBots("teams", 300);
        Files.writeString(folder.resolve("replays/notes.txt"), "not a replay");

        assertThat(list())
                .map(entry -> String.join(" | ", entry.who(), entry.mode(), entry.length(), entry.problem()))
                .containsExactly(
                        "Asha & Bram vs Oso & Ren | Teams | 0:05 | ",
                        "Asha vs Bram | Versus | 1:01 | ",
                        "Asha vs Bram | Ring | 0:04 | ");
        assertThat(entries().get(0).date()).matches("2\\d{3}-\\d\\d-\\d\\d +\\d\\d:\\d\\d");
    }

    @Test
    void ofThousandsOfFilesOnlyThePageIsRead() throws IOException {
        Path replays = Files.createDirectory(folder.resolve("replays"));
        for (int i = 0; i < 3001; i++) {
            Files.createFile(replays.resolve("%d-01-01_000000.000Z_x.kumite".formatted(2000 + i)));
        }

        assertThat(list())
                .hasSize(ReplayListScreen.PAGE)
                .first()
                .extracting(ReplayEntry::who)
                .asString()
                .startsWith("5000");
        tap(Keys.RIGHT);
        assertThat(entries().get(0).who()).startsWith("4988");
        tap(Keys.END);
        assertThat(entries())
                .singleElement()
                .extracting(ReplayEntry::who)
                .asString()
                .startsWith("2000");
    }

    @Test
    void aFileLeftByACrashPlaysItsCompleteChunks() throws IOException {
        open(launch().humans(0).fighters(0, List.of("asha")));
        play(700);
        byte[] atTheCrash = Files.readAllBytes(replays().get(0));
        close();
        Files.write(replays().get(0), atTheCrash);

        assertThat(list()).singleElement().matches(ReplayEntry::isRecovered);
        tap(Keys.ENTER, Keys.END);

        Viewer viewer = ((ViewerScreen) shell.screen()).viewer();
        assertThat(viewer.position()).isEqualTo(600);
        assertThat(viewer.doubt()).isEmpty();
    }

    @Test
    void aDamagedFileShowsItsProblemAndDoesNotOpen() throws IOException {
        Path file = recordBots("versus", 200);
        byte[] bytes = Files.readAllBytes(file);
        bytes[bytes.length / 2] ^= 1;
        Files.write(file, bytes);

        assertThat(list().get(0).problem()).contains("CRC");
        tap(Keys.ENTER);

        assertThat(shell.screen()).isInstanceOf(ReplayListScreen.class);
    }

    @Test
    void aMissingMechanicIsNamed() throws IOException {
        Files.writeString(
                folder.resolve("windy.yaml"),
                "kumite: 1\nkind: rules\nname: Windy\nextends: versus\nmechanics: [super-meter, wind]\n");
        open(
                Library.bundled()
                        .withExtensions(Extensions.builtIn().with(new Wind()))
                        .withFolder(folder),
                launch().mode("windy").fighters(0, List.of("asha")));
        play(200);
        close();
        Files.delete(folder.resolve("windy.yaml"));

        assertThat(list().get(0).problem()).contains("mechanic", "\"wind\"");
    }

    @Test
    void withNoFolderTheListIsEmptyAndCanBeLeft() {
        assertThat(list()).isEmpty();

        tap(Keys.DOWN, Keys.END, Keys.ENTER, Keys.ESCAPE);

        assertThat(shell.screen()).isInstanceOf(TitleScreen.class);
    }
}
