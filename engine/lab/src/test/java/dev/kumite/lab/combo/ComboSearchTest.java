package dev.kumite.lab.combo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.fight.Fighter;
import dev.kumite.lab.combo.ComboReport.Result;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComboSearchTest {
    private static final String POKER = """
            moves:
              poke:
                input: 2LP
                startup: 4
                active: 2
                recovery: 20
                hit: {damage: 100, onHit: -4, hitstop: 10, pushback: 4, BOX}
                cancel: {into: [special]}
              ender:
                input: 236HP
                tags: [special]
                startup: 8
                active: 2
                recovery: 30
                hit: {damage: 1000, knockdown: hard, BOX}
            """;

    @TempDir
    Path folder;

    private ComboSearch search(String text) {
        return Subjects.search(new Subjects(folder).fighter("", text)).position(Position.CENTRE);
    }

    private FoundCombo best(String text, String starter) {
        return search(text).starters(List.of(starter)).run().best().get(0);
    }

    @ParameterizedTest
    @CsvSource({"236HP, 10", "236HP, 0", "236236HP, 10", "[4]6HP, 10", "[2]8HK, 10", "360HP, 10", "LP+HK, 10"})
    void aCancelIsEnteredWithItsRealCommand(String command, int hitstop) {
        String text = POKER.replace("236HP", "\"" + command + "\"").replace("hitstop: 10", "hitstop: " + hitstop);

        assertThat(best(text, "poke").moves()).containsExactly("poke", "ender");
    }

    @Test
    void aStandingNormalKeepsABackCharge() {
        FoundCombo combo = best(POKER.replace("236HP", "\"[4]6HP\"").replace("2LP", "5LP"), "poke");

        assertThat(combo.moves()).containsExactly("poke", "ender");
    }

    @Test
    void theStickIsKeptDownWhereASecondTapWouldBeAnotherMove() {
        String text = POKER.replace("236HP", "2HP").replace("hitstop: 10", "hitstop: 2")
                + "  duck: {input: \"22HP\", tags: [special], duration: 60}\n";

        assertThat(best(text, "poke").moves()).containsExactly("poke", "ender");
    }

    @Test
    void aJumpInIsFollowedOnTheGround() {
        String text = POKER.replace("damage: 100,", "damage: 300,")
                + "  dive: {extends: ender, input: j.HK, tags: [normal], untilLanding: true,"
                + " hit: {knockdown: none, hitstun: 14, pushback: 4}}\n";

        assertThat(best(text, "dive").moves()).containsExactly("dive", "poke", "ender");
    }

    @Test
    void aStanceCanLeadToAStarterAndADashCanCarryACombo() {
        String text = """
                walk: {forward: 0, back: 0}
                jump: {up: 0}
                stances: {coil: {}}
                moves:
                  coil: {input: 214K, duration: 40, timeline: [{at: 40, stance: coil}]}
                  shove: {input: 5HP, stance: coil, startup: 5, active: 1, recovery: 5, hit: {damage: 100, onHit: +25, pushback: 120, BOX}}
                  dash: {input: "66", duration: 12, timeline: [{at: 1, to: 10, velocity: {x: 12}}]}
                  kick: {input: 5HK, startup: 5, active: 1, recovery: 30, hit: {damage: 500, knockdown: hard, BOX}}
                """;

        assertThat(best(text, "shove").moves()).containsExactly("coil", "shove", "dash", "kick");
    }

    @Test
    void meterIsTriedEmptyAtTheCheapestCostAndFull() {
        ComboReport report = search(POKER.replace("tags: [special]", "tags: [special]\n    cost: {super: 500}"))
                .run();

        assertThat(report.best())
                .extracting(combo -> combo.meter() + " " + combo.moves())
                .containsExactly("0 [poke]", "500 [poke, ender]", "500 [ender]", "3000 [poke, ender]", "3000 [ender]");
    }

    @Test
    void aKillFromFullHealthIsFlagged() {
        assertThat(best("health: 1001\n" + POKER, "poke")).matches(combo -> combo.damage() == 1000 && !combo.kills());
        assertThat(best("health: 1000\n" + POKER, "poke")).matches(combo -> combo.damage() == 1000 && combo.kills());
    }

    @Test
    void aFollowUpIsNamedAsNoStarter() {
        ComboReport report = search(POKER.replace("into: [special]", "into: [ender]") + "    followUp: true\n")
                .run();

        assertThat(report.unopened()).containsExactly("ender");
        assertThat(report.best()).singleElement().matches(combo -> combo.hits() == 2);
    }

    @Test
    void aSearchSaysWhenItRanOutOfBudget() {
        ComboSearch search = search(POKER).starters(List.of("poke"));

        assertThat(search.run().results()).extracting(Result::coverage).containsExactly(Coverage.COMPLETE);
        assertThat(search.budget(1).run().results())
                .singleElement()
                .matches(result -> result.coverage() == Coverage.BUDGET)
                .matches(result -> result.combo().hits() == 1);
    }

    @Test
    void theReportIsTheSameWithAnyNumberOfThreads() {
        Fighter ren = Subjects.LIBRARY.fighter("ren", Subjects.LIBRARY.defaultRules());
        ComboSearch search =
                Subjects.search(ren).starters(List.of("jab", "launcher")).budget(5000);

        assertThat(search.threads(5).run()).isEqualTo(search.threads(1).run());
    }

    @Test
    void aSearchWithNoThreadIsRefused() {
        assertThatThrownBy(() -> search(POKER).threads(0)).hasMessageContaining("one thread or more, not 0");
    }

    @Test
    void aFighterWithSixtyMovesGetsAComboFromEach() {
        List<String> motions = List.of("236", "214", "623", "421", "41236", "63214", "236236", "214214", "6", "4");
        List<String> buttons = List.of("LP", "MP", "HP", "LK", "MK", "HK");
        String specials = IntStream.range(0, 60)
                .mapToObj(i -> "  special" + i + ": {extends: ender, input: " + motions.get(i / 6) + buttons.get(i % 6)
                        + ", hit: {damage: " + (1000 + 10 * ((i + 13) % 60)) + "}}\n")
                .collect(Collectors.joining());

        ComboReport report = search(POKER.replace("236HP", "2HP") + specials).run();

        assertThat(report.results()).hasSize(62).allMatch(result -> result.coverage() == Coverage.COMPLETE);
        assertThat(report.best().get(0).moves()).containsExactly("poke", "special46");
    }
}
