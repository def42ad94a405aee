package dev.kumite.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FixedTest {
    @ParameterizedTest
    @CsvSource({"0.15, 150", "+4, 4000", "-.5, -500", "1.1000, 1100", "7., 7000"})
    void decimalsParseExactly(String text, int thousandths) {
        assertThat(Fixed.parse(text)).isEqualTo(thousandths);
        assertThat(Fixed.parse(Fixed.format(thousandths))).isEqualTo(thousandths);
    }

    @ParameterizedTest
    @CsvSource({"0.0001, three decimal places", "1e3, not a number", "'', not a number", "3000000, too large"})
    void whatCannotBeExactIsRefused(String text, String reason) {
        assertThatThrownBy(() -> Fixed.parse(text)).hasMessageContaining(reason);
    }

    @Test
    void resultsRoundTowardZeroSoThatLeftMirrorsRight() {
        assertThat(List.of(Fixed.times(7, 500), Fixed.times(-7, 500))).containsExactly(3, -3);
        assertThat(List.of(Fixed.over(1, 3), Fixed.over(-1, 3))).containsExactly(333, -333);
    }

    @Test
    void rootsAreExact() {
        var random = new SplittableRandom(1);
        for (int i = 0; i < 10_000; i++) {
            long square = random.nextLong(Long.MAX_VALUE) >>> random.nextInt(Long.SIZE);

            assertThat(Fixed.root(square))
                    .isEqualTo(BigInteger.valueOf(square).sqrt().longValueExact());
        }
        assertThat(Fixed.length(-3000, 4000)).isEqualTo(5000);
    }
}
