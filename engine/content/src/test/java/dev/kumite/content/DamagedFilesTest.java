package dev.kumite.content;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.content.frames.FrameImport;
import dev.kumite.content.internal.schema.NewFighter;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.fight.Rules;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** However a file is mistyped, it loads or is refused with a located problem. Nothing else is ever thrown. */
class DamagedFilesTest {
    private static final int SEEDS = Integer.getInteger("kumite.seeds", 150);
    private static final List<String> SLIPS = List.of(
            "",
            " ",
            "\n",
            ",",
            ":",
            "\"",
            "[",
            "]",
            "{",
            "}",
            "(",
            ")",
            "*",
            "&",
            "-",
            "+",
            ">",
            "x",
            "0",
            "99999999999",
            "~",
            "\\",
            "%",
            "?");

    private final Library library = Library.bundled();
    private final Rules rules = library.defaultRules();

    @TempDir
    Path folder;

    @Test
    void fighter() {
        Path file = NewFighter.create("Mara", folder, false);
        String sound = TextFiles.read(file).replaceAll("(?m)(^| )# .*", "");

        assertLoadsOrRefuses(sound, file, () -> library.fighter(file.toString(), rules));
    }

    @Test
    void table() throws IOException {
        Path file = folder.resolve("mara.csv");
        String sound = Manual.samples("importing-frame-data.md", "csv").get(0);

        assertLoadsOrRefuses(sound, file, () -> {
            var problems = new Problems();
            library.check(List.of(FrameImport.of(file).writeTo(folder).file().toString()), rules, problems);
            assertThat(problems.list())
                    .as("problems of a fighter that was imported")
                    .isEmpty();
        });
    }

    private static void assertLoadsOrRefuses(String sound, Path file, Runnable load) {
        int refused = 0;
        for (int seed = 0; seed < SEEDS; seed++) {
            TextFiles.write(file, mistype(sound, new SplittableRandom(seed)));
            try {
                load.run();
            } catch (ProblemException refusal) {
                refused++;
                assertThat(refusal.problems())
                        .as("seed " + seed)
                        .allMatch(problem -> !problem.location().file().isEmpty());
            } catch (RuntimeException | AssertionError failure) {
                throw new AssertionError("seed " + seed + " gave:\n" + TextFiles.read(file), failure);
            }
        }
        assertThat(refused).isBetween(1, SEEDS - 1);
    }

    private static String mistype(String sound, SplittableRandom random) {
        var text = new StringBuilder(sound);
        for (int slips = random.nextInt(1, 4); slips > 0; slips--) {
            int at = random.nextInt(text.length());
            text.replace(at, at + random.nextInt(3), SLIPS.get(random.nextInt(SLIPS.size())));
        }
        return text.toString();
    }
}
