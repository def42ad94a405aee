package dev.kumite.net.internal.wire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

/** Holds the writer and the reader against a string of ones and zeros. */
class BitsTest {
    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void anyWidthAtAnyPlaceIsWrittenAndRead() {
        var out = new BitWriter();
        for (int round = 0; round < 300; round++) {
            String expected = scribble(out.clear(), round);
            byte[] bytes = out.toBytes();

            assertThat(digitsOf(bytes)).isEqualTo(expected + "0".repeat(-expected.length() & 7));
            var in = new BitReader(bytes);
            for (int at = 0, count; at < expected.length(); at += count) {
                count = Math.min(random.nextInt(65), expected.length() - at);
                assertThat(in.bits(count))
                        .isEqualTo(Long.parseUnsignedLong("0" + expected.substring(at, at + count), 2));
            }
        }
    }

    @Test
    void zerosStopAtAOneAtTheirLimitAndAtTheEnd() {
        var in =
                new BitReader(new BitWriter().bits(1, 4).bits(0, 44).bits(0, 16).toBytes()).over(0, 6);

        assertThat(in.zeros(10)).isEqualTo(3);
        assertThat(in.zeros(10)).isZero();
        assertThat(in.flag()).isTrue();
        assertThat(in.zeros(40)).isEqualTo(32);
        assertThatThrownBy(() -> in.zeros(13)).hasMessage("it ends too soon");
        assertThat(in.zeros(12)).isEqualTo(12);
        assertThatThrownBy(in::flag).hasMessage("it ends too soon");
    }

    private String scribble(BitWriter out, int steps) {
        var written = new StringBuilder();
        for (int step = 0; step < steps; step++) {
            if (random.nextInt(8) == 0) {
                written.setLength(Math.max(0, written.length() - random.nextInt(100)));
                out.rewind(written.length());
            }
            long value = random.nextLong();
            int count = random.nextInt(65);
            out.bits(value, count);
            for (int bit = count - 1; bit >= 0; bit--) {
                written.append(value >>> bit & 1);
            }
        }
        return written.toString();
    }

    private static String digitsOf(byte[] bytes) {
        return new BigInteger(1, bytes)
                .setBit(bytes.length * Byte.SIZE)
                .toString(2)
                .substring(1);
    }
}
