package dev.kumite.input;

import static dev.kumite.input.Play.command;
import static dev.kumite.input.Play.commands;
import static dev.kumite.input.Play.ticks;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.core.problem.ProblemException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LimitsTest {
    /** In each trace, N is the limit plus an offset. It completes at that N and fails one tick further out. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GAP             | 10 | 236P     | 2 5*N 3 6LP                     | -1
            GAP             | 10 | 236P     | 2 3*N 6LP                       | 0
            GAP             | 10 | 236P     | 2 3 6*N 6LP                     | 0
            SPAN            | 45 | 236236P  | 2 3*10 6*10 2*10 3*10 6*N 6LP   | -41
            CHARGE          | 60 | [4]6P    | 4*N 6LP                         | 0
            CHARGE          | 60 | [2]8K    | 2*N 8LK                         | 0
            GRACE           | 9  | [4]6P    | 4*60 5*N 6LP                    | 0
            CIRCLE_TRIGGER  | 6  | 360P     | 6 2 4 8*N 8LP                   | 0
            CIRCLE_TRIGGER  | 6  | 720P     | 6 2 4 8 6 2 4 8*N 8LP           | 0
            DOUBLE_TAP      | 12 | 66       | 6 5*N 6                         | -1
            DOUBLE_TAP      | 12 | 44       | 4*N 5 4                         | -1
            BACKDASH_CANCEL | 8  | kbd      | 4 5 4*N 1 4                     | 0
            BACKDASH_CANCEL | 8  | kbd      | 4 5 4 2*N 4                     | 0
            CROUCH_DASH     | 8  | wavedash | 6 5 6*N 5 2 3                   | 0
            CROUCH_DASH     | 8  | cd       | 6 5*N 2 3                       | 0
            CROUCH_DASH     | 8  | cd       | 6 5 2*N 3                       | 0
            WHILE_STANDING  | 2  | iws+K    | 2 3 5*N 5LK                     | 0
            STEP_CANCEL     | 5  | 8[8]     | 8*N 5 8                         | 0
            STEP_CANCEL     | 5  | 2[2]     | 2 5*N 2                         | 0
            PLINK           | 2  | MP~LP    | 5MP*N 5MP+LP                    | 0
            CHORD           | 1  | LP+LK    | 5LP*N 5LP+LK                    | 0
            JUST_FRAME      | 0  | 6523:HP  | 6 5 2*N 3*N 3HP                 | 0
            """)
    void eachLimitIsInclusiveAndCanBeSet(Limit limit, int standard, String text, String trace, int offset) {
        assertThat(limit.defaultTicks()).isEqualTo(standard);
        int outward = limit == Limit.CHARGE ? -1 : 1;
        for (int value : List.of(standard, standard + 2)) {
            Command command = command(text).withLimits(Limits.DEFAULT.with(limit, value));

            assertThat(ticks(command, withCount(trace, value + offset))).hasSize(1);
            assertThat(ticks(command, withCount(trace, value + offset + outward)))
                    .isEmpty();
        }
    }

    private static String withCount(String trace, int count) {
        return count > 0
                ? trace.replace("N", Integer.toString(count))
                : trace.replace("2*N", "2").replace(" 3*N", "");
    }

    @Test
    void theSpanOfA720IsDoubled() {
        Command command = command("720P").withLimits(Limits.DEFAULT.with(Limit.GAP, 20));

        assertThat(ticks(command, "6 2*15 4*15 8*15 6*15 2*15 4*14 8LP")).containsExactly(90);
        assertThat(ticks(command, "6 2*15 4*15 8*15 6*15 2*15 4*15 8LP")).isEmpty();
    }

    @Test
    void aWalkIsMoreThanTenTicks() {
        assertThat(Play.taken(commands("236P 623P"), "6*10 2 3 6LP")).isEqualTo("623P@12");
        assertThat(Play.taken(commands("236P 623P"), "6*11 2 3 6LP")).isEqualTo("236P@13");
    }

    @Test
    void aTigerKneeOutlastsPreJump() {
        List<Command> tigerKnee = List.of(command("j.2369P").withBuffer(0));

        assertThat(Play.waiting(tigerKnee, "2 3 6 9LP 9*5")).isEqualTo("j.2369P");
        assertThat(Play.waiting(tigerKnee, "2 3 6 9LP 9*6")).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(Limit.class)
    void aLimitRefusesValuesOutsideItsRange(Limit limit) {
        assertThat(Limits.DEFAULT.with(limit, limit.min()).get(limit)).isEqualTo(limit.min());
        assertThat(Limits.DEFAULT.with(limit, limit.max()).get(limit)).isEqualTo(limit.max());
        for (int outside : List.of(limit.min() - 1, limit.max() + 1)) {
            assertThatThrownBy(() -> Limits.DEFAULT.with(limit, outside))
                    .isInstanceOf(ProblemException.class)
                    .hasMessageStartingWith(limit.key() + " must be from");
        }
    }
}
