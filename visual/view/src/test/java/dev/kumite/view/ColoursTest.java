package dev.kumite.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.view.internal.colour.Colours;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ColoursTest {
    @ParameterizedTest
    @CsvSource({"'#cc8833', 0xcc8833", "CC8833, 0xcc8833", "'#c83', 0xcc8833", "red, 7", "'#12345', 7", "'', 7"})
    void aHintThatIsNoColourIsIgnored(String hint, int expected) {
        assertThat(Colours.hinted(Map.of("top", hint), "top", 7)).isEqualTo(expected);
    }
}
