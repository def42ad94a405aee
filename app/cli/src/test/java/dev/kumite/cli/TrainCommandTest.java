package dev.kumite.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.lab.train.Trial;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Trial files, and calls that are refused before any settings are read or any window opens. */
class TrainCommandTest {
    @TempDir
    Path folder;

    @Test
    void aFileGivesItsFightersAndTrialsEvenAsPowerShellSavesIt() throws IOException {
        String text = """
                {"version": 1, "fighter": "oso", "mode": null, "infinites": [], "best": [
                  {"starter": "jab", "distance": 12, "position": "corner", "meter": 1000, "trace": "5LP"}]}
                """;
        TrialFile file = TrialFile.read(Files.writeString(folder.resolve("a.json"), text, StandardCharsets.UTF_16));

        assertThat(file.trials())
                .containsExactly(
                        Trial.of("5LP").withDistanceCm(12).withCorner(true).withMeter(1000));
        assertThat(file.fighter()).hasValue("oso");
        assertThat(file.opponent()).hasValue("oso");
        assertThat(file.mode()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{`best`: [                                             | a.json:1:",
                "[]                                                     | it needs \"best\"",
                "{`best`: []}                                           | it needs \"best\"",
                "{`version`: 2, `best`: []}                             | it has version 2",
                "{`best`: [{`trace`: `5LP`}, 7]}                        | combo 2: it needs a \"trace\"",
                "{`best`: [{`trace`: `5LP`, `position`: `center`}]}     | did you mean \"centre\"",
                "{`best`: [{`trace`: `5LP`, `meter`: -1}]}              | combo 1: the meter cannot be negative",
                "{`best`: [{`trace`: `5LP`, `distance`: 1.5}]}          | its distance must be a whole number",
                "{`fighter`: 3, `best`: [{`trace`: `5LP`}]}             | must be a name or a path",
                "{`mode`: `versas`, `best`: [{`trace`: `5LP`}]}         | did you mean \"versus\""
            })
    void aBadFileIsRefusedWithItsCause(String json, String reason) throws IOException {
        Path file = Files.writeString(folder.resolve("a.json"), json.replace('`', '"'));

        Call.of("train", "--trials", file).assertRefused(1, reason);
    }

    @Test
    void aMissingFileIsNamed() {
        Call.of("train", "--trials", folder.resolve("gone.json")).assertRefused(1, "gone.json");
    }

    @Test
    void keysAreReadInAnyCaseAndOnlyOnce() throws IOException {
        Path file = Files.writeString(folder.resolve("a.json"), "{\"Best\": [{\"trace\": \"5LP\", \"METER\": 500}]}");
        assertThat(TrialFile.read(file).trials())
                .containsExactly(Trial.of("5LP").withMeter(500));

        Files.writeString(file, "{\"best\": [{\"trace\": \"5LP\", \"trace\": \"5LK\"}]}");
        Call.of("train", "--trials", file).assertRefused(1, "Duplicate field 'trace'");
    }

    @Test
    void aFileThatIsWrittenByHandMayHaveCommentsAndTrailingCommas() throws IOException {
        Path file = Files.writeString(
                folder.resolve("a.json"), "// Mine\n{\"version\": 1.0, \"best\": [{\"trace\": \"5LP\"},]}");

        assertThat(TrialFile.read(file).trials()).containsExactly(Trial.of("5LP"));
    }

    @Test
    void countsHaveLimitsAndSoHasTheRefusal() throws IOException {
        Path file = Files.writeString(folder.resolve("a.json"), "{\"best\": [" + "{},".repeat(10_000) + "]}");
        assertThat(Call.of("train", "--trials", file).err()).hasLineCount(20);

        Files.writeString(file, "{\"best\": [" + "{},".repeat(10_001) + "]}");
        Call.of("train", "--trials", file).assertRefused(1, "a list of 1 to 10000 combos");

        Files.writeString(file, "[".repeat(1001));
        Call.of("train", "--trials", file).assertRefused(1, "nested more than 1000 deep");
    }
}
