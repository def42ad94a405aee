package dev.kumite.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kumite.content.Library;
import dev.kumite.core.Hashes;
import dev.kumite.fight.Rules;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.replay.ReplayFile;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What only another process can show: replays outlive their fighters, their JVM and their recorder. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ReplayProcessTest {
    private static final String THIS_JAVA = System.getProperty("java.home");
    private static final Map<String, String> HASH_BY_FILE = new TreeMap<>();

    @TempDir
    static Path replays;

    @TempDir
    Path folder;

    @BeforeAll
    static void recordEachModeAndThenChangeTheFighters(@TempDir Path copies) throws IOException {
        Library library = Library.bundled();
        var fighters = new ArrayList<Path>();
        for (String name : library.fighters()) {
            try (var bundled =
                    Library.class.getClassLoader().getResourceAsStream("kumite/fighters/" + name + ".yaml")) {
                fighters.add(Files.write(copies.resolve("my-" + name + ".yaml"), bundled.readAllBytes()));
            }
        }
        for (String mode : library.rulesets()) {
            Path file = replays.resolve(mode + ".kumite");
            var call = new ArrayList<Object>(List.of("simulate", "--mode", mode, "--record", file, "--json"));
            Rules rules = library.rules(mode);
            for (int player = 1; player <= rules.definition().get(RulesDef.PLAYERS); player++) {
                Collections.rotate(fighters, 1);
                call.add("--p" + player);
                call.add(fighters.stream()
                        .limit(rules.teamSize())
                        .map(Path::toString)
                        .collect(Collectors.joining(",")));
            }
            JsonNode result = Call.of(call.toArray()).json();
            assertThat(result.get("events").findValuesAsText("type")).contains("hit", "matchEnd");
            HASH_BY_FILE.put(file.toString(), result.get("hash").asText());
        }
        Path withIntro =
                Replays.asInTheGame(replays.resolve("game.kumite"), "versus", "P1", 600, tick -> tick / 7 % 64);
        HASH_BY_FILE.put(
                withIntro.toString(),
                Hashes.hex(ReplayFile.read(withIntro).lastHash().orElseThrow()));
        for (Path fighter : fighters.subList(0, 2)) {
            String text = Files.readString(fighter);
            assertThat(text).contains("damage: ");
            Files.writeString(fighter, text.replace("damage: ", "damage: 1"));
        }
        for (Path fighter : fighters.subList(2, fighters.size())) {
            Files.delete(fighter);
        }
    }

    private static ProcessBuilder kumite(String javaHome, String option, Object... args) {
        return new ProcessBuilder(Stream.concat(
                        Stream.of(
                                Path.of(javaHome, "bin", "java"),
                                "-XX:TieredStopAtLevel=1",
                                "-XX:+UseSerialGC",
                                option,
                                "-cp",
                                System.getProperty("java.class.path"),
                                Kumite.class.getName()),
                        Stream.of(args))
                .map(String::valueOf)
                .toList());
    }

    /** Returns what went to standard error. */
    private String assertAllVerifyOn(String javaHome, String progress) throws IOException, InterruptedException {
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        ProcessBuilder builder = kumite(javaHome, "-Duser.language=tr", "replay", "verify", "--json", replays)
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().put("KUMITE_PROGRESS", progress);
        var call = new Call("replay verify", builder.start().waitFor(), Files.readString(out), Files.readString(err));

        JsonNode files = call.json().get("files");
        assertThat(files.findValuesAsText("file")).isNotEmpty().containsExactlyElementsOf(HASH_BY_FILE.keySet());
        assertThat(files.findValuesAsText("hash")).containsExactlyElementsOf(HASH_BY_FILE.values());
        return call.err();
    }

    @Test
    void everyModeVerifiesInAnotherProcessWhichShowsProgressAndRubsItOut() throws Exception {
        assertThat(assertAllVerifyOn(THIS_JAVA, "1"))
                .contains("\rVerifying [", "] 1 of " + HASH_BY_FILE.size())
                .endsWith(" \r");
    }

    @Test
    void everyModeVerifiesOnJdk25() throws Exception {
        String home = System.getenv("JAVA25_HOME");
        assumeTrue(home != null || Boolean.getBoolean("kumite.strict"), "JAVA25_HOME does not name a JDK 25");

        assertThat(home).as("JAVA25_HOME").isNotNull();
        assertThat(Path.of(home, "release")).content().contains("JAVA_VERSION=\"25");
        assertThat(assertAllVerifyOn(home, "0")).doesNotContain("Verifying");
    }

    @Test
    void aThousandReplaysShowProgressGoOnPastABadOneAndExitWithOne() throws Exception {
        Path many = Files.createDirectory(folder.resolve("many"));
        byte[] bytes =
                Files.readAllBytes(Replays.asInTheGame(folder.resolve("a.kumite"), "versus", "P1", 50, tick -> 0));
        for (int i = 1000; i < 2000; i++) {
            Files.write(many.resolve(i + ".kumite"), i == 1001 ? Arrays.copyOf(bytes, 99) : bytes);
        }
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        ProcessBuilder verify = kumite(THIS_JAVA, "-Xmx256m", "replay", "verify", many)
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        verify.environment().put("KUMITE_PROGRESS", "1");

        assertThat(verify.start().waitFor()).isOne();
        assertThat(err).content().contains("\rVerifying [", "999 of 1000 verified; 1 bad.");
        assertThat(out).content().contains("BAD  " + many.resolve("1001.kumite"), "1999.kumite");
    }

    private Path endless() throws IOException {
        return Files.writeString(
                folder.resolve("endless.yaml"),
                "kumite: 1\nkind: rules\nname: Endless\nrounds: {ticks: 0}\nmoves: {fidget: {when: free, duration: 1}}\n");
    }

    @Test
    void halfAnHoursEventsAreExportedWithoutBeingHeldInMemory() throws Exception {
        Path file = Replays.asInTheGame(folder.resolve("long.kumite"), endless().toString(), "P1", 100_000, tick -> 0);
        Path events = folder.resolve("events.json");

        Process export = kumite(THIS_JAVA, "-Xmx32m", "replay", "export", file, "--out", events)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();

        assertThat(export.waitFor()).isZero();
        assertThat(Files.size(events)).isGreaterThan(32 << 20);
    }

    @Test
    void norAreThoseThatSimulatePrints() throws Exception {
        Process simulate = kumite(
                        THIS_JAVA,
                        "-Xmx32m",
                        "simulate",
                        "--mode",
                        endless(),
                        "--p1",
                        "asha",
                        "--p2",
                        "bram",
                        "--p1-trace",
                        "5",
                        "--ticks",
                        100_000,
                        "--json")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();

        assertThat(simulate.getInputStream().transferTo(OutputStream.nullOutputStream()))
                .isGreaterThan(32 << 20);
        assertThat(simulate.waitFor()).isZero();
    }

    @Test
    void aKilledRecorderLeavesEveryCompleteChunk() throws Exception {
        Path mechanics = Stall.install(folder.resolve("mechanics"));
        Path cut = folder.resolve("cut.kumite");
        Path saved = folder.resolve("saved.kumite");
        Function<List<Object>, Object[]> simulate = more -> Stream.concat(
                        Stream.of(
                                "simulate",
                                "--p1",
                                "asha",
                                "--p2",
                                "oso",
                                "--mode",
                                "stalling",
                                "--mechanics",
                                mechanics),
                        more.stream())
                .toArray();
        Process recorder = kumite(THIS_JAVA, "-Dstall.tick=1000", simulate.apply(List.of("--record", cut)))
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        try (BufferedReader out = recorder.inputReader()) {
            assertThat(out.lines().anyMatch("stalled"::equals)).isTrue();
        } finally {
            recorder.destroyForcibly().waitFor();
        }

        Call.of("replay", "export", cut, "--out", saved).assertRefused(1, "--recover");
        JsonNode recovery = Call.of("replay", "export", cut, "--recover", "--out", saved, "--json")
                .json();

        assertThat(recovery.get("ticks").asInt()).isEqualTo(900);
        assertThat(Call.of("replay", "verify", saved, "--json", "--mechanics", mechanics)
                        .json()
                        .at("/files/0/hash"))
                .isEqualTo(Call.of(simulate.apply(List.of("--ticks", 900, "--json")))
                        .json()
                        .get("hash"));
    }
}
