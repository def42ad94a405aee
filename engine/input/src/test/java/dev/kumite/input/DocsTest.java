package dev.kumite.input;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Holds docs/commands.md and docs/notation.md to what the code does. */
class DocsTest {
    private static final Path ROOT = Path.of(System.getProperty("kumite.root", "../.."));

    private static List<List<String>> table(String header) throws IOException {
        List<List<String>> rows = new ArrayList<>();
        boolean inside = false;
        for (String line : Files.readAllLines(ROOT.resolve("docs/notation.md"))) {
            if (inside && line.startsWith("| ")) {
                rows.add(Arrays.stream(line.substring(1).split(" \\|", -1))
                        .map(cell -> cell.strip().replace("`", "").replace("\\|", "|"))
                        .toList());
            }
            inside = line.startsWith(header) || (inside && line.startsWith("|"));
        }
        assertThat(rows).as(header).isNotEmpty();
        return rows;
    }

    private static void assertCompletes(String command, String trace) {
        assertThat(Play.ticks(Play.command(command), trace))
                .as(command)
                .containsExactly(Trace.parse(trace, Play.BUTTONS).length() - 1);
    }

    @Test
    void everyCommandOfTheReferenceCompletesOnItsTrace() throws IOException {
        for (List<String> row : table("| Numpad |")) {
            Command command = Play.command(row.get(0));
            assertThat(List.of(Notation.named(command), Notation.threeD(command)))
                    .isEqualTo(row.subList(1, 3));
            assertCompletes(row.get(0), row.get(3));
        }
        for (List<String> row : table("| Command |")) {
            assertCompletes(row.get(0), row.get(1));
        }
    }

    @Test
    void mugensNotationCompilesToTheStepsBesideIt() throws IOException {
        for (List<String> row : table("| MUGEN |")) {
            assertThat(MugenCommand.parse(row.get(0), MugenCommand.DEFAULT_TIME, 1, warning -> {}))
                    .map(MugenCommand::toString)
                    .contains(row.get(1));
        }
    }

    @Test
    void theReferenceListsEveryLimit() throws IOException {
        assertThat(table("| Key |").stream().map(row -> row.get(0) + row.get(1) + row.get(2) + "ticks " + row.get(3)))
                .containsExactlyElementsOf(Arrays.stream(Limit.values())
                        .map(limit -> limit.key() + limit.defaultTicks() + limit.min() + " to " + limit.max()
                                + limit.description())
                        .toList());
    }

    @Test
    void theGuidesSamplesDoWhatItSays() {
        CommandReader reader = CommandReader.of(Buttons.FOUR, "236P", "623P", "5LP");
        reader.tick(Directions.DOWN, true);
        reader.tick(Directions.DOWN | Directions.RIGHT, true);
        reader.tick(Directions.RIGHT | Buttons.FOUR.mask("LP"), true);
        Optional<Command> best = reader.take(); // 236P
        assertThat(best).map(Command::toString).contains("236P");

        Command boom = Notation.parse("[4]6P", Buttons.SIX)
                .withLimits(Limits.DEFAULT.with(Limit.CHARGE, 45))
                .withNegativeEdge(true)
                .withBuffer(BufferPreset.LENIENT.ticks());
        assertThat(Play.ticks(boom, "4LP*45 6")).containsExactly(45);

        Trace trace = Trace.parse("2 3*13 6LP", Buttons.SIX);
        Explanation why = Explanation.of(Notation.parse("236P", Buttons.SIX), trace);
        String reason = why.misses().get(0).reason(); // step 6 came 13 ticks after 3; the limit is 10
        assertThat(reason).isEqualTo("step 6 came 13 ticks after 3; the limit is 10");
    }

    @Test
    void theGuidesSamplesAreThoseOfThisTest() throws IOException {
        String source = Files.readString(ROOT.resolve("engine/input/src/test/java/dev/kumite/input/DocsTest.java"));
        List<String> samples = Arrays.stream(
                        Files.readString(ROOT.resolve("docs/commands.md")).split("```", -1))
                .filter(part -> part.startsWith("java"))
                .map(part -> part.substring("java".length()))
                .toList();

        assertThat(samples).hasSize(3).allSatisfy(sample -> assertThat(source).containsIgnoringWhitespaces(sample));
    }
}
