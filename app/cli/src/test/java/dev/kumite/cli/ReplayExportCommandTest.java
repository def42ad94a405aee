package dev.kumite.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kumite.input.Directions;
import dev.kumite.replay.SampleStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayExportCommandTest {
    @TempDir
    Path folder;

    private Path match;
    private JsonNode played;

    @BeforeEach
    void record() throws IOException {
        match = folder.resolve("match.kumite");
        played = Replays.record(match, "--seed", 3, "--meter", 500, "--position", "corner");
    }

    private Call export(Path source, String out, Object... options) {
        return Call.of(
                Stream.concat(Stream.of("replay", "export", source, "--out", folder.resolve(out)), Stream.of(options))
                        .toArray());
    }

    private Call playTraces(Path content, int ticks) {
        return Call.of(
                "simulate",
                "--json",
                "--content",
                content,
                "--ticks",
                ticks,
                "--p1-trace",
                "@" + folder.resolve("t.p1.trace"),
                "--p2-trace",
                "@" + folder.resolve("t.p2.trace"));
    }

    private static JsonNode hashOf(Path replay) throws IOException {
        return Call.of("replay", "verify", "--json", replay).json().at("/files/0/hash");
    }

    /** Cues are looks, which a replay does not carry. */
    private JsonNode playedWithoutCues() {
        JsonNode copy = played.deepCopy();
        copy.withArrayProperty("events")
                .removeIf(event -> event.get("type").asText().equals("cue"));
        return copy;
    }

    @Test
    void eventsAreWhatSimulatePrinted() throws IOException {
        export(match, "events.json");

        assertThat(new ObjectMapper().readTree(folder.resolve("events.json").toFile()))
                .isEqualTo(playedWithoutCues());
    }

    @Test
    void tracesReproduceTheMatch() throws IOException {
        int ticks = played.get("ticks").asInt();

        assertThat(export(match, "t.trace").err()).contains("These traces reproduce the match.", "--ticks " + ticks);

        assertThat(playTraces(match, ticks).json()).isEqualTo(playedWithoutCues());
        assertThat(Replays.simulate(
                                "--seed",
                                3,
                                "--meter",
                                500,
                                "--position",
                                "corner",
                                "--ticks",
                                ticks,
                                "--p1-trace",
                                "@" + folder.resolve("t.p1.trace"),
                                "--p2-trace",
                                "@" + folder.resolve("t.p2.trace"))
                        .json())
                .isEqualTo(played);
    }

    @Test
    void tracesOfAMatchWithAnIntroNeedItsContent() throws IOException {
        Path game = Replays.asInTheGame(folder.resolve("game.kumite"), "versus", "P1", 300, tick -> Directions.RIGHT);

        assertThat(export(game, "t.trace").err()).contains("intro", "only with --content");
        assertThat(playTraces(game, 300).json().get("hash")).isEqualTo(hashOf(game));
    }

    @Test
    void tracesThatCannotReproduceTheMatchSaySo() throws IOException {
        Path mode = Files.writeString(
                folder.resolve("last.yaml"), "{kumite: 1, extends: versus, input: {opposites: last-wins}}");
        Path game = Replays.asInTheGame(
                folder.resolve("game.kumite"),
                mode.toString(),
                "P1",
                300,
                tick -> Directions.LEFT | (tick < 200 ? 0 : Directions.RIGHT));

        assertThat(export(game, "t.trace").err()).contains("do not reproduce", "tick 200 p1 holds opposite directions");
        assertThat(playTraces(game, 300).json().get("hash")).isNotEqualTo(hashOf(game));
    }

    @Test
    void contentSettlesTheSetup() {
        Call.of("simulate", "--content", match, "--p1", "ren").assertRefused(2, "--p1 cannot go with --content");
        Call.of("simulate", "--content", match, "--meter", 1).assertRefused(2, "--meter cannot go with --content");
        Call.of("simulate", "--content", match, "--p3-trace", "5").assertRefused(2, "the match has 2 players");
        Call.of("simulate", "--p1", "ren").assertRefused(2, "--p2");
    }

    @Test
    void aV2rmFileIsAReplayGivenItsContent() throws IOException {
        export(match, "m.v2rm");
        export(match, "m.content");
        Path exchange = folder.resolve("m.v2rm");
        Path other = folder.resolve("other.kumite");
        Replays.record(other, "--ticks", 1);

        for (Path content : List.of(match, folder.resolve("m.content"))) {
            JsonNode verdict = Call.of("replay", "verify", "--json", exchange, "--content", content)
                    .json()
                    .at("/files/0");
            assertThat(verdict.get("hash")).isEqualTo(played.get("hash"));
            assertThat(verdict.get("compared").asBoolean()).isFalse();
            assertThat(Call.of("replay", "diff", exchange, match, "--content", content)
                            .status())
                    .isZero();
        }
        export(exchange, "again.kumite", "--content", match);
        assertThat(hashOf(folder.resolve("again.kumite"))).isEqualTo(played.get("hash"));
        export(exchange, "e.json").assertRefused(1, "--content");
        export(exchange, "e.json", "--content", other).assertRefused(1, "other content");
        export(exchange, "e.json", "--content", exchange).assertRefused(1, "has no content");
        export(exchange, "e.json", "--content", Files.writeString(folder.resolve("f.yaml"), "kumite: 1"))
                .assertRefused(1, "neither a replay nor exported content");
    }

    @Test
    void nothingIsOverwrittenWithoutForceAndARefusalWritesNothing() throws IOException {
        Path mine = Files.writeString(folder.resolve("s.p2.v2in"), "mine");

        export(match, "s.v2in").assertRefused(1, "--force");
        export(match, "match.kumite", "--format", "gif", "--force").assertRefused(1, "being exported");
        export(match, "s.p2.v2in/x.json").assertRefused(1, "cannot write");
        export(match, "x.txt").assertRefused(2, "--format");
        export(match, "x.json", "--from", 5).assertRefused(2, "only for a GIF");
        export(match, "x.gif", "--from", 1_000_000).assertRefused(2, "--from");
        export(match, "x.gif", "--from", 5, "--to", 5).assertRefused(2, "--to");
        export(match, "x.gif", "--width", 5).assertRefused(2, "--width");
        assertThat(mine).hasContent("mine");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("match.kumite", "s.p2.v2in");

        assertThat(export(match, "s.v2in", "--force").out()).hasLineCount(2);
        assertThat(SampleStream.decode(Files.readAllBytes(mine)).id()).isEqualTo("p2");
    }

    @Test
    void aFailureWhileWritingLeavesTheOldFilesAndNoOthers() throws IOException {
        Path mine = Files.writeString(folder.resolve("mine"), "mine");

        assertThatThrownBy(() -> OutputFiles.write(List.of(mine, folder.resolve("new")), true, (index, file) -> {
                    Files.writeString(file, "half");
                    if (index == 1) {
                        throw new IOException("No space left on device");
                    }
                }))
                .hasMessageContaining("new: cannot write it: No space");

        assertThat(mine).hasContent("mine");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("match.kumite", "mine");
    }

    @Test
    void aGifHasAFrameForEveryOtherTickOfItsRange() throws IOException {
        assertThat(export(match, "clip.gif", "--from", 100, "--to", 120, "--width", 160)
                        .err())
                .contains("100 to 119");

        try (ImageInputStream in =
                ImageIO.createImageInputStream(folder.resolve("clip.gif").toFile())) {
            ImageReader gif = ImageIO.getImageReaders(in).next();
            gif.setInput(in);
            assertThat(List.of(gif.getNumImages(true), gif.getWidth(9), gif.getHeight(9)))
                    .containsExactly(10, 160, 90);
            assertThat(gif.read(9).getRGB(0, 0, 160, 90, null, 0, 160))
                    .isNotEqualTo(gif.read(0).getRGB(0, 0, 160, 90, null, 0, 160));
        }
    }
}
