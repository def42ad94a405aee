package dev.kumite.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kumite.content.Library;
import dev.kumite.core.Events;
import dev.kumite.core.Fixed;
import dev.kumite.fight.Body;
import dev.kumite.fight.Entrant;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.MatchBuilder;
import dev.kumite.fight.Rules;
import dev.kumite.fight.Stage;
import dev.kumite.fight.Status;
import dev.kumite.input.Directions;
import dev.kumite.input.Trace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CombosCommandTest {
    private static final String LOOPER = """
            kumite: 1
            name: Looper
            health: 700
            moves:
              jab:
                input: 5LP
                startup: 4
                active: 2
                recovery: 6
                hit: {damage: 200, onHit: +4, pushback: 0, box: {x: 0, y: 60, width: 70, height: 80}}
            """;

    static List<String> bundled() {
        return Library.bundled().fighters();
    }

    static Stream<Arguments> pairs() {
        return bundled().stream().flatMap(one -> bundled().stream().map(other -> Arguments.of(one, other)));
    }

    @ParameterizedTest
    @MethodSource("bundled")
    void aBundledFighterHasNoInfiniteOrKillAndItsCombosAreTrue(String fighter) throws IOException {
        assertSound(Call.of("combos", fighter, "--meter", 3000, "--budget", 25_000, "--json")
                .json());
    }

    @Tag("soak")
    @ParameterizedTest
    @MethodSource("pairs")
    void norAgainstAnyOtherWithALargerBudget(String fighter, String opponent) throws IOException {
        assertSound(Call.of("combos", fighter, "--against", opponent, "--budget", 500_000, "--json")
                .json());
    }

    @Test
    void moreMeterThanFitsIsOneSearchWithAFullBar() throws IOException {
        Call call = Call.of(
                "combos", "asha", "--starter", "throw", "--meter", 3000, "--meter", 99_999, "--budget", 100, "--json");

        assertThat(call.json().get("best"))
                .map(combo -> combo.get("meter").asInt())
                .containsOnly(3000);
    }

    private static void assertSound(JsonNode report) throws IOException {
        assertThat(report.get("infinites")).isEmpty();
        assertThat(report.get("best"))
                .hasSizeGreaterThan(30)
                .anyMatch(combo -> combo.get("moves").size() >= 4)
                .noneMatch(combo -> combo.get("kills").asBoolean());
        assertReplaysUnblocked(report);
    }

    /** Each combo must replay through {@code simulate}, and do the same to an opponent who guards once it is hit. */
    private static void assertReplaysUnblocked(JsonNode report) throws IOException {
        Library library = Library.bundled();
        Rules rules = library.defaultRules();
        Stage stage = library.stageFor(rules);
        Fighter fighter = library.fighter(report.get("fighter").asText(), rules);
        Fighter opponent = library.fighter(report.get("opponent").asText(), rules);
        for (JsonNode combo : report.get("best")) {
            Call played = simulate(report, combo);
            int damage = combo.get("damage").asInt();
            assertThat(damage(played)).as("%s", combo).isEqualTo(damage);
            assertThat(played.events("hit", "move")).hasSize(combo.get("hits").asInt());
            assertThat(played.events("move", "move"))
                    .containsSubsequence(combo.get("moves")
                            .valueStream()
                            .map(JsonNode::asText)
                            .toList());

            MatchBuilder start = Match.builder(rules, stage)
                    .add(Entrant.of("p1", fighter))
                    .add(Entrant.of("p2", opponent))
                    .distance(Fixed.of(combo.get("distance").asInt()))
                    .meter(combo.get("meter").asInt());
            if (combo.get("position").asText().equals("corner")) {
                start.corner();
            }
            Trace trace = Trace.parse(combo.get("trace").asText(), rules.buttons());
            int ticks = played.json().get("ticks").asInt();
            assertThat(damageThroughGuard(start.build(), trace, ticks, 0))
                    .as("high, %s", combo)
                    .isEqualTo(damage);
            assertThat(damageThroughGuard(start.build(), trace, ticks, Directions.DOWN))
                    .as("low, %s", combo)
                    .isEqualTo(damage);
        }
    }

    /** Returns -1 if anything is blocked. */
    private static int damageThroughGuard(Match match, Trace trace, int ticks, long height) {
        Body attacker = match.bodies().get(0);
        Body dummy = match.bodies().get(1);
        int full = dummy.health();
        var events = new Events();
        for (int tick = 0; tick < ticks; tick++) {
            long back = dummy.x() >= attacker.x() ? Directions.RIGHT : Directions.LEFT;
            match.step(new long[] {trace.held(tick, true), dummy.health() < full ? back | height : 0}, events);
            if (dummy.status() == Status.BLOCKSTUN) {
                return -1;
            }
        }
        return full - dummy.health();
    }

    private static Call simulate(JsonNode report, JsonNode combo) {
        return Call.of(
                "simulate",
                "--json",
                "--p1=" + report.get("fighter").asText(),
                "--p2=" + report.get("opponent").asText(),
                "--distance=" + combo.get("distance").asText(),
                "--position=" + combo.get("position").asText(),
                "--meter=" + combo.get("meter").asText(),
                "--p1-trace=" + combo.get("trace").asText());
    }

    private static int damage(Call simulation) throws IOException {
        JsonNode victim = simulation.json().get("fighters").get(1);
        return victim.get("maxHealth").asInt() - victim.get("health").asInt();
    }

    @Test
    void anInfiniteFailsTheCommandAndItsKillReplays(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("looper.yaml"), LOOPER);

        JsonNode report = Call.of("combos", file, "--json").json(1);
        Call table = Call.of("combos", file, "--position", "corner", "--traces");

        assertThat(report.get("version").asInt()).isEqualTo(1);
        assertThat(report.get("infinites")).hasSize(2).allSatisfy(infinite -> {
            assertThat(infinite.get("loop").toString()).isEqualTo("[\"jab\"]");
            assertThat(damage(simulate(report, infinite)))
                    .isEqualTo(infinite.get("damage").asInt());
        });
        assertThat(table.status()).isEqualTo(1);
        assertThat(table.out())
                .contains("In the corner, with 0 meter", "Infinite in the corner: jab repeats every", "kumite simulate")
                .doesNotContain("centre", "No infinite");
    }

    @Test
    void aKillIsFlaggedButIsNoFailure(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(
                folder.resolve("killer.yaml"), LOOPER.replace("damage: 200, onHit: +4", "damage: 900, onHit: 0"));

        Call table = Call.of("combos", file);
        JsonNode report = Call.of("combos", file, "--json").json();

        assertThat(table.out()).contains("700 KO", "kill from full health: 2", "No infinite");
        assertThat(damage(simulate(report, report.get("best").get(0)))).isEqualTo(700);
    }

    @Test
    void itSearchesAgainstAnotherFighter() throws IOException {
        JsonNode report = Call.of(
                        "combos",
                        "asha",
                        "--against",
                        "oso",
                        "--starter",
                        "jab",
                        "--meter",
                        0,
                        "--budget",
                        20_000,
                        "--json")
                .json();

        assertThat(report.get("opponent").asText()).isEqualTo("oso");
        assertThat(report.get("best")).hasSize(2);
        assertReplaysUnblocked(report);
    }

    @ParameterizedTest
    @CsvSource({
        "--starter, jba, jab",
        "--position, middle, centre or corner",
        "--meter, -1, cannot be negative",
        "--budget, 0, --budget is from 1",
        "--threads, 0, --threads is from 1"
    })
    void aWrongOptionIsNamed(String option, String value, String cause) {
        Call.of("combos", "asha", option + "=" + value).assertRefused(2, cause);
    }
}
