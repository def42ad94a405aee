package dev.kumite.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TitleTest {
    private static final Title OWN = new Title("Iron Ox: II", 0);

    @Test
    void ownGameHasItsOwnFoldersOnEverySystem() {
        Path home = Path.of("home");

        assertThat(new UserFolders("Linux", Map.of(), home, OWN).settings())
                .isEqualTo(home.resolve(".config/iron-ox-ii"));
        assertThat(new UserFolders("Windows 11", Map.of(), home, OWN).replays())
                .isEqualTo(home.resolve("AppData/Local/Iron Ox II/replays"));
        assertThat(new UserFolders("Mac OS X", Map.of(), home, OWN).settings())
                .isEqualTo(home.resolve("Library/Application Support/Iron Ox II"));
        assertThat(new Launch(OWN).replayFolder).isEqualTo(UserFolders.here(OWN).replays());
    }

    @Test
    void longNameBreaksNearItsMiddle() {
        assertThat(new Title("Night of the Paper Tiger", 0).lines()).containsExactly("NIGHT OF THE", "PAPER TIGER");
        assertThat(new Title("Iron Ox", 0).lines()).containsExactly("IRON OX");
        assertThat(new Title("Unbreakableness", 0).lines()).containsExactly("UNBREAKABLENESS");
    }
}
