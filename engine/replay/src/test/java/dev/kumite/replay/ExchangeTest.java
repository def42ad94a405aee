package dev.kumite.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.input.Directions;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ExchangeTest {
    private static final long LP = 16;
    private static final Replay REPLAY = ReplayFile.decode(Tally.recorded(40));
    private static final SampleStream FIRST =
            SampleStream.of(1, "one", new long[] {0, Directions.DOWN | Directions.RIGHT, LP});
    private static final SampleStream SECOND = SampleStream.of(2, "two", new long[] {LP});

    @Test
    void aSampleIsTwentyNineLittleEndianBytes() {
        byte[] bytes = SampleStream.of(0, "", new long[] {0, Directions.DOWN | Directions.RIGHT | LP, Directions.DOWN})
                .encode();
        String third = "02000000" + "02" + "0400000000000000" + "0000000000000000" + "1200000000000000";

        assertThat(bytes).hasSize(20 + 3 * 29 + 4);
        assertThat(HexFormat.of().formatHex(bytes, 20 + 2 * 29, 20 + 3 * 29)).isEqualTo(third);
    }

    @Test
    void decodedSamplesAreMarkedAsReplayed() {
        Sample sample = SampleStream.decode(FIRST.encode()).samples().get(2);

        assertThat(FIRST.samples()).noneMatch(Sample::replayed);
        assertThat(sample.replayed()).isTrue();
        assertThat(List.of(sample.held(), sample.pressed(), sample.released())).containsExactly(LP, LP, 6L);
        assertThat(FIRST.samples().get(1).direction().digit()).isEqualTo(3);
    }

    @Test
    void playersGivenInEitherOrderEncodeAlike() {
        byte[] bytes = Exchange.of(Tally.INFO, 7, 3, List.of(SECOND, FIRST)).encode();

        assertThat(bytes)
                .isEqualTo(Exchange.of(Tally.INFO, 7, 3, List.of(FIRST, SECOND)).encode());
        assertThat(Exchange.decode(bytes).streams())
                .extracting(SampleStream::id)
                .containsExactly("one", "two");
        assertThat(Exchange.decode(bytes).encode()).isEqualTo(bytes);
    }

    @Test
    void streamsOfOneSlotAreSortedById() {
        assertThat(Exchange.of(Tally.INFO, 7, 3, List.of(FIRST, SampleStream.of(1, "another", new long[0])))
                        .streams())
                .extracting(SampleStream::id)
                .containsExactly("another", "one");
    }

    @Test
    void aPlayerCountOutsideTwoToSixteenIsRefused() {
        List<SampleStream> sixteen = IntStream.range(0, 16)
                .mapToObj(slot -> SampleStream.of(slot, "p", new long[0]))
                .toList();
        byte[] bytes = Exchange.of(Tally.INFO, 7, 0, sixteen).encode();

        assertThat(Exchange.decode(bytes).streams()).hasSize(16);
        for (int count : List.of(1, 17)) {
            bytes[bytes.length - 4 - 16 * 13 - 4] = (byte) count;

            assertThatThrownBy(() -> Exchange.decode(Forgery.resealed(bytes)))
                    .hasMessage("the player count is " + count + ", outside 2 to 16");
        }
        assertThatThrownBy(() -> Exchange.of(Tally.INFO, 7, 3, List.of(FIRST)))
                .hasMessageContaining("player count is 1");
        assertThatThrownBy(() -> Exchange.of(Tally.INFO, 7, 3, List.of(FIRST, FIRST)))
                .hasMessageContaining("repeated");
        assertThatThrownBy(() -> Exchange.of(Tally.INFO, 7, 2, List.of(FIRST, SECOND)))
                .hasMessageContaining("overrun");
    }

    @Test
    void edgesThatContradictTheHeldMasksAreRefused() {
        byte[] bytes = FIRST.encode();
        bytes[bytes.length - 4 - 8] = 0;

        assertThatThrownBy(() -> SampleStream.decode(Forgery.resealed(bytes)))
                .hasMessage("the edges of sample 2 contradict the held masks");
    }

    @Test
    void anExchangePlaysGivenItsContentAndHasItsReplaysFingerprint() {
        Exchange exchange = Exchange.decode(Exchange.of(REPLAY).encode());
        Replay playable = exchange.withContent(Tally.CONTENT, 1, 9);

        assertThat(exchange.fingerprint()).isEqualTo(REPLAY.fingerprint()).isEqualTo(playable.fingerprint());
        assertThat(exchange.info().seed()).isEqualTo(-3);
        assertThat(REPLAY.lastHash()).hasValue(Verifier.verify(playable, new Tally()));
        assertThatThrownBy(() -> exchange.withContent(new byte[1], 1, 9)).hasMessageContaining("other content");
        assertThatThrownBy(() -> exchange.withContent(Tally.CONTENT, 1, 4)).hasMessageContaining("does not declare");
    }
}
