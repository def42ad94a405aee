package dev.kumite.input;

import static dev.kumite.input.Numpad.BACK;
import static dev.kumite.input.Numpad.DOWN;
import static dev.kumite.input.Numpad.DOWN_FORWARD;
import static dev.kumite.input.Numpad.FORWARD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Shows that steps can say what MUGEN's commands do, by building those of the reference traces by hand. */
class StepsTest {
    private static final Buttons BUTTONS = Buttons.of(List.of("a", "b", "c", "x", "y", "z"));
    private static final Key A = Key.press(BUTTONS.mask("a"));
    private static final Key B = Key.press(BUTTONS.mask("b"));
    private static final Key X = Key.press(BUTTONS.mask("x"));
    private static final Key Y = Key.press(BUTTONS.mask("y"));
    private static final Key D = Key.press(DOWN);
    private static final Key DF = Key.press(DOWN_FORWARD);
    private static final Key F = Key.press(FORWARD);

    private static List<Step> steps(String mugen) {
        return switch (mugen) {
            case "~D,DF,F,x" -> each(D.released(), DF, F, X);
            case "D,DF,F,x" -> each(D, DF, F, X);
            case "~D,DF,F,~x" -> each(D.released(), DF, F, X.released());
            case "~F,D,DF,x" -> each(F.released(), D, DF, X);
            case "~F,D,DF,$D,x" -> each(F.released(), D, DF, D.axisOnly(), X);
            case "F,F" ->
                List.of(
                        Step.of(F),
                        Step.of(F.released()).withNothingBetween(),
                        Step.of(F).withNothingBetween());
            case "~30$B,F,x" -> each(Key.press(BACK).axisOnly().releasedAfter(30), F, X);
            case "~D" -> each(D.released());
            case "~$D" -> each(D.axisOnly().released());
            case "$D" -> each(D.axisOnly());
            case "/$D" -> each(D.axisOnly().held());
            case "x+y" -> List.of(Step.of(X, Y));
            case "/x+y" -> List.of(Step.of(X.held(), Y.held()));
            case "/$D,a" -> each(D.axisOnly().held(), A);
            case "a,>~a" -> List.of(Step.of(A), Step.of(A.released()).withNothingBetween());
            case "a,b" -> each(A, B);
            case "a" -> each(A);
            case "F,D,FD,x" -> each(F, D, F, X);
            case "B,BD,D,FD,F,a" -> each(Key.press(BACK), Key.press(BACK), D, F, F, A);
            case "x|y" -> List.of(Step.either(X, Y));
            default -> throw new AssertionError("no steps are written for " + mugen);
        };
    }

    private static List<Step> each(Key... keys) {
        return Arrays.stream(keys).map(Step::of).toList();
    }

    @Test
    void everyReferenceTraceGivesItsTicks() throws IOException {
        List<List<String>> rows = PublicData.rows("mugen/command-traces.tsv");
        assertThat(rows).isNotEmpty();
        for (List<String> row : rows) {
            List<Step> steps = steps(row.get(0));
            boolean holdOnly = steps.stream().noneMatch(Step::hasEdge);
            Command command = Command.ofSteps(steps, Integer.parseInt(row.get(1)), BUTTONS)
                    .withBuffer(holdOnly ? 0 : Integer.parseInt(row.get(2)) - 1);
            Trace trace = Trace.parse(row.get(3), BUTTONS);

            assertThat(ticksTrue(command, trace, true)).as("%s", row).isEqualTo(Play.numbers(row.get(4)));
            assertThat(ticksTrue(command, trace, false)).as("%s", row).isEqualTo(Play.numbers(row.get(4)));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"~D,DF,F,x", "~D,DF,F,~x", "F,F", "~30$B,F,x", "/x+y", "/$D,a", "a,>~a", "x|y", "~$D"})
    void stepsPrintParseBackAndHaveAnExample(String mugen) {
        Command command = Command.ofSteps(steps(mugen), 15, BUTTONS).withBuffer(0);
        Trace example = command.example(BUTTONS);

        assertThat(Notation.parse(command.toString(), BUTTONS).withBuffer(0)).isEqualTo(command);
        assertThat(ticksTrue(command, example, true)).as("%s", example).containsExactly(example.length() - 1);
    }

    @Test
    void impossibleStepsAreRefused() {
        assertThatThrownBy(() -> Command.ofSteps(List.of(), 5, BUTTONS)).hasMessageContaining("1 to 32 steps, not 0");
        assertThatThrownBy(() -> Command.ofSteps(each(A), -1, BUTTONS)).hasMessageContaining("from 0 to 600");
        assertThatThrownBy(() -> Command.ofSteps(each(Key.press(1L << 40)), 5, BUTTONS))
                .hasMessageContaining("not one of a b c x y z");
    }

    @Test
    void theHistoryGrowsToHoldTheLongestCommand() {
        Command longest = Command.ofSteps(Collections.nCopies(Command.MAX_STEPS, Step.of(A)), 100, BUTTONS);

        assertThat(ticksTrue(longest, longest.example(BUTTONS), true)).containsExactly(62);
    }

    private static List<Integer> ticksTrue(Command command, Trace trace, boolean facingRight) {
        var reader = new CommandReader(CommandSet.of(List.of(command)), BUTTONS, Opposites.NEUTRAL);
        var ticks = new ArrayList<Integer>();
        for (int tick = 0; tick < trace.length(); tick++) {
            reader.tick(trace.held(tick, facingRight), facingRight);
            if (reader.buffer().waiting() > 0) {
                ticks.add(tick);
            }
        }
        return ticks;
    }
}
