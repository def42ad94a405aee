package dev.kumite.input;

import static dev.kumite.input.Play.command;
import static dev.kumite.input.Play.matches;
import static dev.kumite.input.Play.numbers;
import static dev.kumite.input.Play.ticks;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MotionsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            236P      | 5 2 3 6LP                | 3
            236P      | 2*10 3*10 6LP            | 20
            236P      | 2*30 3 6LP               | 31
            236P      | 2 3*11 6LP               |
            236P      | 2 3LP                    |
            236P      | 2 3 6*40 6LP             |
            236P      | 2 4 3 8 6 5HP            | 5
            236P      | 1 3 9LP                  | 2
            236P      | 2 6LP                    |
            236P      | 2 3 6LK                  |
            236P      | 2LP 3LP 6LP              |
            214K      | 2 1 4MK                  | 2
            214K      | 2 3 6MK                  |
            623P      | 6 2 3LP                  | 2
            623P      | 6 5*30 2 3 6LP           |
            623P      | 3*10 2 3LP               |
            421K      | 4 2 1LK                  | 2
            421K      | 1 2 1LK                  |
            41236P    | 4 1 2 3 6LP              | 4
            41236P    | 4 2 6LP                  |
            63214K    | 6 3 2 1 4HK              | 4
            236236P   | 2 3 6 2 3 6LP            | 5
            236236P   | 2 3 6LP                  |
            [4]6P     | 4*60 6LP                 | 60
            [4]6P     | 1*30 4*30 5 6LP          | 61
            [4]6P     | 7*20 1*20 4*20 6LP       | 60
            [4]6P     | 4*59 6LP                 |
            [4]6P     | 1*60 3LP                 |
            [4]6P     | 4*30 5 4*30 6LP          |
            [4]6P     | 4*500 6LP                | 500
            [2]8K     | 1*20 2*20 3*20 9LK       | 60
            [2]8K     | 4*60 8LK                 |
            [4]646P   | 4*60 6 4 6LP             | 62
            66        | 6 5 6                    | 2
            66        | 6*20                     |
            66        | 6 3 6                    |
            66        | 6*30 5 6                 |
            66        | 6*3 5*3 9                |
            66        | 6*2 5 4*3 6              |
            44        | 4 5 4                    | 2
            44        | 4*3 5*3 1                |
            22        | 2 5 2                    | 2
            22        | 2 3 2                    |
            33        | 3 5 3                    | 2
            33        | 3 2 3                    |
            22P       | 2 5 2 5LP                | 3
            222PPP    | 2 5 2 5 2LP+MP+HP        | 4
            j.66      | 6 5 6                    | 2
            44/66     | 6 5 6 4 5 4              | 2 5
            28        | 2 5 9                    | 2
            28        | 2 8 9 8                  | 1
            8         | 8*5 9 8 5 8              | 0 6 8
            7/8/9     | 8 9 8 5 7                | 0 4
            2LP       | 2*20 5*9 5LP             |
            2LP       | 1LP 5 2LP 5 3LP 5 4LP    | 0 2 4
            6LP       | 3LP 5 6LP 5 9LP          | 2
            5LP       | 4LP 5 2LP 5 9LP          | 0 2 4
            j.LP      | 1LP 5 8LP 5 6LP*9        | 0 2 4
            4 or 6+MK | 4MK 5 5MK 5 6MK          | 0 4
            360P      | 6 2 4 8LP                | 3
            360P      | 2 6 8 4LP                | 3
            360P      | 8 9 6 3 2 1 4LP          | 6
            360P      | 6 4 2 8LP                |
            360P      | 6 2 4 7LP                |
            360P      | 1*20 2*2 3*2 6*2 9LP     |
            720P      | 6 2 4 8 6 2 4 8LP        | 7
            720P      | 6 2 4 8 6 2 4LP          |
            720P      | 6 2 4 8 4 2 6 8LP        |
            236]P[    | 2LP 3LP 6                | 2
            236]P[    | 2 3 6LP*20 6             |
            MP~LP     | 5MP 5MP+LP               | 1
            MP~LP     | 5MP+LP                   |
            MP~LP     | 5LP 5MP+LP               |
            P~P       | 5LP 5 5LP                |
            P~P       | 5LP 5 5HP                | 2
            6523:HP   | 6 5 2 3HP                | 3
            6523:HP   | 6 5 2 3 3HP              |
            236:2P    | 2 3 6 6LP 6MP 6HP        | 4
            6:HP      | 6HP 6 6HP                | 0
            2369P     | 2 3 6 9 9LP              | 4
            2369P     | 2 3 6 9 8LP              |
            kbd       | 4 5 4 1 4                | 4
            kbd       | 4 5 4 2 4                | 4
            kbd       | 4 1 4                    |
            wavedash  | 6 5 6 5 2 3              | 5
            wavedash  | 6 5 2 3                  |
            cd        | 6 5 2 3                  | 3
            cd        | 6 2 3                    |
            iws+K     | 2 3 5LK                  | 2
            iws+K     | 2 5LK                    |
            8[8]      | 8 5 8*20                 | 2
            2[2]      | 2 5 2*20                 | 2
            2[2]      | 2 5 8*20                 |
            2[2]      | 2 3 5 2                  |
            LP+LK     | 5LP 5LP+LK               | 1
            LP+LK     | 3LK 3LP                  | 1
            PP        | 5LP+HP 5LP+HP+MP         | 0
            PP        | 5LP+LK                   |
            LPMP/LPHP | 5MP+HP 5*3 5LP+HP        | 4
            LP,LP,6,LK,HP | 5LP 5 5LP 6 5LK 5HP  | 5
            LP,LP,6,LK,HP | 5LP 6 5LK 5HP        |
            """)
    void completesOnTheseTicks(String command, String trace, String expected) {
        assertThat(ticks(command(command), trace)).isEqualTo(numbers(expected));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            236P  | 5 2 3 6LP     | 1
            236P  | 2*30 3 6LP    | 29
            66    | 5 6*3 5 6     | 1
            [4]6P | 4*70 5 6LP    | 69
            LP+LK | 5 5LP 5LP+LK  | 1
            LP    | 5 5 5LP       | 2
            """)
    void startsOnThisTick(String command, String trace, int start) {
        assertThat(matches(List.of(command(command)), trace))
                .extracting(Play.Match::start)
                .containsExactly(start);
    }

    @Test
    void flagsSayHowACommandWasEntered() {
        assertThat(flags("236P", "2 3 6LP")).isZero();
        assertThat(flags("[2]8K", "2*60 8LK")).isEqualTo(MatchFlags.FROM_CHARGE);
        assertThat(flags("kbd", "4 5 4 1 4")).isEqualTo(MatchFlags.CANCELS_BACKDASH);
        assertThat(flags("wavedash", "6 5 6 5 2 3")).isEqualTo(MatchFlags.CHAINS_CROUCH_DASH);
        assertThat(flags("iws+P", "2 3 5LP")).isEqualTo(MatchFlags.WHILE_STANDING);
        assertThat(flags("tk+P", "2 3 6 9LP")).isEqualTo(MatchFlags.JUMP_CANCEL);
        assertThat(flags("]P[", "5LP 5")).isEqualTo(MatchFlags.RELEASED);
    }

    private static int flags(String command, String trace) {
        return matches(List.of(command(command)), trace).get(0).flags();
    }

    @Test
    void aStrictCommandTakesNoDiagonalForACardinal() {
        Command strict = command("236P").withStrict(true);

        assertThat(ticks(strict, "2 3 6LP")).containsExactly(2);
        assertThat(ticks(strict, "1 3 6LP")).isEmpty();
        assertThat(ticks(strict, "2 3 9LP")).isEmpty();
    }

    @Test
    void aLenientCircleTakesThreeCardinalsATurn() {
        assertThat(ticks(command("360P"), "6 2 4LP")).isEmpty();
        assertThat(ticks(command("360P").withLenientCircle(true), "6 2 4LP")).containsExactly(2);
        assertThat(ticks(command("360P").withLenientCircle(true), "6 4 2LP")).isEmpty();
        assertThat(ticks(command("720P").withLenientCircle(true), "6 2 4 8 6 2LP"))
                .containsExactly(5);
        assertThat(ticks(command("720P").withLenientCircle(true), "6 2 4 8 6LP"))
                .isEmpty();
    }

    @Test
    void negativeEdgeIsOptIn() {
        assertThat(ticks(command("236P"), "2LP 3LP 6")).isEmpty();
        assertThat(ticks(command("236P").withNegativeEdge(true), "2LP 3LP 6")).containsExactly(2);
        assertThat(ticks(command("236P").withNegativeEdge(true), "2 3 6LP")).containsExactly(2);
    }

    /** After "turn", the digit 6 is the same way on screen as before, and so is back. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            66    | false | turn 4 5 4               | 2
            66    | false | 4 5 turn 4               |
            6     | false | 4*3 turn 4*3             |
            236P  | false | 2 3 turn 6LP             | 2
            214P  | false | 2 3 turn 6LP             |
            236P  | true  | 2 3 turn 6LP             |
            214P  | true  | 2 3 turn 6LP             | 2
            236P  | false | 2 turn 2 1 4LP           | 3
            6LP   | false | 4 turn 4LP               | 1
            [4]6P | false | 6*60 turn 6 4LP          |
            [4]6P | true  | 6*60 turn 6 4LP          |
            [4]6P | false | 4*30 turn 6*30 4LP       | 60
            [4]6P | false | 4*30 turn 6*29 4LP       |
            [4]6P | false | 4*30 turn 4*30 6LP       |
            [4]6P | false | 4*60 turn 4LP            | 60
            [4]6P | false | 4*60 turn 5 6LP          | 61
            [4]6P | true  | 4*60 turn 5 6LP          |
            [2]8K | false | 1*30 turn 1*30 8LK       | 60
            """)
    void sideSwitches(String command, boolean autoCorrect, String script, String expected) {
        assertThat(ticks(command(command).withAutoCorrect(autoCorrect), script)).isEqualTo(numbers(expected));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            236P    | 2 3 #3*40 6LP         | 42
            236P    | 2 #3*20 #6*20 #6LP    | 41
            236P    | 2 3*11 #3*5 6LP       |
            [4]6P   | 4*30 #4*30 6LP        | 60
            [4]6P   | 4*30 #4*29 6LP        |
            [4]6P   | 4*60 5*9 #5*50 6LP    | 119
            [4]6P   | 4*60 5*10 #5*50 6LP   |
            LP+LK   | 5 #5LP*5 #5LP+LK      |
            6523:HP | 6 5 2 #3*3 #3HP       |
            """)
    void aFreezeAgesNoGapAndStillCharges(String command, String script, String expected) {
        assertThat(ticks(command(command), script)).isEqualTo(numbers(expected));
    }

    @Test
    void mashingButtonsNeverCostsACharge() {
        assertThat(ticks(command("[4]6P"), "4LK 4MK ".repeat(30) + "6LP")).containsExactly(60);
    }
}
