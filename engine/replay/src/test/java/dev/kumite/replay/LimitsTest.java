package dev.kumite.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.core.problem.ProblemException;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever is written can be read, and what could not be is refused first, within this module's heap of 256 MB. */
class LimitsTest {
    private static final String LONGEST = "語".repeat(ReplayInfo.MAX_TEXT - 2) + "😀";

    private static Replay idle(int players, int ticks, byte[] content, List<Checkpoint> checkpoints) {
        ReplayInfo info = ReplayInfo.builder(Collections.nCopies(players, LONGEST))
                .ids(LONGEST, LONGEST, LONGEST)
                .versions(LONGEST, LONGEST)
                .place(LONGEST, LONGEST)
                .build();
        List<Track> tracks = Stream.generate(Track::new).limit(players).toList();
        return new Replay(new Header(info, 1, 9, true, 0), content, tracks, ticks, checkpoints, List.of());
    }

    private static Replay idle(int players, int ticks) {
        return idle(players, ticks, Tally.CONTENT, List.of(new Checkpoint(0, 0), new Checkpoint(ticks, 1)));
    }

    @Test
    void theLongestReplayIsWrittenAndReadAndItsSamplesAreRefused() {
        Replay longest = ReplayFile.decode(ReplayFile.encode(idle(Format.MAX_PLAYERS, Format.MAX_TICKS)));

        assertThat(longest.ticks()).isEqualTo(Format.MAX_TICKS);
        assertThatThrownBy(() -> Exchange.of(longest).encode()).hasMessageContaining("limit of 32 MB");
        assertThatThrownBy(() -> SampleStream.of(longest, 0).encode()).hasMessageContaining("limit of 32 MB");
    }

    @Test
    void theLargestExchangeWithTheLongestTextsIsReadBack() {
        int ticks = (31 << 20) / Sample.BYTES / Format.MAX_PLAYERS;

        Exchange read =
                Exchange.decode(Exchange.of(idle(Format.MAX_PLAYERS, ticks)).encode());

        assertThat(read.ticks()).isEqualTo(ticks);
        assertThat(read.info().playerIds()).containsOnly(LONGEST);
        assertThat(read.info().stageId()).isEqualTo(LONGEST);
    }

    @Test
    void aRecoveredReplayWithNoRoomForItsTrailerIsRefused() {
        byte[] content = new byte[Chunk.MAX_INFLATED - 20];
        Replay full = idle(2, 1, content, List.of(new Checkpoint(0, 0), new Checkpoint(1, 1)));

        assertThatThrownBy(() -> ReplayFile.encode(full)).hasMessageContaining("limit of 32 MB");
    }

    @ParameterizedTest
    @ValueSource(strings = {"a\uD83D", "\uDE00a"})
    void textThatUtf8CannotHoldIsRefused(String text) {
        assertThatThrownBy(() -> ReplayInfo.builder(List.of("a", text))).hasMessageContaining("half of a character");
        assertThatThrownBy(() -> SampleStream.of(0, text, new long[0])).hasMessageContaining("half of a character");
    }

    @Test
    void textThatIsTooLongIsRefusedBeforeAnythingIsWritten() {
        assertThatThrownBy(() -> ReplayInfo.builder(List.of("a", LONGEST + "!")))
                .hasMessageContaining("the limit is 4096");
    }

    @Test
    void bytesThatAreNoUtf8AreRefused() {
        byte[] bytes = SampleStream.of(0, "id", new long[0]).encode();
        int id = IntStream.range(0, bytes.length)
                .filter(at -> bytes[at] == 'i')
                .findFirst()
                .orElseThrow();
        bytes[id] = (byte) 0xFF;

        assertThatThrownBy(() -> SampleStream.decode(Forgery.resealed(bytes)))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("UTF-8");
    }

    @Test
    void aTextAsLongAsItsFileIsRefusedBeforeItIsDecoded() {
        byte[] file = Format.SAMPLES
                .begin()
                .int32(0)
                .text("語".repeat(1 << 20))
                .int32(0)
                .sealed();

        assertThatThrownBy(() -> SampleStream.decode(file)).hasMessageContaining("3145728 bytes; the limit is 4096");
    }
}
