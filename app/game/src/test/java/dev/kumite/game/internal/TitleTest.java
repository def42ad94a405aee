package dev.kumite.game.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.game.Launch;
import dev.kumite.game.Launches;
import dev.kumite.game.Title;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TitleTest {
    private static final Title OWN = Title.of("Iron Ox: II");

    @Test
    void ownGameHasItsOwnFoldersOnEverySystem() {
        Path home = Path.of("home");

        assertThat(new UserFolders("Linux", Map.of(), home, OWN).settings())
                .isEqualTo(home.resolve(".config/iron-ox-ii"));
        assertThat(new UserFolders("Windows 11", Map.of(), home, OWN).replays())
                .isEqualTo(home.resolve("AppData/Local/Iron Ox II/replays"));
        assertThat(new UserFolders("Mac OS X", Map.of(), home, OWN).settings())
                .isEqualTo(home.resolve("Library/Application Support/Iron Ox II"));
        assertThat(Launches.opening(new Launch(OWN)).replayFolder)
                .isEqualTo(UserFolders.here(OWN).replays());
    }

    @Test
    void longNameBreaksNearItsMiddle() {
        assertThat(TitleForms.lines(Title.of("Night of the Paper Tiger")))
                .containsExactly("NIGHT OF THE", "PAPER TIGER");
        assertThat(TitleForms.lines(Title.of("Iron Ox"))).containsExactly("IRON OX");
        assertThat(TitleForms.lines(Title.of("Unbreakableness"))).containsExactly("UNBREAKABLENESS");
    }

    @Test
    void aTitleIsAValue() {
        Title teal = Title.of(" Iron Ox: II ").withColour(0xff1f8a8c);

        assertThat(teal.colour()).isEqualTo(0x1f8a8c);
        assertThat(teal).isNotEqualTo(OWN).hasToString("Iron Ox: II");
        assertThat(teal.withColour(Title.KUMITE.colour())).isEqualTo(OWN).hasSameHashCodeAs(OWN);
    }
}
