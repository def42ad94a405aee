package dev.kumite.input;

import static dev.kumite.input.Play.command;
import static dev.kumite.input.Play.commands;
import static dev.kumite.input.Play.taken;
import static dev.kumite.input.Play.waiting;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.core.Scope;
import dev.kumite.core.problem.ProblemException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandBufferTest {
    @ParameterizedTest
    @CsvSource({"TIGHT, 3", "DEFAULT, 6", "LENIENT, 9"})
    void aWindowOfNStillComesOutNTicksLater(BufferPreset preset, int ticks) {
        List<Command> jab = List.of(command("LP").withBuffer(preset.ticks()));

        assertThat(waiting(jab, "5LP 5*" + ticks)).isEqualTo("LP");
        assertThat(waiting(jab, "5LP 5*" + (ticks + 1))).isEmpty();
    }

    @Test
    void aFreezeNeverEatsACommand() {
        List<Command> instant = List.of(command("236P").withBuffer(0));

        assertThat(waiting(instant, "#2 #3 #6LP #5*60 5")).isEqualTo("236P");
        assertThat(waiting(instant, "#2 #3 #6LP #5*60 5*2")).isEmpty();
        assertThat(waiting(commands("LP"), "5LP 5*3 #5*60 5*3")).isEqualTo("LP");
        assertThat(waiting(commands("LP"), "5LP 5*3 #5*60 5*4")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            236P 5LP         | 2 3 6LP 6 6LP                 | 236P@2 5LP@4
            236P 5LP         | 2 3 6LP 2 3 6 5 2 3 6LP       | 236P@2 236P@9
            [4]6P 5LP        | 4*60 6LP 6 6LP                | [4]6P@60 5LP@62
            236P 2MK         | 2MK 3 6LP                     | 2MK@0 236P@2
            236P 236PP       | 2 3 6LP 6LP+MP                | 236P@2 !236PP@3
            236P 236PP 5MP   | 2 3 6LP*2 6LP+MP              | 236P@2 5MP@4
            236P 236PP       | 2 3 6LP+MP 6LP+MP+HP          | 236PP@2
            236P 236PP       | 2 3 6LP 6LP+MP 6 6LP+MP       | 236P@2 !236PP@3
            236P 236PP PP LP | 2 3 6LP 6 6LP 6LP+MP          | 236P@2 LP@4 !PP@5
            5LP LP+LK        | 5LP 5LP+LK                    | 5LP@0 !LP+LK@1
            5LP LP+LK        | 5LP+LK                        | LP+LK@0
            5LP LP+LK        | 5LK 5LP+LK                    | LP+LK@1
            MP MP~LP         | 5MP*2 5MP+LP                  | MP@0 !MP~LP@2
            66               | 6 5 6 5 6 5 6                 | 66@2 66@6
            66 623P          | 6 5 6 2 3LP                   | 66@2 623P@4
            66 5LP           | 6 5 6LP 6                     | 66@2 5LP@3
            66 66523         | 6 5 6 5 2 3                   | 66@2 66523@5
            44 4414          | 4 5 4 1 4 5 4 1 4             | 44@2 4414@4 44@6 4414@8
            """)
    void aFreeFighterTakes(String commands, String trace, String expected) {
        assertThat(taken(commands(commands), trace)).isEqualTo(expected);
    }

    @Test
    void aSuperMayReuseTheMotionOfASpecial() {
        String trace = "2 3 6LP 2 3 6LK";

        assertThat(taken(commands("236P 236236K"), trace)).isEqualTo("236P@2");
        assertThat(taken(List.of(command("236P"), command("236236K").withMotionReuse(true)), trace))
                .isEqualTo("236P@2 236236K@5");
    }

    @Test
    void lettingGoDoesNotRepeatWhatThePressDid() {
        Command fireball = command("236P").withNegativeEdge(true);

        assertThat(taken(List.of(fireball), "2 3 6LP 6")).isEqualTo("236P@2");
        assertThat(taken(List.of(fireball.withMotionReuse(true)), "2 3 6LP 6")).isEqualTo("236P@2");
    }

    @Test
    void consumingDropsWhatIsOlderOrNeedsTheSameMotion() {
        CommandReader reader = Play.run(Play.reader(commands("236PP 236K 2MK 5LK")), "2MK 3 6LP+MP 6 6LK");

        assertThat(reader.take()).contains(command("236PP"));
        assertThat(reader.take()).contains(command("5LK"));
        assertThat(reader.take()).isEmpty();
    }

    @Test
    void takingAJumpKeepsATigerKnee() {
        CommandReader reader = Play.run(Play.reader(commands("j.2369P 8")), "2 3 6 9LP 8");

        assertThat(reader.take(command -> !command.airborne())).contains(command("8"));
        assertThat(reader.take()).contains(command("j.2369P"));
    }

    @Test
    void aFullBufferKeepsTheNewestPress() {
        var commands = new ArrayList<>(Collections.nCopies(CommandBuffer.CAPACITY + 6, command("236LP")));
        commands.add(command("LK"));
        CommandBuffer buffer = Play.run(Play.reader(commands), "2 3 6LP 6LK").buffer();

        assertThat(IntStream.range(0, buffer.waiting()).map(buffer::command))
                .containsExactlyElementsOf(IntStream.concat(IntStream.range(0, 23), IntStream.of(30))
                        .boxed()
                        .toList());
    }

    @Test
    void clearingKeepsAMotionInProgress() {
        CommandReader reader = Play.run(Play.reader(commands("236P LK")), "2LK 3");
        reader.buffer().clear();

        assertThat(reader.take()).isEmpty();
        assertThat(Play.run(reader, "6LP").take()).contains(command("236P"));
        assertThatThrownBy(() -> reader.buffer().consume(0)).isInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void aPartnerWhoTagsInFindsNoFalseEdgeAndNoUsedMotion() {
        Scope scope = Scope.root();
        CommandSet set = CommandSet.of(commands("236P ]P[ 5LK"));
        var history = new History(scope.child("history"), Play.BUTTONS, Opposites.NEUTRAL, set.historyTicks());
        var point = new CommandBuffer(scope.child("point"), set, history);
        var partner = new CommandBuffer(scope.child("partner"), set, history);
        scope.allocate();
        Trace trace = Trace.parse("2 3 6LP 6LP 6LP+MP", Play.BUTTONS);

        for (int tick = 0; tick < trace.length(); tick++) {
            history.record(trace.held(tick, true), true, false);
            (tick <= 2 ? point : partner).update();
            if (tick == 2) {
                point.consume(0);
            }
        }

        assertThat(partner.waiting()).isZero();
    }

    @Test
    void aHistoryThatIsTooShortIsRefused() {
        Scope scope = Scope.root();
        CommandSet set = CommandSet.of(List.of(command("236P").withLimits(Limits.DEFAULT.with(Limit.SPAN, 300))));
        var history = new History(scope.child("history"), Play.BUTTONS, Opposites.NEUTRAL, History.MIN_TICKS);

        assertThatThrownBy(() -> new CommandBuffer(scope, set, history)).hasMessageContaining("history of 300 ticks");
        assertThatThrownBy(() -> CommandSet.of(Collections.nCopies(513, command("LP"))))
                .hasMessage("there are 513 commands; the most is 512");
    }

    @Test
    void theLastCommandOfAFullSetIsFound() {
        var commands = new ArrayList<>(Collections.nCopies(CommandSet.MAX_COMMANDS - 1, command("HK")));
        commands.add(command("[4]6P"));

        assertThat(Play.matches(commands, "4*60 6LP"))
                .containsExactly(new Play.Match(511, 59, 60, MatchFlags.FROM_CHARGE));
    }

    @Test
    void theMostSpecificOverrideWins() {
        BufferWindows windows = BufferWindows.builder(6)
                .override("asha", "jab", 3)
                .override("asha", "uppercut", 9)
                .override("oso", null, 9)
                .override(null, "link", 3)
                .override("oso", "slam", 12)
                .override(null, "slam", 4)
                .build();

        assertThat(List.of(
                        windows.ticksFor("asha", "jab"),
                        windows.ticksFor("asha", "uppercut"),
                        windows.ticksFor("oso", "jab"),
                        windows.ticksFor("oso", "link"),
                        windows.ticksFor("oso", "slam"),
                        windows.ticksFor("asha", "sweep")))
                .containsExactly(3, 9, 9, 3, 12, 6);
    }

    @Test
    void badOverridesAreRefusedAndChangeNothing() {
        BufferWindows.Builder builder = BufferWindows.builder(6).override("asha", null, 3);

        assertThatThrownBy(() -> builder.override("asha", null, 9))
                .hasMessage("there are two buffer overrides for every move of \"asha\"");
        assertThatThrownBy(() -> builder.override("asha", "jab", 0)).hasMessageContaining("from 1 to 600 ticks, not 0");
        assertThatThrownBy(() -> builder.override(null, null, 4)).isInstanceOf(ProblemException.class);
        assertThatThrownBy(() -> BufferWindows.builder(0)).isInstanceOf(ProblemException.class);
        assertThat(builder.build().ticksFor("asha", "jab")).isEqualTo(3);
    }
}
