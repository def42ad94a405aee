package dev.kumite.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code simulate --record}, and {@code replay info}, {@code verify}, {@code diff} and {@code watch}. */
class ReplayCommandTest {
    @TempDir
    Path folder;

    private Path match;
    private JsonNode played;

    @BeforeEach
    void record() throws IOException {
        match = folder.resolve("match.kumite");
        played = Replays.record(match, "--seed", 7, "--ticks", 700);
    }

    @Test
    void recordingReplacesAFileOnlyByForce() throws IOException {
        byte[] before = Files.readAllBytes(match);

        Replays.simulate("--record", match).assertRefused(1, "--force");
        Replays.simulate("--record", folder, "--force").assertRefused(1, "folder");
        Replays.simulate("--force").assertRefused(2, "--record");
        assertThat(match).hasBinaryContent(before);

        JsonNode second = Replays.record(match, "--force", "--ticks", 10);
        assertThat(Call.of("replay", "verify", "--json", match).json().at("/files/0/hash"))
                .isEqualTo(second.get("hash"));
        assertThat(folder.toFile().list()).containsExactly("match.kumite");
    }

    @Test
    void aRecordingThatCannotBeWrittenWarnsAndTheMatchGoesOn() throws IOException {
        Call call = Replays.simulate("--seed", 7, "--ticks", 700, "--record", match.resolve("under-a-file.kumite"));

        assertThat(call.json()).isEqualTo(played);
        assertThat(call.err()).hasLineCount(1).contains("warning", "under-a-file");
    }

    @Test
    void verifyGoesOnPastBadFilesInAFixedOrder() throws IOException {
        byte[] bytes = Files.readAllBytes(match);
        Path deeper = Files.createDirectories(folder.resolve("b"));
        for (int i = 100; i < 300; i++) {
            Files.write(deeper.resolve(i + ".KUMITE"), bytes);
        }
        bytes[bytes.length / 2] ^= 1;
        Path damaged = Files.write(deeper.resolve("150.KUMITE"), bytes);
        Files.writeString(folder.resolve("notes.txt"), "no replay");

        Call call = Call.of("replay", "verify", folder, folder.resolve("absent"), "--json", "--threads", 3);

        JsonNode files = call.json(1).get("files");
        assertThat(files.findValuesAsText("file").subList(0, 201)).isSorted().endsWith(match.toString());
        assertThat(files.findValuesAsText("hash"))
                .filteredOn(played.get("hash").asText()::equals)
                .hasSize(200);
        assertThat(files.valueStream()
                        .filter(file -> !file.get("ok").asBoolean())
                        .map(JsonNode::toString))
                .satisfiesExactly(
                        first -> assertThat(first).contains("150.KUMITE", "CRC"),
                        second -> assertThat(second).contains("absent", "no such file"));
        assertThat(Call.of("replay", "verify", folder, folder.resolve("absent"), "--json", "--threads", 1))
                .isEqualTo(call);
        Call text = Call.of("replay", "verify", damaged, match);
        assertThat(text.out())
                .contains("BAD  " + damaged, "ok   " + played.get("hash").asText() + "  " + match);
        assertThat(text.err()).contains("1 of 2 verified; 1 bad.");
    }

    @Test
    void aFolderWithNothingToVerifyIsNoSuccess() throws IOException {
        Call call = Call.of("replay", "verify", "--json", Files.createDirectory(folder.resolve("empty")));

        assertThat(call.json(1).at("/files/0/problem").asText()).contains("no .kumite files");
        Call.of("replay", "verify", match, "--threads", 0).assertRefused(2, "--threads");
    }

    @Test
    void aMissingMechanicIsNamed() throws IOException {
        Path mechanics = Stall.install(folder.resolve("mechanics"));
        Replays.record(match, "--force", "--ticks", 50, "--mode", "stalling", "--mechanics", mechanics);
        String cause = "unknown mechanic \"stall\"";

        assertThat(Call.of("replay", "verify", match, "--json")
                        .json(1)
                        .at("/files/0/problem")
                        .asText())
                .contains(cause);
        assertThat(Call.of("replay", "info", match).out()).contains(cause);
        Call.of("replay", "diff", match, match).assertRefused(1, cause);
        Call.of("replay", "watch", match).assertRefused(1, cause);
        assertThat(Call.of("replay", "verify", match, "--mechanics", mechanics).status())
                .isZero();
    }

    @Test
    void infoReadsAllThreeFormats() throws IOException {
        Call.of("replay", "export", match, "--out", folder.resolve("x.v2rm"));
        Call.of("replay", "export", match, "--out", folder.resolve("x.v2in"));

        JsonNode files = Call.of(
                        "replay",
                        "info",
                        "--json",
                        match,
                        folder.resolve("x.v2rm"),
                        folder.resolve("x.p2.v2in"),
                        folder)
                .json(1)
                .get("files");

        assertThat(files.findValuesAsText("format")).containsExactly("V2RF", "V2RM", "V2IN");
        assertThat(files.findValuesAsText("ticks")).containsExactly("700", "700");
        assertThat(files.at("/0/hash")).isEqualTo(played.get("hash"));
        assertThat(files.at("/0/fighters")).hasToString("[\"Asha\",\"Bram\"]");
        assertThat(files.at("/1/fingerprint").asText())
                .hasSize(16)
                .isEqualTo(files.at("/0/fingerprint").asText());
        assertThat(files.at("/2/slot").asInt()).isEqualTo(1);
        assertThat(files.at("/3/problem").asText()).contains("cannot be read");
    }

    @Test
    void aReplaysTextCannotSteerTheTerminal() {
        Path odd = Replays.asInTheGame(folder.resolve("odd.kumite"), "versus", "\u001b[2J\nok", 5, tick -> 0);

        assertThat(Call.of("replay", "info", odd).out()).contains("?[2J?ok, P2").doesNotContain("\u001b");
        assertThat(Call.of("replay", "verify", "\u001b[2J").out())
                .contains("?[2J")
                .doesNotContain("\u001b");
    }

    @Test
    void diffNamesTheFirstTickAndField() throws IOException {
        Path early = folder.resolve("early.kumite");
        Path late = folder.resolve("late.kumite");
        Replays.record(early, "--p1-trace", "5*20 6*9", "--ticks", 60);
        Replays.record(late, "--p1-trace", "5*21 6*8", "--ticks", 60);

        JsonNode difference =
                Call.of("replay", "diff", early, late, "--json").json(1).get("difference");

        assertThat(difference.get("tick").asInt()).isEqualTo(20);
        assertThat(difference.get("inputTick").asInt()).isEqualTo(20);
        assertThat(difference.get("field").asText()).startsWith("player0.");
        assertThat(Call.of("replay", "diff", early, late).out())
                .contains("tick 20, at " + difference.get("field").asText());
        assertThat(Call.of("replay", "diff", match, match, "--json")
                        .json()
                        .get("same")
                        .asBoolean())
                .isTrue();
    }
}
