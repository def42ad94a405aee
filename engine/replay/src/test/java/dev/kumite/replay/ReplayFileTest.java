package dev.kumite.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.core.problem.ProblemException;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReplayFileTest {
    private static final byte[] CONTENT = Chunk.write(Chunk.CONTENT, Tally.CONTENT);

    @Test
    void allThatWasRecordedIsReadBack() {
        Replay replay = ReplayFile.decode(Tally.recorded(700));

        assertThat(replay.info()).usingRecursiveComparison().isEqualTo(Tally.INFO);
        assertThat(replay.content()).isEqualTo(Tally.CONTENT);
        assertThat(List.of(replay.ticks(), replay.playerCount(), replay.inputBits(), replay.revision()))
                .containsExactly(700, 2, 9, 1);
        assertThat(IntStream.range(0, 700))
                .allMatch(tick ->
                        replay.input(0, tick) == Tally.input(0, tick) && replay.input(1, tick) == Tally.input(1, tick));
        assertThat(replay.lastHash()).hasValue(Verifier.verify(replay, new Tally()));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 299, 300, 301, 3000})
    void equalContentGivesEqualBytes(int ticks) {
        byte[] bytes = Tally.recorded(ticks, Tally.INFO, recorder -> recorder.withSnapshotsEvery(1), Tally::input);

        assertThat(ReplayFile.encode(ReplayFile.decode(bytes))).isEqualTo(bytes);
        assertThat(new String(bytes, 0, 8, StandardCharsets.ISO_8859_1)).isEqualTo("V2RF\1\0\0\0");
    }

    @Test
    void theFingerprintCoversInputsAndContentButNotTimeOrLooks() {
        ReplayInfo elsewhere = ReplayInfo.builder(Tally.INFO.playerIds())
                .timestampMillis(9)
                .cosmeticHash(9)
                .build();
        Replay replay = ReplayFile.decode(Tally.recorded(50));

        assertThat(ReplayFile.decode(Tally.recorded(50, elsewhere, recorder -> recorder, Tally::input))
                        .fingerprint())
                .isEqualTo(replay.fingerprint());
        assertThat(ReplayFile.decode(Tally.recorded(51)).fingerprint()).isNotEqualTo(replay.fingerprint());
        assertThat(ReplayFile.decode(Tally.recorded(
                                50, Tally.INFO, recorder -> recorder, (slot, tick) -> Tally.input(1 - slot, tick)))
                        .fingerprint())
                .isNotEqualTo(replay.fingerprint());
        assertThat(Replay.fingerprint(1, replay.inputHash())).isNotEqualTo(replay.fingerprint());
    }

    @Test
    void bitsBeyondTheDeclaredWidthAreNotRecorded() {
        assertThat(Tally.recorded(
                        20, Tally.INFO, recorder -> recorder, (slot, tick) -> Tally.input(slot, tick) | 1L << 40))
                .isEqualTo(Tally.recorded(20));
    }

    @Test
    void anOptionalChunkFromALaterBuildIsPassedOverAndANeededOneIsRefused() {
        assertThat(ReplayFile.recover(Forgery.file(CONTENT, Chunk.write("note", new byte[9]), inputs(0, 5, 0, 0)))
                        .ticks())
                .isEqualTo(5);
        assertThatThrownBy(() -> ReplayFile.recover(Forgery.file(CONTENT, Chunk.write("NEWS", new byte[9]))))
                .hasMessageContaining("NEWS chunk")
                .hasMessageContaining("update Kumite");
    }

    @Test
    void chunksThatContradictEachOtherAreRefused() {
        refused("out of place", inputs(0, 5, 0, 0));
        refused("out of place", CONTENT, CONTENT);
        refused("where tick 5 comes next", CONTENT, inputs(0, 5, 0, 0), inputs(6, 5, 0, 0));
        refused("outside 0 to", CONTENT, inputs(0, Integer.MAX_VALUE, 0, 0));
        refused("overruns", CONTENT, inputs(0, 5, 6));
        refused("past its end", CONTENT, inputs(0, 5, 1, 5, 1, 0));
        refused("beyond its 9 bits", CONTENT, inputs(0, 5, 1, 0, 512, 0));
        refused("trailing bytes", CONTENT, inputs(0, 5, 0, 0, 0));
        refused("no keyframe before it", CONTENT, Chunk.write(Chunk.DELTA, new byte[16]));
        refused("does not list the chunks", CONTENT, Chunk.write(Chunk.TRAILER, new byte[24]));
    }

    /** The tests of this module have a heap of 256 MB. */
    @Test
    void aFileThatInflatesWithoutEndIsRefusedBeforeItDoes() {
        byte[] huge = Chunk.write(Chunk.CONTENT, new byte[Chunk.MAX_INFLATED + 1]);
        byte[] lying = new Sink()
                .tag(Chunk.CONTENT)
                .int32(50_000)
                .int32(huge.length - 16)
                .raw(Arrays.copyOfRange(huge, 12, huge.length - 4))
                .sealed();

        refused("inflate to more than the limit", huge);
        refused("does not inflate to the length", lying);
        assertThatThrownBy(() -> ReplayFile.decode(Arrays.copyOf(Tally.recorded(1), Format.MAX_BYTES + 1)))
                .hasMessageContaining("larger than the limit of 32 MB");
    }

    @Test
    void theBusiestFileWithinTheLimitsFitsTheHeapAndItsRecorderStopsInTime() {
        var out = new ByteArrayOutputStream();
        var warnings = new ArrayList<String>();
        var game = new Tally();
        try (Recorder recorder = Recorder.start(out, Tally.INFO, Tally.CONTENT, game, warnings::add)) {
            game.play(ReplayReader.MAX_CHANGES / 2 + 1000, recorder, (slot, tick) -> 1 + tick % 2);
        }

        assertThat(warnings).singleElement().asString().contains("as long as a replay can be");
        assertThat(ReplayFile.decode(out.toByteArray()).ticks()).isGreaterThan(2_000_000);
    }

    private static byte[] inputs(int start, int length, long... numbers) {
        Sink body = new Sink().int32(start).int32(length).int64(0);
        Arrays.stream(numbers).forEach(body::varint);
        return Chunk.write(Chunk.INPUTS, body.toArray());
    }

    private static void refused(String cause, byte[]... chunks) {
        assertThatThrownBy(() -> ReplayFile.decode(Forgery.file(chunks)))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining(cause);
    }
}
