package dev.kumite.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SimulateCommandTest {
    @TempDir
    Path folder;

    private Path jabber;

    @BeforeEach
    void writeFighter() throws IOException {
        jabber = Files.writeString(folder.resolve("jab, cross.yaml"), """
                kumite: 1
                name: Jabber
                health: 1000
                moves:
                  jab:
                    input: 5LP
                    startup: 4
                    recovery: 8
                    hit: {damage: 300, hitstun: 10, hitstop: 5, box: {x: 0, y: 60, width: 90, height: 80}}
                  finisher: {extends: jab, input: 236P, cost: {super: 500}, hit: {damage: 1000}}
                """);
    }

    private Call simulate(Object... options) {
        return Call.of(Stream.concat(Stream.of("simulate", "--p1", jabber, "--p2", jabber), Stream.of(options))
                .toArray());
    }

    @Test
    void aTraceRunsUntilAllIsAtRest() throws IOException {
        Call call = simulate("--p1-trace", "5LP", "--distance", 0, "--json");

        assertThat(call.events("hit", "tick")).containsExactly("3");
        assertThat(call.events("hit", "slot")).containsExactly("0");
        assertThat(call.events("hit", "move")).containsExactly("jab");
        JsonNode result = call.json();
        assertThat(result.get("ticks").asInt())
                .as("ticks 0 to 3, hitstop, stun and the first free tick")
                .isEqualTo(4 + 5 + 10 + 1);
        assertThat(result.get("winner").isNull()).isTrue();
        assertThat(result.get("fighters").findValuesAsText("health")).containsExactly("1000", "700");
        assertThat(result.get("fighters").findValuesAsText("maxHealth")).containsExactly("1000", "1000");
    }

    @Test
    void theSecondTraceIsRelativeToItsFacingAndAKoIsLeftShowing() throws IOException {
        Path trace = Files.writeString(folder.resolve("trace.txt"), "\uFEFF2 3\r\n6LP\r\n");
        Call call = simulate("--p2-trace", "@" + trace, "--distance", "0.5", "--meter", 500, "--json");

        assertThat(call.events("ko", "slot")).containsExactly("1");
        assertThat(call.json().at("/fighters/0/health").asInt()).isZero();
    }

    @Test
    void backBlocksAndTheCornerKeepsTheBlockerInRange() throws IOException {
        Object[] options = {
            "--p1-trace", "5*20 5LP", "--p2-trace", "4*40", "--distance", 0, "--json", "--position", "corner"
        };

        assertThat(simulate(options).events("block", "slot")).containsExactly("0");
        assertThat(simulate(Arrays.copyOf(options, 7)).events("block", "slot")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2, 500})
    void runsTheTicksAskedFor(int ticks) throws IOException {
        assertThat(simulate("--p1-trace", "5LP", "--ticks", ticks, "--json")
                        .json()
                        .get("ticks")
                        .asInt())
                .isEqualTo(ticks);
    }

    @Test
    void botsPlayToAResultThatTheSeedDecides() throws IOException {
        JsonNode result = simulate("--seed", 1, "--json").json();

        assertThat(result.at("/fighters/" + result.get("winner") + "/roundsWon").asInt())
                .isEqualTo(2);
        assertThat(simulate("--seed", 1, "--json").json()).isEqualTo(result);
        assertThat(simulate("--seed", 2, "--json").json().get("hash")).isNotEqualTo(result.get("hash"));
    }

    @Test
    void tellsTheMatchInWords() {
        assertThat(simulate("--p1-trace", "5LP", "--distance", 0).out())
                .contains("     3  p1 hits p2 with jab for 300", "p2 Jabber: health 700 of 1000", "No winner yet");
    }

    @Test
    void seatsFourPlayersInTheRulesetsTeams() throws IOException {
        Call call = simulate(
                "--p3", jabber, "--p4", jabber, "--mode", "teams", "--stage", "dojo", "--p4-trace", "5LP", "--json");

        assertThat(call.json().get("fighters").findValuesAsText("team")).containsExactly("0", "0", "1", "1");
        assertThat(call.events("move", "slot")).containsExactly("3");
    }

    @Test
    void takesTagTeams() throws IOException {
        Call call = Call.of(
                "simulate",
                "--mode",
                "tag",
                "--p1",
                "asha, bram,oso",
                "--p2",
                "ren,oso,bram",
                "--p1-trace",
                "2Assist",
                "--json");

        assertThat(call.json().get("fighters").findValuesAsText("name")).containsExactly("Bram", "Ren");
    }

    @Test
    void eachPlayerHasAScheme() throws IOException {
        Call call = simulate(
                "--p2-scheme", "Modern", "--p1-trace", "2Special", "--p2-trace", "2Special", "--meter", 500, "--json");

        assertThat(call.events("move", "slot")).containsExactly("1");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --p1-trace  | 5XP     | 2 | --p1-trace: in "5XP"
            --p1-trace  | @absent | 1 | absent
            --p3-trace  | 5       | 2 | --p3-trace needs --p3
            --p4        | asha    | 2 | --p4 needs --p3
            --p1-scheme | moderm  | 2 | did you mean "modern"
            --ticks     | -1      | 2 | --ticks is from 0
            --meter     | -1      | 2 | --meter: the meter cannot be negative
            --distance  | far     | 2 | --distance: "far" is not a number
            --distance  | 5000    | 2 | do not fit
            --position  | left    | 2 | centre or corner
            --mode      | tag     | 2 | 3 fighters, with commas between
            --stage     | dojoo   | 1 | dojo
            """)
    void namesTheCauseOfARefusal(String option, String value, int status, String cause) {
        simulate(option, value).assertRefused(status, cause);
    }
}
