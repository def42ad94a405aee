package dev.kumite.lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.content.Library;
import dev.kumite.fight.Rules;
import dev.kumite.fight.define.KnockdownDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.spec.Spec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class FrameDataTest {
    private static final Library LIBRARY = Library.bundled();
    private static final String FIGHTER = """
            kumite: 1
            name: Subject
            stances: {coil: {}}
            variables: {primed: {}}
            moves:
              jab:
                input: 5LP
                startup: 4
                active: 3
                recovery: 7
                hit: {damage: 300, hitstun: 13, blockstun: 8, hitstop: 9, box: {x: 0, y: 60, width: 90, height: 80}}
                cancel: {into: [second]}
              second: {extends: jab, input: 5MP, followUp: true, startup: 6}
              low: {extends: jab, input: 2LK, hit: {guard: low}}
              overhead: {extends: jab, input: 6MK, hit: {guard: overhead}}
              unblockable: {extends: jab, input: 6HK, hit: {unblockable: true}}
              sweep: {extends: jab, input: 2HK, hit: {knockdown: hard}}
              charge: {extends: jab, input: "[4]6HP"}
              super: {extends: jab, input: 236236K, cost: {super: 1000}, timeline: [{at: 1, superFreeze: 30}]}
              shadowed: {extends: jab}
              jump-in: {extends: jab, input: j.HP, untilLanding: true}
              coil: {input: 214K, duration: 10, timeline: [{at: 10, stance: coil}]}
              strike: {extends: jab, input: 5HK, stance: coil, startup: 9}
              prime: {input: 22P, duration: 20, timeline: [{at: 20, set: {primed: 1}}]}
              primed: {extends: jab, input: 4HK, when: primed, startup: 11}
              astray: {extends: jab, input: 3HP, hit: {box: {x: 0, y: 500, width: 9, height: 9}}}
              throw:
                input: LP+LK
                startup: 1
                active: 3
                recovery: 20
                hit: {kind: throw, damage: 1200, box: {x: 0, y: 40, width: 70, height: 90}}
              fireball: {input: 236P, startup: 12, recovery: 30, spawn: {entity: ball, x: 60, y: 100}}
            entities:
              ball:
                duration: 100
                velocity: {x: 5}
                hit: {damage: 600, hitstun: 25, blockstun: 20, hitstop: 8, box: {x: -20, y: -20, width: 40, height: 40}}
            """;

    private static Map<String, MoveFrames> frames;

    @BeforeAll
    static void measure(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("subject.yaml"), FIGHTER);
        Rules rules = Rules.of(RulesDef.BLANK.with(RulesDef.NAME, "Plain"));
        frames = FrameData.measure(LIBRARY.fighter(file.toString(), rules)).stream()
                .collect(Collectors.toMap(row -> row.move().name(), row -> row));
    }

    private static String figures(MoveFrames row) {
        return Stream.of(
                        row.startup(),
                        row.active(),
                        row.recovery(),
                        row.total(),
                        row.damage(),
                        row.onHit(),
                        row.onBlock())
                .map(figure -> figure.isPresent() ? String.valueOf(figure.getAsInt()) : "-")
                .collect(Collectors.joining(" "));
    }

    /** Advantage is stun - (active - 1 + recovery). A fireball's victim also waits out the hitstop. */
    @ParameterizedTest
    @CsvSource({
        "jab, 4 3 7 13 300 4 -1, []",
        "low, 4 3 7 13 300 4 -1, []",
        "overhead, 4 3 7 13 300 4 -1, []",
        "charge, 4 3 7 13 300 4 -1, []",
        "super, 4 3 7 13 300 4 -1, []",
        "unblockable, 4 3 7 13 300 4 -, []",
        "astray, 4 3 7 13 - - -, []",
        "second, 6 3 7 15 300 4 -1, [jab]",
        "strike, 9 3 7 18 300 4 -1, [coil]",
        "primed, 11 3 7 20 300 4 -1, [prime]",
        "coil, - - - 10 - - -, []",
        "fireball, 12 1 30 42 600 3 -2, []"
    })
    void measuresAsPlayersCount(String move, String expected, String parents) {
        assertThat(figures(frames.get(move))).isEqualTo(expected);
        assertThat(frames.get(move).parents()).hasToString(parents);
        assertThat(frames.get(move).knocksDown()).isFalse();
    }

    @Test
    void aKnockdownCountsToTheEndOfWakeUp() {
        Spec<KnockdownDef> usual = KnockdownDef.BLANK;
        MoveFrames sweep = frames.get("sweep");

        assertThat(sweep.knocksDown()).isTrue();
        assertThat(sweep.onHit().orElseThrow())
                .isGreaterThan(usual.get(KnockdownDef.HARD) + usual.get(KnockdownDef.WAKE_UP) - 9);
        assertThat(sweep.onBlock()).hasValue(-1);
    }

    @Test
    void aThrowHasDamageAndNoFigureOnBlock() {
        assertThat(figures(frames.get("throw"))).matches("1 3 20 23 1200 \\d+ -");
    }

    @Test
    void aJumpInHasNoFixedRecovery() {
        assertThat(frames.get("jump-in").inAir()).isTrue();
        assertThat(figures(frames.get("jump-in"))).matches("4 3 - - 300 \\d+ \\d+");
    }

    @Test
    void aMoveThatNeverComesOutHasNoFigures() {
        assertThat(frames.get("shadowed").wasPlayed()).isFalse();
        assertThat(figures(frames.get("shadowed"))).isEqualTo("- - - - - - -");
    }

    @ParameterizedTest
    @MethodSource("dev.kumite.lab.bot.BotTest#modes")
    void playsEveryBundledMove(String mode) {
        Rules rules = LIBRARY.rules(mode);
        for (String name : LIBRARY.fighters()) {
            assertThat(FrameData.measure(LIBRARY.fighter(name, rules))).allSatisfy(row -> {
                assertThat(row.wasPlayed())
                        .as("%s's %s comes out", name, row.move())
                        .isTrue();
                assertThat(row.startup().orElse(0))
                        .as("%s's %s", name, row.move())
                        .isEqualTo(row.move().startup());
            });
        }
    }
}
