package dev.kumite.lab.balance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.kumite.content.Library;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Rules;
import dev.kumite.fight.Stage;
import dev.kumite.fight.define.FighterDef;
import dev.kumite.lab.bot.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TournamentTest {
    private static final Library LIBRARY = Library.bundled();
    private static final Rules RULES = LIBRARY.defaultRules();
    private static final Stage STAGE = LIBRARY.stageFor(RULES);
    private static final Contender IDLE =
            new Contender(Fighter.of(FighterDef.BLANK.with(FighterDef.NAME, "Idle"), RULES), Level.EASY);

    private static List<Contender> bundled(Level level) {
        return LIBRARY.fighters().stream()
                .map(name -> new Contender(LIBRARY.fighter(name, RULES), level))
                .toList();
    }

    private static List<Object> results(Standings standings) {
        return Stream.of(0, 1, 2, 3)
                .<Object>map(i ->
                        List.of(standings.score(i, 0), standings.score(i, 1), standings.total(i), standings.moves(i)))
                .toList();
    }

    @Test
    void theResultsFollowFromTheSeedAndNotFromTheThreads() {
        var tournament = new Tournament(bundled(Level.HARD), STAGE, 2, 7);

        assertThat(results(tournament.play(1, () -> {})))
                .isEqualTo(results(tournament.play(5, () -> {})))
                .isNotEqualTo(results(new Tournament(bundled(Level.HARD), STAGE, 2, 8).play(2, () -> {})));
    }

    @Test
    void everyPairPlaysItsMatches() {
        var played = new AtomicInteger();

        Standings standings = new Tournament(bundled(Level.EASY), STAGE, 3, 0).play(2, played::incrementAndGet);

        assertThat(played).hasValue(18);
        for (int one = 0; one < 4; one++) {
            for (int other = 0; other < 4; other++) {
                assertThat(standings.score(one, other).matches()).isEqualTo(one == other ? 0 : 3);
                assertThat(standings.score(one, other))
                        .isEqualTo(standings.score(other, one).reversed());
            }
        }
    }

    @Test
    void aShotsHitsAreCreditedToItsMoveFromEitherSide(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("gunner.yaml"), """
                kumite: 1
                name: Gunner
                moves:
                  shoot: {input: 5LP, startup: 5, recovery: 10, spawn: {entity: ball, x: 40, y: 60, velocity: {x: 20}}}
                  never: {input: 5HP, when: distance < 0, duration: 5}
                entities:
                  ball: {duration: 60, hit: {damage: 10000, box: {x: -20, y: -20, width: 40, height: 40}}}
                """);
        var gunner = new Contender(LIBRARY.fighter(file.toString(), RULES), Level.NORMAL);

        Standings standings = new Tournament(List.of(IDLE, gunner), STAGE, 4, 0).play(2, () -> {});

        assertThat(standings.score(1, 0)).isEqualTo(new Score(4, 0, 0));
        MoveUse shoot = standings.moves(1).get(0);
        assertThat(shoot.hits()).as("one for each round").isEqualTo(8);
        assertThat(shoot.uses()).isGreaterThanOrEqualTo(shoot.hits() + shoot.blocked());
        assertThat(shoot.damage()).isGreaterThanOrEqualTo(8L * IDLE.fighter().maxHealth());
        assertThat(standings.moves(1).get(1)).isEqualTo(new MoveTally.Counted("never", 0, 0, 0, 0));
    }

    @Test
    void fightersWhoCannotHurtEachOtherDraw() {
        Score score = new Tournament(List.of(IDLE, IDLE), STAGE, 2, 0)
                .play(2, () -> {})
                .total(0);

        assertThat(score).isEqualTo(new Score(0, 0, 2));
        assertThat(score.rate()).isEqualTo(0.5);
    }

    @ParameterizedTest
    @CsvSource({
        "50, 50, 0.4038, 0.5962",
        "81, 182, 0.2553, 0.3662",
        "0, 20, 0, 0.1611",
        "20, 0, 0.8389, 1",
        "0, 0, 0, 1"
    })
    void theIntervalIsWilsons(int wins, int losses, double low, double high) {
        var score = new Score(wins, losses, 0);

        assertThat(score.low()).isCloseTo(low, within(1e-4));
        assertThat(score.high()).isCloseTo(high, within(1e-4));
    }

    @Test
    void whatCannotBePlayedIsRefused() {
        var stranger = new Contender(LIBRARY.fighter("asha", LIBRARY.rules("ring")), Level.EASY);

        assertThatThrownBy(() -> new Tournament(List.of(IDLE), STAGE, 1, 0)).hasMessageContaining("two contenders");
        assertThatThrownBy(() -> new Tournament(List.of(IDLE, IDLE), STAGE, 0, 0))
                .hasMessageContaining("one match or more");
        assertThatThrownBy(() -> new Tournament(List.of(IDLE, IDLE), STAGE, 1, 0).play(0, () -> {}))
                .hasMessageContaining("one thread or more, not 0");
        assertThatThrownBy(() -> new Tournament(List.of(IDLE, stranger), STAGE, 9, 0).play(2, () -> {}))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("other rules");
    }

    @Test
    @Tag("soak")
    void noBundledMatchupIsWorseThan35To65() {
        Standings standings = new Tournament(bundled(Level.HARD), STAGE, 400, 2029)
                .play(Runtime.getRuntime().availableProcessors(), () -> {});

        for (int one = 0; one < 4; one++) {
            for (int other = 0; other < one; other++) {
                assertThat(standings.score(one, other).rate())
                        .as(
                                "%s against %s",
                                LIBRARY.fighters().get(one), LIBRARY.fighters().get(other))
                        .isBetween(0.35, 0.65);
            }
        }
    }
}
