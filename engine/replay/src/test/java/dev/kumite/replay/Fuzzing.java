package dev.kumite.replay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.core.problem.ProblemException;
import java.util.function.Function;

/** What every decoder must do with any bytes at all. */
final class Fuzzing {
    private Fuzzing() {}

    /** Either the bytes are refused with a problem, or what they decode to can be written and read again unchanged. */
    static <T> void refusedOrStable(byte[] bytes, Function<byte[], T> decode, Function<T, byte[]> encode) {
        T value;
        try {
            value = decode.apply(bytes);
        } catch (ProblemException refused) {
            assertThat(refused.getMessage()).isNotBlank();
            return;
        }
        byte[] written = encode.apply(value);

        assertThat(encode.apply(decode.apply(written))).isEqualTo(written);
    }
}
