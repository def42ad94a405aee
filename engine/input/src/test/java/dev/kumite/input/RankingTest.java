package dev.kumite.input;

import static dev.kumite.input.Play.command;
import static dev.kumite.input.Play.commands;
import static dev.kumite.input.Play.taken;
import static dev.kumite.input.Play.waiting;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RankingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            6 2 4 8 6 2 4 8LP           | 720P 360P
            2 3 6 2 3 6 2 4 8LP         | 360P 236236P
            2 3 6 2 3 6 5LP             | 236236P 235P
            4 1 2 3 6 5LP               | 235P 41236P 236P
            6 5 6 5 2 3HP               | 66523P 6523P 623P
            6 5 2 3HP                   | 6523:HP 6523HP 623HP
            6 4 1 2 3 6LP               | 41236P 623P 236P 6LP 5LP
            6 2 3 6 9LP                 | 2369P 623P 236P
            2 5 2 3 6LP                 | 236P 22P
            4*60 6 5 6LP                | [4]6P 66P
            2 5 2HP 2HP+LP+LK           | 22P LP+LK HP~LP 2LP LP
            2 3 6LP+MP+HP               | 236PPP 236PP 236P PPP PP P
            2 3 6LP                     | 236LP 236P
            4LP+LK                      | 4LP+LK LP+LK 4LP
            3LP                         | 3LP 2LP 5LP
            3LP                         | 2/3LP 2LP
            2LP                         | 2LP 5LP
            5LP                         | 5LP LP
            6*30 5*9 2*3 3*3 6LP        | 236P 623P 6LP
            2 3 6 2 3 6LP               | 236236P 236P 623P
            6*4 2*2 3*2 6LP             | 623P 236P
            4*30 2 1 4LK                | 214K 421K
            6*30 3 2 3LP                | 623P 2LP
            2 3 6LP 6*3 6LK             | 236P 5LK
            2 3 6LP+MP 6 6HP            | 236PP 236HP
            5LP 5 5LK                   | 5LK 5LP
            2MK 5 5LP                   | 5LP 2MK
            2LK 3LK 6LP                 | 5LP 236]K[
            2LK 3LK 6 6LP               | 236]K[ 5LP
            """)
    void commandsWaitInThisOrderHoweverTheyAreListed(String trace, String order) {
        var commands = new ArrayList<>(commands(order));
        assertThat(waiting(commands, trace)).isEqualTo(order);
        Collections.reverse(commands);
        assertThat(waiting(commands, trace)).isEqualTo(order);
    }

    @Test
    void aWalkThenAButtonIsTheStandingJab() {
        assertThat(taken(commands("623P 236P 2LP 5LP"), "6*30 6LP")).isEqualTo("5LP@30");
    }

    @Test
    void aSuperThatCannotBePaidForLeavesTheFireball() {
        CommandReader reader = Play.run(Play.reader(commands("623P 236236P 236P 5LP")), "2 3 6 2 3 6LP");

        assertThat(reader.take(command -> !command.equals(command("236236P")))).contains(command("236P"));
        assertThat(reader.take()).isEmpty();
    }

    @Test
    void priorityOutranksComplexity() {
        List<Command> commands = List.of(
                command("236236P").withPriority(-1),
                command("236P"),
                command("LP").withPriority(7));

        assertThat(waiting(commands, "2 3 6 2 3 6LP")).isEqualTo("LP 236P 236236P");
    }

    @Test
    void equalCommandsRankByIndex() {
        assertThat(Play.matches(commands("5LP 5LP 5LP"), "5LP"))
                .extracting(Play.Match::command)
                .containsExactly(0, 1, 2);
    }

    @Test
    void aPressOutranksARelease() {
        List<Command> commands = commands("623K 236P").stream()
                .map(command -> command.withNegativeEdge(true))
                .toList();

        assertThat(waiting(commands, "5LK 5LK*20 6LK 2LK 3LK 6LP")).isEqualTo("236P 623K");
    }
}
