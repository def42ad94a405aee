package dev.kumite.lab.combo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.kumite.fight.Fighter;
import dev.kumite.lab.combo.ComboReport.Result;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InfinitesTest {
    /** It cannot walk, so that pushback alone decides its range. */
    private static final String JABBER = """
            walk: {forward: 0, back: 0}
            moves:
              jab:
                input: 5LP
                startup: 4
                active: 2
                recovery: 6
                hit: {damage: 100, onHit: +4, pushback: 0, BOX}
            """;

    /** Each shot drives the opponent out of range, unless a wall holds it there. */
    private static final String SHOOTER = """
            walk: {forward: 0, back: 0}
            jump: {up: 0}
            moves:
              shot: {input: 236P, startup: 5, recovery: 10, spawn: {entity: spark, x: 20, y: 0}}
            entities:
              spark: {duration: 3, hit: {damage: 100, hitstun: 24, hitstop: 0, pushback: 30, BOX}}
            """;

    private static final String JUGGLER = """
            walk: {forward: 0, back: 0}
            jump: {up: 0}
            moves:
              toss:
                input: 5HP
                startup: 6
                active: 2
                recovery: 14
                hit: {damage: 100, launch: {x: 0, y: 16}, juggle: 0, BOX}
            """;

    @TempDir
    Path folder;

    private Fighter fighter(String rules, String text) {
        return new Subjects(folder).fighter(rules, text);
    }

    private static List<Infinite> provedInfinites(Fighter fighter) {
        List<Infinite> infinites = Subjects.search(fighter).run().infinites();
        assertThat(infinites).isNotEmpty().allSatisfy(infinite -> {
            FoundCombo combo = infinite.combo();
            assertThat(Subjects.mostHits(fighter, combo, combo.trace() + (" " + infinite.lap()).repeat(20)))
                    .isGreaterThanOrEqualTo(combo.hits() + 20 * infinite.loop().size());
        });
        return infinites;
    }

    private static List<FoundCombo> assertClean(Fighter fighter) {
        ComboReport report = Subjects.search(fighter).budget(1_000_000).run();
        assertThat(report.infinites()).isEmpty();
        assertThat(report.results()).extracting(Result::coverage).containsOnly(Coverage.COMPLETE);
        return report.best();
    }

    @Test
    void aJabThatLinksIntoItselfIsFoundAndMendedByATick() {
        assertThat(provedInfinites(fighter("", JABBER)))
                .allSatisfy(infinite -> assertThat(infinite.loop()).containsExactly("jab"))
                .extracting(infinite -> infinite.combo().position())
                .containsExactly(Position.CENTRE, Position.CORNER);

        assertThat(assertClean(fighter("", JABBER.replace("+4", "+3")))).allMatch(combo -> combo.hits() == 1);
    }

    @Test
    void aLoopThatNeedsTheWallIsFoundOnlyInTheCorner() {
        assertThat(provedInfinites(fighter("", SHOOTER)))
                .extracting(infinite -> infinite.combo().position())
                .containsExactly(Position.CORNER);

        assertClean(fighter("", SHOOTER.replace("hitstun: 24", "hitstun: 14")));
    }

    @Test
    void aJuggleThatCostsNothingIsFoundAndMendedByACost() {
        assertThat(provedInfinites(fighter("rounds: {ticks: 0}", "health: 1000000\n" + JUGGLER)))
                .allSatisfy(infinite -> assertThat(infinite.loop()).containsOnly("toss"));

        assertThat(assertClean(fighter("", JUGGLER.replace("juggle: 0", "juggle: 2"))))
                .allMatch(combo -> combo.hits() == 4);
    }

    @Test
    void aLoopIsFoundEvenIfTheOpponentFallsBeforeItComesRound() {
        ComboReport report =
                Subjects.search(fighter("", "health: 300\n" + JUGGLER)).run();

        assertThat(report.infinites())
                .hasSize(2)
                .allMatch(infinite -> infinite.loop().size() > infinite.combo().hits());
        assertThat(report.best()).allMatch(FoundCombo::kills);
    }

    @Test
    void aLoopThatNeedsAStepForwardIsFound() {
        String walker =
                JABBER.replace("forward: 0", "forward: 6").replace("+4", "+9").replace("pushback: 0", "pushback: 20");

        assertThat(provedInfinites(fighter("", walker)))
                .anySatisfy(infinite -> assertThat(infinite.lap().toString()).contains("6"));
    }

    @Test
    void stunDecayEndsALoopThatLooksEndless() {
        assertThat(assertClean(fighter("combo: {stunDecay: 0.01}", JABBER.replace("+4", "+6"))))
                .allMatch(combo -> combo.hits() > 10);
    }

    @Test
    void aConditionOnTheCountOfHitsEndsALoop() {
        String limited = JABBER.replace("input: 5LP", "input: 5LP\n    when: opponent.comboHits < 30");

        assertThat(assertClean(fighter("", limited))).allMatch(combo -> combo.hits() == 30);
    }

    @Test
    void aLoopIsEndlessOnlyIfItEarnsTheMeterThatItSpends() {
        String paying = JABBER.replace("input: 5LP", "input: 5LP\n    cost: {super: 200}");

        provedInfinites(fighter("", paying.replace("damage: 100", "damage: 100, meter: 200")));
        assertThat(assertClean(fighter("", paying.replace("damage: 100", "damage: 100, meter: 100"))))
                .extracting(FoundCombo::hits)
                .contains(1, 29);
    }

    @Test
    void aLoopIsEndlessEvenOnceScalingLeavesItNoDamage() {
        provedInfinites(fighter("combo: {step: 0.5, floor: 0}", JABBER));
    }

    @Test
    void anOpponentWhoHasToAskForAirRecoveryDoesAsk() {
        String techable = JUGGLER.replace("juggle: 0", "juggle: 0, untechable: 10");

        assertClean(fighter("combo: {airRecovery: button}", techable));
    }

    @Test
    void aBudgetWithNoEndCompletesTheSearchForALoopAfterAKill() {
        String killer = "health: 200\n" + JUGGLER.replace("juggle: 0", "juggle: 2");
        ComboSearch search = Subjects.search(fighter("", killer)).position(Position.CENTRE);

        assertThat(search.budget(Long.MAX_VALUE).run().results())
                .extracting(result -> result.combo().kills(), Result::coverage)
                .containsExactly(tuple(true, Coverage.COMPLETE));
        assertThatThrownBy(() -> search.budget(-1)).hasMessageContaining("cannot be negative");
    }
}
