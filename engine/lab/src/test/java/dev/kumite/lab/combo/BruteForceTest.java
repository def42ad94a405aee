package dev.kumite.lab.combo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.core.Events;
import dev.kumite.core.Field;
import dev.kumite.core.Hashes;
import dev.kumite.core.Role;
import dev.kumite.core.State;
import dev.kumite.fight.Body;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Match;
import dev.kumite.input.Directions;
import dev.kumite.input.History;
import dev.kumite.input.Trace;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares the search with one that knows nothing of moves, and tries each of five inputs on every tick. */
class BruteForceTest {
    /** With the least buffer, no chords and no hitstop, past input matters only by what was held and pressed last. */
    private static final String RULES = """
            input: {buffer: "1", limits: {chord: 0}}
            combo: {stunDecay: 0.2, juggleBudget: 1}
            knockdown: {soft: 2, hard: 2}
            """;

    private static final String FIGHTER = """
            walk: {forward: 2, back: 0}
            jump: {up: 0}
            gravity: 4
            standing: {width: 60}
            moves:
              jab:
                input: 5LP
                startup: 2
                active: 1
                recovery: 2
                hit: {damage: #1, onHit: #2, pushback: #3, hitstop: 0, meter: 0, box: {x: 0, y: 0, width: 36, height: 190}}
                cancel: {into: [#4]}
              heavy:
                input: 5HP
                startup: 4
                active: 2
                recovery: 3
                hit: {damage: #5, onHit: #6, pushback: 4, hitstop: 0, meter: 0, box: {x: 0, y: 0, width: 36, height: 190}}
              toss:
                input: 2HP
                startup: 3
                active: 1
                recovery: #7
                hit: {damage: #8, launch: {x: 0, y: 12}, hitstop: 0, meter: 0, box: {x: 0, y: 0, width: 34, height: 60}}
            """;

    private static final Map<String, String> STARTERS = Map.of("jab", "5LP", "heavy", "5HP", "toss", "2HP");
    private static final int LONGEST_STARTUP = 5;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5})
    void theSearchEqualsBruteForce(int seed) {
        Fighter fighter = new Subjects(folder).fighter(RULES, fighter(new Random(seed * 7919L)));

        ComboReport report = Subjects.search(fighter).budget(10_000_000).run();

        assertThat(report.results()).hasSize(6).allSatisfy(result -> {
            FoundCombo combo = result.combo();
            assertThat(result.coverage()).isEqualTo(Coverage.COMPLETE);
            assertThat(combo.damage())
                    .as("%s", combo)
                    .isEqualTo(bruteForce(fighter, combo.starter(), combo.position()));
        });
        assertThat(report.best()).anyMatch(combo -> combo.hits() >= 3);
    }

    @Tag("soak")
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 6, 7, 8})
    void andOnMoreFighters(int seed) {
        theSearchEqualsBruteForce(seed);
    }

    private static String fighter(Random random) {
        List<Object> values = List.of(
                100 + 10 * random.nextInt(20),
                3 + random.nextInt(3),
                2 + 2 * random.nextInt(2),
                random.nextBoolean() ? "heavy" : "toss",
                300 + 10 * random.nextInt(30),
                3 + random.nextInt(4),
                2 + random.nextInt(3),
                200 + 10 * random.nextInt(30));
        String text = FIGHTER;
        for (int i = 0; i < values.size(); i++) {
            text = text.replace("#" + (i + 1), values.get(i).toString());
        }
        return text;
    }

    private static int bruteForce(Fighter fighter, String starter, Position position) {
        Match match = Subjects.match(fighter, position, 0, 0);
        Body victim = match.bodies().get(1);
        var events = new Events();
        long[] choices = Stream.of("5", "6", "5LP", "5HP", "2HP")
                .mapToLong(token -> held(fighter, token))
                .toArray();
        Field[] fields = match.layout().fields().stream()
                .filter(field -> field.role() != Role.CLOCK && field.role() != Role.HISTORY)
                .filter(field -> !field.name().matches(".*\\.(health|damage|damageBy|previousMove)"))
                .toArray(Field[]::new);
        match.step(new long[] {held(fighter, STARTERS.get(starter)), 0}, events);
        var mostDamage = new HashMap<Long, Integer>();
        var open = new ArrayDeque<>(List.of(match.state().copy()));
        int best = 0;
        for (State state = open.poll(); state != null; state = open.poll()) {
            for (long input : choices) {
                match.state().copyFrom(state);
                int hits = victim.combo().hits();
                int health = victim.health();
                match.step(new long[] {input, 0}, events);
                boolean goesOn = victim.combo().hits() == hits + (victim.health() < health ? 1 : 0)
                        && (victim.combo().hits() > 0 || match.tick() < LONGEST_STARTUP);
                int damage = fighter.maxHealth() - victim.health();
                long situation = goesOn ? situation(match, fields) : 0;
                if (goesOn && damage > mostDamage.getOrDefault(situation, -1)) {
                    mostDamage.put(situation, damage);
                    best = Math.max(best, damage);
                    open.add(match.state().copy());
                }
            }
        }
        return best;
    }

    private static long held(Fighter fighter, String token) {
        return Trace.parse(token, fighter.rules().buttons()).held(0, true);
    }

    private static long situation(Match match, Field[] fields) {
        History history = match.players().get(0).history();
        long hash = Hashes.add(Hashes.add(Hashes.START, history.held()), history.pressed() & ~Directions.ALL);
        for (Field field : fields) {
            for (int i = 0; i < field.length(); i++) {
                hash = Hashes.add(hash, match.state().get(field, i));
            }
        }
        return hash;
    }
}
