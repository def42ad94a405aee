package dev.kumite.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.core.problem.ProblemException;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Buttons, directions and traces. */
class SamplesTest {
    @Test
    void theFourButtonPresetFitsAByte() {
        assertThat(Stream.of("LP", "LK", "HP", "HK", "p", "K").map(Buttons.FOUR::mask))
                .containsExactly(16L, 32L, 64L, 128L, 80L, 160L);
        assertThat(Buttons.FOUR.wordMask() & ~Directions.ALL).isEqualTo(240);
        assertThat(Stream.of(Buttons.FOUR, Buttons.SIX, Buttons.THIRTY_TWO).map(Buttons::inputBits))
                .containsExactly(8, 13, 36);
        assertThat(Buttons.THIRTY_TWO.names()).contains("Grapple", "Block", "Sidestep", "Tag");
    }

    @Test
    void aButtonNamedLikeAGroupIsThatButton() {
        assertThat(Buttons.of(List.of("P", "K", "G", "HP")).mask("P")).isEqualTo(16);
    }

    @Test
    void badButtonsAreRefused() {
        assertThatThrownBy(() -> Buttons.SIX.mask("Tuant"))
                .hasMessage("unknown button \"Tuant\"; did you mean \"Taunt\"?");
        assertThatThrownBy(() -> Buttons.of(List.of())).hasMessageContaining("1 to 60 buttons, not 0");
        assertThatThrownBy(() -> Buttons.of(Collections.nCopies(61, "A"))).hasMessageContaining("not 61");
        assertThatThrownBy(() -> Buttons.of(List.of("A", "a", "2x", "Or")))
                .isInstanceOfSatisfying(
                        ProblemException.class,
                        refusal -> assertThat(refusal.problems()).hasSize(3));
    }

    @ParameterizedTest
    @CsvSource({"1,5,3", "2,4,2", "3,6,1", "4,1,6", "5,0,5", "6,2,4", "7,9,9", "8,8,8", "9,10,7"})
    void facingLeftSwapsForwardAndBack(int digit, long bits, int facingLeft) {
        Numpad direction = Numpad.ofDigit(digit);

        assertThat(direction.bits(true)).isEqualTo(bits);
        assertThat(direction.bits(false)).isEqualTo(Directions.mirror(bits));
        assertThat(Numpad.of(bits | 16, true)).isEqualTo(direction);
        assertThat(Numpad.of(bits, false).digit()).isEqualTo(facingLeft);
        assertThat(5 + direction.forward() + 3 * direction.up()).isEqualTo(digit);
    }

    @Test
    void oppositeBitsCancelInADirection() {
        assertThat(LongStream.of(3, 7, 11, 12, 13, 14, 15)
                        .mapToInt(bits -> Numpad.of(bits, true).digit()))
                .containsExactly(5, 2, 8, 5, 4, 6, 5);
    }

    @Test
    void aTraceParsesAndPrintsBack() {
        Trace trace = Trace.parse("\uFEFF2 3\r\n6lp\t5*19 5 5LKLP HK ", Buttons.FOUR);

        assertThat(trace).hasToString("2 3 6LP 5*20 5LP+LK 5HK").isEqualTo(Trace.parse(trace.toString(), Buttons.FOUR));
        assertThat(trace.length()).isEqualTo(25);
        assertThat(Trace.parse("2\u30003\u202F6LP\u20285*00000000002", Buttons.FOUR))
                .hasToString("2 3 6LP 5*2");
        assertThat(List.of(trace.held(2, true), trace.held(2, false), trace.held(25, true)))
                .containsExactly(18L, 17L, 0L);
        assertThat(Trace.parse(" ", Buttons.FOUR).length()).isZero();
        assertThat(Trace.of(new long[] {4, 4, 256 | 19}, Buttons.FOUR)).hasToString("2*2 5LP");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 236LP        | in "236LP" of the trace: a tick starts with one direction from 1 to 9
            0              | in "0" of the trace: a tick starts with one direction
            6P             | P is a group; name one of LP, MP, HP
            6LP+Tuant      | unknown button "Tuant"; did you mean "Taunt"?
            6LP+           | unknown button ""
            5*0            | the * needs a count of 1 or more
            5*x            | the * needs a count of 1 or more
            5*999999 5*2   | longer than the limit of 1000000 ticks
            5*99999999999  | longer than the limit of 1000000 ticks
            """)
    void aBadTraceIsRefused(String text, String message) {
        assertThatThrownBy(() -> Trace.parse(text, Buttons.SIX))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining(message);
    }
}
