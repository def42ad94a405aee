package dev.kumite.lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.content.Library;
import dev.kumite.core.Event;
import dev.kumite.core.Events;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.fight.Rules;
import dev.kumite.fight.Status;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.input.Directions;
import dev.kumite.input.Trace;
import dev.kumite.lab.Punishes.Punish;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PunishesTest {
    private static final String ATTACKER = """
            kumite: 1
            name: Attacker
            moves:
              minus-3:
                input: 5LP
                startup: 4
                active: 1
                recovery: 20
                limb: false
                hit: {damage: 100, onHit: 0, onBlock: -3, pushback: 0, box: {x: 0, y: 60, width: 90, height: 80}}
              minus-4: {extends: minus-3, input: 5MP, hit: {onBlock: -4}}
              minus-5: {extends: minus-3, input: 5HP, hit: {onBlock: -5}}
              minus-8: {extends: minus-3, input: 5LK, hit: {onBlock: -8}}
              shove: {extends: minus-8, input: 5MK, hit: {pushback: 90}}
              elusive: {extends: minus-8, input: 5HK, timeline: [{at: 5, to: 22, invulnerable: [all]}]}
              unblockable: {extends: minus-8, input: 6HK, hit: {unblockable: true}}
            """;
    private static final String OPPONENT = """
            kumite: 1
            name: Opponent
            moves:
              jab:
                input: 5LP
                startup: 4
                recovery: 7
                hit: {damage: 100, onHit: 0, onBlock: 0, box: {x: 0, y: 60, width: 70, height: 80}}
              poke: {extends: jab, input: 5MK, startup: 8, hit: {damage: 200, box: {x: 0, y: 60, width: 220, height: 80}}}
              charge: {extends: jab, input: "[4]6HP", startup: 5, hit: {damage: 300}}
              throw: {extends: jab, input: LP+LK, startup: 5, hit: {kind: throw, damage: 400}}
              super:
                extends: jab
                input: 236236K
                startup: 5
                cost: {super: 1000}
                hit: {damage: 500}
                timeline: [{at: 1, superFreeze: 30}]
            """;

    private static Fighter attacker;
    private static Fighter opponent;
    private static Map<String, Optional<List<Punish>>> found;

    @BeforeAll
    static void measure(@TempDir Path folder) throws IOException {
        Rules rules = Rules.of(RulesDef.BLANK.with(RulesDef.NAME, "Plain"));
        attacker = Library.bundled()
                .fighter(Files.writeString(folder.resolve("a.yaml"), ATTACKER).toString(), rules);
        opponent = Library.bundled()
                .fighter(Files.writeString(folder.resolve("o.yaml"), OPPONENT).toString(), rules);
        var punishes = new Punishes(attacker, opponent);
        found = FrameData.measure(attacker).stream()
                .collect(Collectors.toMap(row -> row.move().name(), punishes::of));
    }

    private static List<String> names(String move) {
        return found.get(move).orElseThrow().stream().map(Punish::move).toList();
    }

    @ParameterizedTest
    @CsvSource({
        "minus-3, ''",
        "minus-4, jab",
        "minus-5, super throw charge jab",
        "minus-8, super throw charge poke jab",
        "shove, poke"
    })
    void aPunishIsFastEnoughAndReaches(String move, String mostDamagingFirst) {
        assertThat(String.join(" ", names(move))).isEqualTo(mostDamagingFirst);
    }

    @Test
    void aPunishWaitsForItsMoment() {
        assertThat(found.get("elusive").orElseThrow())
                .extracting(punish -> punish.move() + " " + punish.delay())
                .contains("jab 3", "poke 0");
    }

    @Test
    void aMoveThatIsNotBlockedIsNeitherSafeNorPunished() {
        assertThat(found.get("unblockable")).isEmpty();
    }

    /** No help here: one player blocks and then presses a button on some tick, and the other holds back. */
    @ParameterizedTest
    @ValueSource(strings = {"minus-3", "minus-4", "minus-5", "minus-8", "shove", "elusive"})
    void agreesWithPlainPlayOnEveryTick(String move) {
        for (String answer : List.of("jab", "poke")) {
            int best = IntStream.range(5, 60)
                    .map(tick -> damageInPlainPlay(move, answer, tick))
                    .max()
                    .orElseThrow();

            assertThat(found.get(move).orElseThrow().stream()
                            .filter(punish -> punish.move().equals(answer))
                            .mapToInt(Punish::damage)
                            .sum())
                    .as(answer)
                    .isEqualTo(best);
        }
    }

    private static int damageInPlainPlay(String move, String answer, int pressedOn) {
        Match match = Sparring.match(attacker, opponent, 3000);
        var events = new Events();
        for (int tick = 0; tick < 100; tick++) {
            boolean guards = tick >= 3 && tick < pressedOn && (tick == 3 || isBlocking(match));
            long reply = tick == pressedOn ? press(opponent, answer) : guards ? Directions.RIGHT : 0;
            match.step(new long[] {tick == 0 ? press(attacker, move) : Directions.LEFT, reply}, events);
            for (int i = 0; i < events.size(); i++) {
                Event event = events.get(i);
                if (event.is(FightEvents.HIT) && event.source() == 1) {
                    return event.amount();
                }
            }
        }
        return 0;
    }

    private static boolean isBlocking(Match match) {
        return match.players().get(1).body().status() == Status.BLOCKSTUN;
    }

    private static long press(Fighter fighter, String move) {
        Trace command = fighter.move(move)
                .orElseThrow()
                .command()
                .orElseThrow()
                .example(fighter.rules().buttons());
        return command.held(command.length() - 1, true);
    }
}
