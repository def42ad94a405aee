package dev.kumite.input;

import static dev.kumite.input.Play.command;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplanationTest {
    private static Trace trace(String text) {
        return Trace.parse(text, Play.BUTTONS);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            236P      | 2 3*13 6LP            | tick 14: step 6 came 13 ticks after 3; the limit is 10
            236P      | 2 3 6*40 6LP          | tick 42: P came 40 ticks after 6; the limit is 10
            236P      | 3 6LP                 | tick 1: no 2 came before step 3
            236P      | 2 3 6LK               | tick 2: P was not pressed
            236]P[    | 2 3 6LP               | tick 2: P was not released
            236236P   | 2 3*10 6*10 2*10 3*10 6*9 6LP | tick 50: the motion took 50 ticks; the limit is 45
            [4]6P     | 4*41 6LP              | tick 41: charged 41 of 60
            [4]6P     | 4*60 5*12 6LP         | tick 72: step 6 came 12 ticks after the charge was let go; the limit is 9
            66        | 6 3 6                 | tick 2: only neutral may come between the taps of 6
            66        | 6*30 5 6              | tick 31: step 6 came 31 ticks after 6; the limit is 12
            66        | 4 5 4                 | tick 2: its last direction was not entered
            360P      | 2 4 8LP               | tick 2: no 6 came before step 2
            2369P     | 2 3 6 9 8LP           | tick 4: 9 must be held until P
            2LP       | 2*20 5*9 5LP          | tick 29: 5 was held, not 2
            LP+LK     | 5LP*3 5LP+LK          | tick 3: LK came 3 ticks after LP; the limit is 1
            236PP     | 2 3 6LP               | tick 2: it takes PP, and only LP came
            MP~LP     | 5MP*4 5LP             | tick 4: LP came 4 ticks after MP; the limit is 2
            MP~LP     | 5MP+LP                | tick 0: no MP was pressed on a tick just before LP
            6523:HP   | 6 5 2 3 3HP           | tick 4: HP came 1 tick after 3; a just frame needs exactly 0
            {LP,LK;5} | 5LP 5*8 5LK           | tick 9: the motion took 9 ticks; the limit is 5
            {LP,>LK}  | 5LP 6 6LK             | tick 2: no LP came directly before >LK
            """)
    void theLastMissSaysWhy(String command, String trace, String miss) {
        Explanation explanation = Explanation.of(command(command), trace(trace));

        assertThat(explanation.ticks()).isEmpty();
        assertThat(explanation.misses()).last().hasToString(miss);
    }

    @Test
    void theStartOfASuccessIsNoMiss() {
        assertThat(Explanation.of(command("66"), trace("6 5 6")).misses()).isEmpty();
        assertThat(Explanation.of(command("LP+LK"), trace("5LP 5LP+LK")).misses())
                .isEmpty();
    }

    @Test
    void itListsMatchesAndMissesOfOneTrace() {
        Explanation explanation = Explanation.of(command("236P"), trace("5LP 2 3 6LP 5*20 5HP"));

        assertThat(explanation.ticks()).containsExactly(3);
        assertThat(explanation.misses()).extracting(Explanation.Miss::tick).containsExactly(0, 24);
    }

    @Test
    void itNamesWhatOutrankedAMatch() {
        CommandSet set = CommandSet.of(Play.commands("236P 623P"));
        Explanation explanation = Explanation.of(set, List.of("fireball", "uppercut"), 0, trace("6 2 3 6LP"));

        assertThat(explanation.ticks()).containsExactly(3);
        assertThat(explanation.misses())
                .map(Object::toString)
                .containsExactly("tick 3: matched, but uppercut outranked it");
    }

    @Test
    void aLiveHistoryIsExplainedAndLeftAlone() {
        CommandReader reader = Play.run(Play.reader(Play.commands("236P")), "2 3 6LP");
        assertThat(Explanation.whyNot(command("236P"), reader.history())).isEmpty();
        assertThat(reader.take()).isPresent();
        long checksum = Play.run(reader, "6 6LP").state().checksum();

        assertThat(Explanation.whyNot(command("236P"), reader.history()))
                .contains("an earlier command used up the motion");
        assertThat(reader.state().checksum()).isEqualTo(checksum);
    }

    @Test
    void aSideSwitchIsNamed() {
        History history = Play.run(Play.reader(List.of()), "2 3 turn 6LP").history();

        assertThat(Explanation.whyNot(command("214P"), history).orElseThrow()).contains("before the fighter turned");
    }
}
