package dev.kumite.bench;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class YardstickTest {
    /** The digests are those of the reference implementation, xxHash. */
    @ParameterizedTest
    @CsvSource({
        "0, ef46db3751d8e999",
        "1, f42f94001fcb5351",
        "2, aa50e59e8dcb5a70",
        "7, c82b71394210657a",
        "8, 34f93380288fa1dd",
        "11, cb00d942ce650052"
    })
    void isXxh64(int words, String digest) {
        assertThat(Yardstick.xxh64(Yardstick.sample(words))).isEqualTo(Long.parseUnsignedLong(digest, 16));
    }

    @Test
    void hashesTheCopyOfItsTwoKilobytes() {
        assertThat(new Yardstick().yardstick()).isEqualTo(0x61e3bd81f4a53194L);
    }
}
