package dev.kumite.input;

import static dev.kumite.input.Numpad.BACK;
import static dev.kumite.input.Numpad.DOWN;
import static dev.kumite.input.Numpad.DOWN_FORWARD;
import static dev.kumite.input.Numpad.FORWARD;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Commands that are spelt out in steps, in Java and in braces. */
class StepsTest {
    private static final Buttons BUTTONS = Buttons.of(List.of("a", "b", "c", "x", "y", "z"));
    private static final Key A = Key.press(BUTTONS.mask("a"));
    private static final Key X = Key.press(BUTTONS.mask("x"));
    private static final Key Y = Key.press(BUTTONS.mask("y"));
    private static final Key D = Key.press(DOWN);
    private static final Key DF = Key.press(DOWN_FORWARD);
    private static final Key F = Key.press(FORWARD);

    private static List<Step> steps(String mugen) {
        return switch (mugen) {
            case "~D,DF,F,x" -> each(D.released(), DF, F, X);
            case "~D,DF,F,~x" -> each(D.released(), DF, F, X.released());
            case "F,F" ->
                List.of(
                        Step.of(F),
                        Step.of(F.released()).withNothingBetween(),
                        Step.of(F).withNothingBetween());
            case "~30$B,F,x" -> each(Key.press(BACK).axisOnly().releasedAfter(30), F, X);
            case "~$D" -> each(D.axisOnly().released());
            case "/x+y" -> List.of(Step.of(X.held(), Y.held()));
            case "/$D,a" -> each(D.axisOnly().held(), A);
            case "a,>~a" -> List.of(Step.of(A), Step.of(A.released()).withNothingBetween());
            case "x|y" -> List.of(Step.either(X, Y));
            default -> throw new AssertionError("no steps are written for " + mugen);
        };
    }

    private static List<Step> each(Key... keys) {
        return Arrays.stream(keys).map(Step::of).toList();
    }

    @Test
    void anyOfSeveralListsCompletesItWhileTheDirectionIsHeld() {
        Command parry = Play.command("{$6, LP; 3} or {LP, $6; 3} while 1/2/3");

        assertThat(parry).hasToString("{$6, LP; 3} or {LP, $6; 3} while 1/2/3");
        assertThat(Play.ticks(parry, "3 3LP 5*9 2LP 3 5*9 6LP 5*9 5LP 6")).containsExactly(1, 12);
        assertThat(parry.direction()).isEqualTo(DOWN);
        assertThat(parry.example(Play.BUTTONS)).hasToString("3LP");
        assertThat(Explanation.of(parry, Trace.parse("6LP", Play.BUTTONS)).misses())
                .map(Object::toString)
                .containsExactly("tick 0: 6 was held, not 1/2/3");
        assertThatThrownBy(() -> Play.command("{LP} while 12")).hasMessageContaining("as in while 1/2/3");
    }

    @Test
    void anExampleEndsOnADirectionThatIsAskedFor() {
        assertThat(Play.command("{~2, 3, 6, LP} while 2").example(Play.BUTTONS)).hasToString("2 3 6 2LP");
    }

    @Test
    void aFreezeAgesNeitherTheStepsNorTheTimeSinceThem() {
        Command palm = Play.command("{~2, 3, 6, LP; 3}");

        assertThat(Play.ticks(palm, "2 3 #6*20 6LP")).containsExactly(22);
        assertThat(Play.run(Play.reader(List.of()), "2 3 6LP 5*9 #5*20 5LP")
                        .history()
                        .ticksSinceMotion(palm))
                .isEqualTo(10);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '=', textBlock = """
            j.{~2, 3, 6, LP|MP; 15}                = j.236LP/MP        = j.2Special
            {~30:$4, 6, LK+MK; 10}                 = [4]6LK+MK         = 6Special+Assist
            {6, >~6, >6, LK; 15}                   = 66LK              =
            {$6, LP; 3} or {LP, $6; 3} while 1/2/3 = 6LP while 1/2/3   =
            {LP, LK}                               = {LP, LK}          =
            """)
    void aPlayerIsShownTheMotionAndGetsItsShortcut(String text, String brief, String shortcut) {
        Command command = Play.command(text);

        assertThat(Notation.brief(command)).isEqualTo(brief);
        assertThat(ControlScheme.MODERN.shortcut(command, Play.BUTTONS).map(Command::toString))
                .isEqualTo(Optional.ofNullable(shortcut));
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
