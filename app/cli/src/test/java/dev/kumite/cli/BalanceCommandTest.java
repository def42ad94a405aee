package dev.kumite.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BalanceCommandTest {
    private static Call call(String line) {
        return Call.of((Object[]) line.split(" ", -1));
    }

    @Test
    void theJsonIsTheSameOnAnyNumberOfThreads() throws IOException {
        Call one = call("balance asha bram --matches 6 --level normal --seed 3 --json --threads 1");
        JsonNode result = one.json().at("/matchups/0/result");

        assertThat(call("balance asha bram --matches 6 --level normal --seed 3 --format json --threads 4"))
                .isEqualTo(one);
        assertThat(result.get("wins").asInt()
                        + result.get("losses").asInt()
                        + result.get("draws").asInt())
                .isEqualTo(6);
        assertThat(result.get("rate").asDouble())
                .isBetween(result.get("low").asDouble(), result.get("high").asDouble());
        assertThat(one.json().at("/fighters/0/moves").findValuesAsText("move")).contains("jab", "fireball-light");
    }

    @Test
    void oneFighterJoinsTheBundledOnes() {
        assertThat(call("balance ren --matches 2 --level easy").out())
                .startsWith("Versus on Dojo, easy bots, 2 matches for each pair, seed 0")
                .containsPattern("Ren +Oso +\\d +\\d +\\d +[\\d.]+% +[\\d.]+% to [\\d.]+%")
                .containsPattern("Bram +\\(all\\)")
                .contains("Asha's moves")
                .doesNotContain("Ren 2");
    }

    @Test
    void twoVersionsOfAFighterAreToldApartEvenInATagMode() throws IOException {
        JsonNode report = call("balance oso oso --mode tag --matches 1 --level easy --json")
                .json();

        assertThat(report.get("fighters").findValuesAsText("name")).containsExactly("Oso", "Oso 2");
    }

    @Test
    void theLevelChangesASimulatedMatch() throws IOException {
        assertThat(call("simulate --p1 asha --p2 oso --ticks 300 --json").json())
                .isEqualTo(call("simulate --p1 asha --p2 oso --ticks 300 --json --level normal")
                        .json())
                .isNotEqualTo(call("simulate --p1 asha --p2 oso --ticks 300 --json --level hard")
                        .json());
    }

    @ParameterizedTest
    @CsvSource({
        "balance --matches 0, 2, --matches is from 1",
        "balance --threads 0, 2, --threads is from 1",
        "balance --level brutal, 2, --level",
        "balance --json --format table, 2, different formats",
        "balance asha brem, 1, did you mean \"bram\"",
        "simulate --p1 asha --p2 oso --p1-trace 5 --level hard, 2, --level is for bots"
    })
    void aCallThatCannotBePlayedSaysWhy(String line, int status, String reason) {
        call(line).assertRefused(status, reason);
    }
}
