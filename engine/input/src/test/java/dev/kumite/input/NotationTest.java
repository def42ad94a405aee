package dev.kumite.input;

import static dev.kumite.input.Play.command;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Problems;
import java.io.IOException;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NotationTest {
    private static final Buttons LETTERS = Buttons.of(List.of("A", "B", "C", "D"));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            236P        | qcf+P                      | d,df,f+P
            j.214K      | j.qcb+K                    | j.d,db,b+K
            623LP+MP    | dp+LP+MP                   | f,d,df+LP+MP
            41236KK     | hcf+KK                     | b,db,d,df,f+KK
            236236P     | qcfx2+P                    | d,df,f,d,df,f+P
            [4]6HP      | chargeback+HP              | [b],f+HP
            [4]646K     | [b],f,b,f+K                | [b],f,b,f+K
            360K        | spd+K                      | 360+K
            720P        | spdx2+P                    | 720+P
            66          | dash                       | f,f
            44/66       | backdash or dash           | b,b or f,f
            7/8/9       | ub or u or uf              | ub or u or uf
            2/6MK       | d or f+MK                  | d or f+MK
            LP+LK       | LP+LK                      | LP+LK
            5LP         | n+LP                       | n+LP
            236]P[      | qcf+]P[                    | d,df,f+]P[
            6523RP      | cd+RP                      | f,n,d,df+RP
            6523:RP     | cd:RP                      | f,n,d,df:RP
            236:3P      | qcf:3P                     | d,df,f:3P
            6:RP        | f:RP                       | f:RP
            2MP~LP      | d+MP~LP                    | d+MP~LP
            2369P       | tk+P                       | d,df,f,uf+P
            4414        | kbd                        | b,b,db,b
            66523       | wavedash                   | f,f,n,d,df
            235K        | iws+K                      | d,df,n+K
            8[8]        | sidewalkup                 | u,[u]
            4PPP/KKK    | b+PPP/KKK                  | b+PPP/KKK
            2Special1   | d+Special1                 | d+Special1
            """)
    void eachNotationParsesAndPrintsBack(String numpad, String named, String threeD) {
        Command command = Notation.parse(numpad, Buttons.THIRTY_TWO);
        Trace example = command.example(Buttons.THIRTY_TWO);

        assertThat(List.of(Notation.numpad(command), Notation.named(command), Notation.threeD(command)))
                .containsExactly(numpad, named, threeD);
        assertThat(Notation.parse(named, Buttons.THIRTY_TWO)).isEqualTo(command).hasSameHashCodeAs(command);
        assertThat(Notation.parse(threeD, Buttons.THIRTY_TWO)).isEqualTo(command);
        assertThat(Explanation.of(command, example).ticks()).containsExactly(example.length() - 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            LPLK              | LP+LK
            lk + lp           | LP+LK
            236+p             | 236P
            2 3 6 P           | 236P
            QCF+P             | 236P
            qcf,qcf+P         | 236236P
            qcf P             | 236P
            d,d/f,f+P         | 236P
            214K (Air)        | j.214K
            236HK(air)        | j.236HK
            J.hp              | j.HP
            656               | 66
            f,n,f             | 66
            4 or 6+MK         | 4/6MK
            5KK or 6KK        | 5/6KK
            236P / 214P       | 236/214P
            214LPMP or LPHP   | 214LP+MP/LP+HP
            9.LP              | 9LP
            LP LP 6 LK HP     | {LP, LP, 6, LK, HP}
            2LK,2HK           | {/$2, LK, /$2, HK}
            KK, KK            | {KK, KK}
            """)
    void itReadsWhatPlayersWrite(String written, String canonical) {
        assertThat(command(written)).isEqualTo(command(canonical)).hasToString(canonical);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            236a       | 236A
            2b         | 2B
            b          | B
            AB         | A+B
            B+C        | B+C
            b+C        | 4C
            qcf+b      | 236B
            d,db,b+D   | 214D
            b,b        | 44
            [b],f+B    | [4]6B
            j.d        | j.D
            4          | 4
            """)
    void aSmallGamesButtonsWorkToo(String written, String canonical) {
        Command command = Notation.parse(written, LETTERS);

        assertThat(command).hasToString(canonical);
        assertThat(Notation.parse(Notation.threeD(command), LETTERS)).isEqualTo(command);
        assertThat(Notation.parse(Notation.named(command), LETTERS)).isEqualTo(command);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            236XP         | 4  | unknown button "XP"; did you mean "LP"?
            2Specail      | 2  | unknown button "Specail"; did you mean "Special"?
            qfc+P         | 1  | unknown motion or button "qfc"; did you mean "qcf"?
            236P (hold)   | 6  | cannot read "(hold)"; the only note that a command takes is (air)
            236P > 6K     | 6  | cannot read "> 6K"; a follow-up is a move of its own
            236+          | 5  | it ends too soon; expected a button
            ''            | 1  | it ends too soon; expected a direction or a button
            206P          | 1  | "206" is not a motion; directions are 1 to 9, and circles 360 and 720
            [4]P          | 1  | "[4]" is not a motion; a charge comes first and has a direction after it, as in [4]6
            [HP]          | 1  | cannot read "[HP]"; only a direction can be charged, as in [4]6
            236]P         | 6  | it ends too soon; expected "["
            LP+LP         | 1  | LP cannot be pressed twice at once
            2PPPP         | 2  | there are not that many P buttons
            LP~LP         | 1  | a plink is one button and then another, as in MP~LP
            6/66          | 1  | alternatives must be all motions or all single directions
            236P or 214K  | 6  | cannot read "or 214K"; alternatives must share their directions or their buttons
            236:9999P     | 5  | cannot read "9999P"; expected a number of ticks up to 600
            @mash         | 2  | unknown kind of command "mash"; there are none
            """)
    void aMistakeIsNamedAndLocated(String text, int column, String reason) {
        assertThatThrownBy(() -> command(text)).isInstanceOfSatisfying(NotationException.class, refusal -> {
            assertThat(refusal).hasMessage("in the command \"" + text + "\": " + reason);
            assertThat(refusal.column()).isEqualTo(column);
        });
    }

    @Test
    void aMistakeIsAProblemLikeAnyOther() {
        var problems = new Problems();

        assertThat(problems.attempt(Location.of("moves.txt"), () -> command("@mash")))
                .isEmpty();
        assertThat(problems.list()).singleElement().asString().startsWith("moves.txt: in the command \"@mash\"");
    }

    @Test
    void sizeIsBounded() {
        assertThatThrownBy(() -> command("26".repeat(17))).hasMessageEndingWith("at most 32 steps");
        assertThatThrownBy(() -> command("LP,".repeat(33) + "LP")).hasMessageEndingWith("at most 32 steps");
        assertThatThrownBy(() -> command("2".repeat(5000))).hasMessage("a command has at most 1000 characters");
    }

    @Test
    void everyPublishedInputOfOnlyMotionAndButtonsParses() throws IOException {
        String buttons = "([LMH]?[PK])+";
        String gesture = "(j\\.)?([1-9]+((/| or )[1-9]+)*)?[+.]?(" + buttons + "((/| or )" + buttons + ")*)?";
        int parsed = 0;
        for (List<String> row : PublicData.rows("inputs/numpad.tsv")) {
            String text = row.get(1).strip();
            if (text.matches(gesture + "((, ?| )" + gesture + ")*( ?\\([Aa]ir\\))?")) {
                assertRoundTrips(command(text), Play.BUTTONS);
                parsed++;
            } else {
                assertThatThrownBy(() -> command(text), "%s", text)
                        .isInstanceOfSatisfying(NotationException.class, refusal -> {
                            String part = text.substring(refusal.column() - 1);
                            assertThat(refusal.getMessage()
                                            .substring(refusal.getMessage().indexOf("\": ")))
                                    .contains("\"" + part.charAt(0));
                        });
            }
        }
        assertThat(parsed).isGreaterThan(250);
    }

    @Test
    void anyTextIsRefusedCleanlyOrRoundTrips() {
        List<String> pieces = List.of(
                "2", "3", "6", "4", "5", "8", "360", "[4]", "LP", "MP", "P", "K", "A", "B", "b", "d", "f", "qcf", "j.",
                "+", ",", "/", " or ", " ", "~", ":", "]", "[", "{", "}", ";", "$", ">", "|", "(air)", "é", "\n");
        var random = new SplittableRandom(1);
        int parsed = 0;
        for (int i = 0; i < 60_000; i++) {
            String text = random.ints(random.nextInt(1, 7), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            Buttons buttons = random.nextBoolean() ? Play.BUTTONS : LETTERS;
            Command command;
            try {
                command = Notation.parse(text, buttons);
            } catch (NotationException refusal) {
                assertThat(refusal.getMessage()).hasLineCount(1);
                assertThat(refusal.column()).isBetween(1, text.length() + 1);
                continue;
            }
            assertRoundTrips(command, buttons);
            parsed++;
        }
        assertThat(parsed).isGreaterThan(3000);
    }

    private static void assertRoundTrips(Command command, Buttons buttons) {
        for (String printed : List.of(Notation.numpad(command), Notation.named(command), Notation.threeD(command))) {
            assertThat(Notation.parse(printed, buttons)).as(printed).isEqualTo(command);
        }
        Trace example = command.example(buttons);
        assertThat(Explanation.of(command.withLimits(Limits.DEFAULT.with(Limit.SPAN, 600)), example)
                        .ticks())
                .as("%s on %s", command, example)
                .contains(example.length() - 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            236P    | 2 3 6LP     | true  | NEUTRAL
            [2]8K   | 2*60 8LK    | true  | NEUTRAL
            66      | 6 5 6       | true  | NEUTRAL
            360PP   | 6 2 4 8LP+MP | true | NEUTRAL
            214]K[  | 2 1LK 4     | true  | NEUTRAL
            3HK     | 3HK         | false | DOWN_FORWARD
            j.LP    | 5LP         | false | NEUTRAL
            9       | 9           | false | UP_FORWARD
            MP~LP   | 5MP 5LP     | false | NEUTRAL
            """)
    void aCommandDescribesItself(String text, String example, boolean hasMotion, Numpad direction) {
        assertThat(command(text).example(Play.BUTTONS)).hasToString(example);
        assertThat(command(text).hasMotion()).isEqualTo(hasMotion);
        assertThat(command(text).direction()).isEqualTo(direction);
        assertThat(command(text).airborne()).isEqualTo(text.startsWith("j."));
    }

    @Test
    void everySettingCountsInEquality() {
        Command plain = command("236P");

        assertThat(List.of(
                        plain,
                        plain.withAirborne(true),
                        plain.withAutoCorrect(true),
                        plain.withBuffer(2),
                        plain.withLenientCircle(true),
                        plain.withLimits(Limits.DEFAULT.with(Limit.GAP, 3)),
                        plain.withMotionReuse(true),
                        plain.withNegativeEdge(true),
                        plain.withPriority(1),
                        plain.withStrict(true)))
                .doesNotHaveDuplicates();
        assertThat(plain.withStrict(true).withStrict(false)).isEqualTo(plain);
    }
}
