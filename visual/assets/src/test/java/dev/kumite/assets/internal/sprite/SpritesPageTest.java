package dev.kumite.assets.internal.sprite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.assets.look.LookFiles;
import dev.kumite.content.Library;
import dev.kumite.view.internal.look.Action;
import dev.kumite.view.internal.look.SpriteLook;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpritesPageTest {
    private static final Path PAGE = Path.of("../../docs/sprites.md");
    private static final Path EXAMPLE = Path.of("../../examples/sprites");

    private static SpriteLook look(Path fighter) {
        Library library = Library.bundled();
        return (SpriteLook)
                LookFiles.shared().latest(library.fighter(fighter.toString(), library.defaultRules()), true);
    }

    @Test
    void theSampleAndTheExampleLoad(@TempDir Path folder) throws IOException {
        Files.copy(EXAMPLE.resolve("pip.png"), folder.resolve("pip.png"));
        Matcher samples = Pattern.compile("(?s)```yaml\\R# (\\S+)\\R(.*?)```").matcher(Files.readString(PAGE));
        while (samples.find()) {
            Files.writeString(folder.resolve(samples.group(1)), samples.group(2));
        }

        assertThat(look(folder.resolve("kit.yaml")).animations()).containsOnlyKeys("stand", "jab");
        assertThat(look(EXAMPLE.resolve("pip.yaml")).height()).isBetween(170f, 200f);
    }

    @Test
    void itListsEveryAction() throws IOException {
        String page = Files.readString(PAGE);

        assertThat(Action.values()).allMatch(action -> page.contains("`" + action.spelling() + "`"));
    }
}
