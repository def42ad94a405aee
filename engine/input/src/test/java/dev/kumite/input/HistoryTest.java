package dev.kumite.input;

import static dev.kumite.input.Directions.DOWN;
import static dev.kumite.input.Directions.LEFT;
import static dev.kumite.input.Directions.RIGHT;
import static dev.kumite.input.Directions.UP;
import static dev.kumite.input.Play.command;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HistoryTest {
    private static final long LP = Play.BUTTONS.mask("LP");
    private static final long PUNCHES = Play.BUTTONS.mask("P");

    private static History after(String script) {
        return Play.run(Play.reader(List.of()), script).history();
    }

    @Test
    void holdingMakesNoEdges() {
        assertThat(after("2 6LP").pressed()).isEqualTo(RIGHT | LP);
        assertThat(after("2 6LP").released()).isEqualTo(DOWN);
        assertThat(after("2 6LP*2").pressed()).isZero();
        assertThat(after("2 6LP*2").released()).isZero();
        assertThat(after("6LP turn 6LP").pressed()).isZero();
        assertThat(after("6LP turn 6LP").direction()).isEqualTo(Numpad.BACK);
    }

    @Test
    void timersRunOnTheFightersClockAndHoldsOnTicks() {
        assertThat(after("5LP").ticksSincePress(LP)).isZero();
        assertThat(after("5LP 5*3 5MP 5").ticksSincePress(LP)).isEqualTo(5);
        assertThat(after("5LP 5*3 5MP 5").ticksSincePress(PUNCHES)).isEqualTo(1);
        assertThat(after("5LP 5*3").ticksSinceRelease(LP)).isEqualTo(2);
        assertThat(after("5LP #5*30 5").ticksSincePress(LP)).isEqualTo(1);
        assertThat(after("5 #5LP #5*30 5").ticksSincePress(LP)).isZero();
        assertThat(after("5LK*9").ticksSincePress(LP)).isEqualTo(History.NEVER);
        assertThat(after("5LP*9").ticksSinceRelease(LP)).isEqualTo(History.NEVER);
        assertThat(after("5LP*3 #5LP*4 5LP+MP").ticksHeld(PUNCHES)).isEqualTo(8);
        assertThat(after("5LP*3 5").ticksHeld(LP)).isZero();
        assertThat(after("5LP 5LP+LK ".repeat(100).strip()).ticksHeld(LP)).isEqualTo(200);
        assertThat(after("5 4*3 #1*4 7").ticksHeld(Numpad.BACK)).isEqualTo(8);
        assertThat(after("4*3 1*4").ticksHeld(Numpad.DOWN_BACK)).isEqualTo(4);
        assertThat(after("4*3 turn 4").ticksHeld(Numpad.BACK)).isZero();
    }

    @Test
    void itKnowsHowOldAMotionIs() {
        assertThat(after("6 2 3").ticksSinceMotion(command("623"))).isZero();
        assertThat(after("6 2 3*3 6 5*4").ticksSinceMotion(command("623"))).isEqualTo(7);
        assertThat(after("6 2 3 #5*30 5").ticksSinceMotion(command("623"))).isEqualTo(1);
        assertThat(after("6 2 3 5*120").ticksSinceMotion(command("623"))).isEqualTo(120);
        assertThat(after("6 2 3 5*121").ticksSinceMotion(command("623"))).isEqualTo(History.NEVER);
        assertThat(after("6 2 1").ticksSinceMotion(command("623"))).isEqualTo(History.NEVER);
        assertThat(after("8*4 5").ticksSinceMotion(command("8"))).isEqualTo(4);
        assertThatThrownBy(() -> after("5").ticksSinceMotion(command("623P"))).hasMessage("623P is not a motion alone");
    }

    @Test
    void itKeepsThirtyTwoDirectionChanges() {
        String wobble = " 1 4".repeat(15) + " 1";

        assertThat(after("4*50" + wobble).ticksHeld(Numpad.BACK)).isEqualTo(81);
        assertThat(after("4*50" + wobble + " 4").ticksHeld(Numpad.BACK)).isEqualTo(32);
    }

    @Test
    void itRecallsEarlierTicks() {
        History history = after("2LP 3*2 6");

        assertThat(IntStream.range(0, 5).mapToLong(history::heldAgo))
                .containsExactly(RIGHT, DOWN | RIGHT, DOWN | RIGHT, DOWN | LP, 0L);
    }

    @Test
    void aNewRoundStartsFromNothing() {
        CommandReader reader = Play.run(Play.reader(Play.commands("[4]6K LP 4 LP+LK")), "4*70 4LP");
        reader.history().forget();
        Play.run(reader, "4LP");

        assertThat(reader.history().pressed()).isZero();
        assertThat(reader.history().ticksSincePress(LP)).isEqualTo(History.NEVER);
        assertThat(reader.history().ticksHeld(LP)).isEqualTo(1);
        assertThat(reader.history().ticksHeld(Numpad.BACK)).isEqualTo(1);
        assertThat(Play.run(reader, "6LP+LK").take()).isEmpty();
    }

    /** Back is held, then forward with it, then both again; and last the two are pressed together. */
    @ParameterizedTest
    @CsvSource({"NEUTRAL, 4 5 5 5 5", "LAST_WINS, 4 6 6 5 5", "FIRST_WINS, 4 4 4 5 5", "UP_AND_FORWARD, 4 6 6 5 6"})
    void oppositesFollowTheRuleOnBothAxesAndSides(Opposites rule, String digits) {
        String vertical = digits.replace('4', '2').replace('6', '8');

        assertThat(resolved(rule, LEFT, RIGHT, true)).isEqualTo(digits);
        assertThat(resolved(rule, RIGHT, LEFT, false)).isEqualTo(digits);
        assertThat(resolved(rule, DOWN, UP, true)).isEqualTo(vertical);
    }

    private static String resolved(Opposites rule, long first, long second, boolean facingRight) {
        var reader = new CommandReader(CommandSet.of(List.of()), Play.BUTTONS, rule);
        var digits = new ArrayList<String>();
        for (long held : List.of(first, first | second, first | second | LP, 0L, first | second)) {
            reader.tick(held, facingRight);
            digits.add(Integer.toString(reader.history().direction().digit()));
        }
        return String.join(" ", digits);
    }

    @Test
    void bitsAboveTheButtonsAreIgnored() {
        CommandReader reader = CommandReader.of(Buttons.FOUR, "HK");
        reader.tick(-1L << 7, true);

        assertThat(reader.history().held()).isEqualTo(128);
    }

    @Test
    void theSixtiethButtonWorks() {
        Buttons sixty = Buttons.of(IntStream.range(0, 60).mapToObj(i -> "B" + i).toList());
        CommandReader reader = CommandReader.of(sixty, "B59+B0");
        reader.tick(Long.MIN_VALUE, true);
        reader.tick(16, true);

        assertThat(reader.take()).map(Command::toString).contains("B0+B59");
        assertThat(reader.history().ticksSinceRelease(Long.MIN_VALUE)).isZero();
    }
}
