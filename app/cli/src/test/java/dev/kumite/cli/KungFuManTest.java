package dev.kumite.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertAll;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A character that nobody here designed plays as his own files say, in both of his versions. */
class KungFuManTest {
    private static final int SCALE = 10;
    private static final String FALLING = "9*4 5*27 ";

    private static final Map<Integer, String> GROUND_NORMALS = Map.of(
            200, "5LP", 210, "5MP", 230, "5LK", 240, "5MK", 400, "2*3 2LP", 410, "2*3 2MP", 430, "2*3 2LK", 440,
            "2*3 2MK");
    private static final Map<Integer, String> AIR_NORMALS = Map.of(600, "5LP", 610, "5MP", 630, "5LK", 640, "5MK");
    private static final Map<Integer, String> SPECIALS_AND_SUPERS = Map.ofEntries(
            Map.entry(1000, "2 3 6LP"),
            Map.entry(1010, "2 3 6MP"),
            Map.entry(1020, "2 3 6LP+MP"),
            Map.entry(1050, "6 5 6 6LK"),
            Map.entry(1060, "6 5 6 6MK"),
            Map.entry(1070, "6 5 6 6LK+MK"),
            Map.entry(1100, "6 2 3LP"),
            Map.entry(1110, "6 2 3MP"),
            Map.entry(1120, "6 2 3LP+MP"),
            Map.entry(1200, "2 1 4LP"),
            Map.entry(1210, "2 1 4MP"),
            Map.entry(1220, "2 1 4LP+MP"),
            Map.entry(1400, "2 3 6LK"),
            Map.entry(1410, "2 3 6MK"),
            Map.entry(1420, "2 3 6LK+MK"),
            Map.entry(3000, "2 3 6 2 3 6LP"),
            Map.entry(3050, "2 1 4 2 1 4MP"));

    private static final Map<String, Path> IMPORTED = new HashMap<>();

    @TempDir
    static Path root;

    @BeforeAll
    static void writeADummy() throws IOException {
        Files.writeString(root.resolve("dummy.yaml"), "{kumite: 1, name: Dummy, extends: human}");
    }

    static Stream<String> versions() {
        return Stream.of("kfm-1.0", "kfm-2002");
    }

    private static Path source(String version) {
        Path folder = Path.of(System.getProperty("kumite.data", "data"), "mugen", version);
        assumeTrue(Files.exists(folder) || Boolean.getBoolean("kumite.strict"), "the public data has no " + folder);
        return folder;
    }

    private static Path fighter(String version) {
        return IMPORTED.computeIfAbsent(version, name -> {
            Call call = Call.of("import", "mugen", source(name).resolve("kfm.def"), "--out", root.resolve(name));
            assertThat(call.status()).as(call.err()).isZero();
            return root.resolve(name);
        });
    }

    private static Call play(String version, String trace, int meter) {
        List<?> seats =
                List.of("simulate", "--p1", fighter(version), "--p2", root.resolve("dummy.yaml"), "--p1-trace", trace);
        List<?> start = List.of("--distance", 0, "--position", "corner", "--meter", meter, "--json");
        return Call.of(Stream.concat(seats.stream(), start.stream()).toArray());
    }

    private static int first(Call played, String type, String key) throws IOException {
        return played.events(type, key).stream()
                .findFirst()
                .map(Integer::parseInt)
                .orElse(-1);
    }

    /** Returns the measured frame data of the move that a trace started. Two taps forward start a run first. */
    private static JsonNode measured(JsonNode frames, Call played) throws IOException {
        String move = played.events("move", "move").stream()
                .filter(name -> !name.equals("run"))
                .findFirst()
                .orElseThrow();
        return frames.get("moves")
                .valueStream()
                .filter(row -> row.get("name").asText().equals(move))
                .findFirst()
                .orElseThrow();
    }

    @ParameterizedTest
    @MethodSource("versions")
    void hePassesCheckAndNoMoveWasInvalid(String version) throws IOException {
        for (String mode : List.of("versus", "tag", "street")) {
            assertThat(Call.of("check", fighter(version), "--mode", mode, "--json")
                            .json()
                            .get("problems"))
                    .isEmpty();
        }
        assertThat(fighter(version).resolve("import-report.txt"))
                .content()
                .contains("by Elecbyte", "state -3", "kfm.snd")
                .doesNotContain("common1.cns", "would not be valid");
    }

    @ParameterizedTest
    @MethodSource("versions")
    void hisAttacksComeFromTheirCommandsWithHisTimingAndDamage(String version) throws IOException {
        var files = new KungFuManFiles(source(version));
        JsonNode frames =
                Call.of("frames", fighter(version), "--format", "json").json();
        var traces = new HashMap<>(GROUND_NORMALS);
        traces.putAll(SPECIALS_AND_SUPERS);
        AIR_NORMALS.forEach((state, button) -> traces.put(state, FALLING + button));
        traces.keySet().removeIf(state -> !files.has(state));
        assertThat(traces).hasSize(version.equals("kfm-1.0") ? 29 : 26);

        assertAll(traces.entrySet().stream()
                .map(attack -> () -> compare(attack.getKey(), play(version, attack.getValue(), 1000), frames, files)));
    }

    private static void compare(int state, Call played, JsonNode frames, KungFuManFiles files) throws IOException {
        List<Boolean> active = files.activeTicks(state);
        int start = active.indexOf(true);
        JsonNode row = measured(frames, played);
        assertThat(row.get("startup").asInt()).as("startup of %d", state).isEqualTo(start + 1);
        assertThat(first(played, "hit", "amount")).as("damage of %d", state).isEqualTo(SCALE * files.damage(state));
        if (GROUND_NORMALS.containsKey(state)) {
            int wait = first(played, "hit", "tick") - first(played, "move", "tick");
            assertThat(List.of(wait, row.get("active").asInt(), row.get("total").asInt()))
                    .as("ticks before the hit, active ticks and length of %d", state)
                    .containsExactly(start, active.lastIndexOf(true) - start + 1, active.size());
        }
    }

    @ParameterizedTest
    @MethodSource("versions")
    void heThrowsBothWays(String version) throws IOException {
        int damage = SCALE * new KungFuManFiles(source(version)).number(810, "(?s)targetlifeadd.*?value=-");

        for (String trace : List.of("6MP", "4MP")) {
            Call played = play(version, trace, 0);
            assertThat(played.events("throw", "slot")).as(trace).containsExactly("0");
            JsonNode victim = played.json().at("/fighters/1");
            assertThat(victim.get("maxHealth").asInt() - victim.get("health").asInt())
                    .isEqualTo(damage);
        }
    }

    @ParameterizedTest
    @MethodSource("versions")
    void aSuperNeedsABarAndCancelsANormal(String version) throws IOException {
        String motion = SPECIALS_AND_SUPERS.get(3000);

        assertThat(play(version, motion, 999).events("superFreeze", "slot")).isEmpty();
        Call cancelled = play(version, "5MK 5*8 " + motion, 1000);
        assertThat(cancelled.events("superFreeze", "slot")).containsExactly("0");
        assertThat(cancelled.events("hit", "slot")).hasSize(4);
    }

    @ParameterizedTest
    @MethodSource("versions")
    void theToolsWorkOnHim(String version) throws IOException {
        Path kfm = fighter(version);
        assertThat(Call.of("frames", kfm, "--format", "html").out()).contains("Kung Fu Man", "data:image/");

        JsonNode combos = Call.of("combos", kfm, "--budget", 3000, "--meter", 0, "--position", "centre", "--json")
                .json();
        assertThat(combos.get("best").valueStream())
                .anyMatch(combo -> combo.get("hits").asInt() >= 3);

        Path replay = root.resolve(version + ".kumite");
        JsonNode match = Call.of("simulate", "--p1", kfm, "--p2", "bram", "--record", replay, "--json")
                .json();
        assertThat(match.get("winner").isInt()).isTrue();
        assertThat(Call.of("replay", "verify", replay, "--json").json().at("/files/0/hash"))
                .isEqualTo(match.get("hash"));

        JsonNode online =
                Call.of("netsim", "--p1", kfm, "--minutes", 0.15, "--json").json();
        assertThat(online.get("desyncs").asInt()).isZero();
        assertThat(online.get("finished").asBoolean()).isTrue();
    }
}
