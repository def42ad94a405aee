package dev.kumite.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MotionCommandTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            236P  | 5 2 3 6LP  | 60 | [3]
            qcf+P | 2 3*11 6LP | 60 | []
            [4]6P | 4*45 6LP   | 60 | []
            [4]6P | 4*45 6LP   | 45 | [45]
            """)
    void givesTheTicksOfCompletion(String command, String trace, int charge, String ticks) throws IOException {
        assertThat(Call.of("motion", command, "--trace", trace, "--charge", charge, "--json")
                        .json()
                        .get("ticks"))
                .hasToString(ticks);
    }

    @Test
    void drawsTheTraceAndExplainsEachMiss() {
        assertThat(Call.of("motion", "236P", "--trace", "2 3*11 6LP 5*20 2 3 6LP")
                        .out())
                .isEqualToNormalizingNewlines("""
                tick     0  1-11  12    13-32  33  34  35
                stick    2  3     6     5      2   3   6
                buttons           LP                   LP
                result            miss                 OK

                236P completes on tick 35.
                Missed on tick 12: step 6 came 11 ticks after 3; the limit is 10
                """);
    }

    @Test
    void givesTheTicksOnWhichAMugenCommandIsTrue() {
        assertThat(Call.of(
                                "motion",
                                "~D,DB,B,y",
                                "--mugen",
                                "--time",
                                5,
                                "--buffer",
                                2,
                                "--trace",
                                "2 1*6 4y 2 1 4y 5*3")
                        .out())
                .isEqualToNormalizingNewlines("""
                tick     0  1-6  7     8  9  10  11  12-13
                stick    2  1    4     2  1  4   5   5
                buttons          y           y
                result           miss        OK  OK

                {~2, 1, 4, y; 5} is true on ticks 10, 11.
                Missed on tick 7: the motion took 6 ticks; the limit is 5
                """);
    }

    @Test
    void warnsOfAMugenCommandThatNobodyCanEnter() throws IOException {
        Call call = Call.of("motion", "U,BD,F", "--mugen", "--time", 1, "--trace", "8 4 6", "--json");

        assertThat(call.json().get("ticks")).isEmpty();
        assertThat(call.err()).contains("\"BD\" is not a key", "nobody can enter it");
    }

    @Test
    void keepsTheOptionsOfEachNotationApart() {
        assertThat(Call.of("motion", "236P", "--time", 9, "--trace", "5").err()).contains("--time needs --mugen");
        assertThat(Call.of("motion", "a", "--mugen", "--charge", 9, "--trace", "5")
                        .err())
                .contains("--charge does not go with --mugen");
    }

    @Test
    void wrapsALongTrace() {
        assertThat(Call.of("motion", "66", "--trace", "2 3 ".repeat(100)).out().lines())
                .hasSizeGreaterThan(10)
                .allMatch(line -> line.length() <= 100);
    }

    @Test
    void takesOtherButtons() throws IOException {
        Call call = Call.of("motion", "f,n,d,df+RP", "--buttons", "LP,RP,LK,RK", "--trace", "6 5 2 3RP", "--json");

        assertThat(call.json().get("ticks")).hasToString("[3]");
    }

    @Test
    void namesTheCauseOfARefusal() {
        Call.of("motion", "236Q", "--trace", "5").assertRefused(2, "in the command \"236Q\"");
        Call.of("motion", "236P", "--trace", "236").assertRefused(2, "put spaces between ticks");
        Call.of("motion", "[4]6P", "--trace", "5", "--charge", -1).assertRefused(2, "--charge");
    }
}
