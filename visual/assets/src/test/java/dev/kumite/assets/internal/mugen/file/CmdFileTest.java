package dev.kumite.assets.internal.mugen.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kumite.core.problem.Problems;
import dev.kumite.input.Buttons;
import dev.kumite.input.Notation;
import dev.kumite.input.Numpad;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CmdFileTest {
    private static final Set<Numpad> ANY = digits("123456789");

    private final Problems warnings = new Problems();

    private CmdFile read(String text) {
        return CmdFile.read(Section.read("a.cmd", text.getBytes(UTF_8), warnings), warnings);
    }

    private CmdFile one(String command) {
        return read("[Command]\nname = \"it\"\ncommand = " + command.replace("&", "\n"));
    }

    private static Set<Numpad> digits(String digits) {
        return digits.chars().mapToObj(digit -> Numpad.ofDigit(digit - '0')).collect(Collectors.toSet());
    }

    private static String input(CmdFile file, String... names) {
        return file.input(Arrays.asList(names), ANY, false).orElseThrow().text();
    }

    @Test
    void defaultsAndRemappingApplyWhereverTheyStand() {
        CmdFile file = read("""
                [COMMAND]
                Name = "wave"
                command = ~B, D, z
                [Command]
                name = "wave"
                command = ~B, D, c ; the same name
                [Command]
                name = "Wave"
                command = U, s
                time = 7frames
                time = 30
                buffer.time = 12
                [Defaults]
                command.time = 22
                [Remap]
                z = a
                """);

        assertThat(input(file, "wave")).isEqualTo("{~4, 2, LK|HK; 22}");
        assertThat(file.input(List.of("Wave"), ANY, true))
                .contains(new CmdInput("j.{8, Taunt; 7}", Optional.empty(), OptionalInt.of(11)));
        assertThat(input(file, "wave", "missing", "Wave")).isEqualTo("{~4, 2, LK|HK; 22} or {8, Taunt; 7}");
        assertThat(file.definitions())
                .extracting(definition -> definition.place().line())
                .containsExactly(1, 4, 7);
    }

    @Test
    void junkWarnsWithItsLineAndTheRestLoads() {
        CmdFile file = read("""
                [Remap]
                c =
                x = q
                [Command]
                command = a
                [Command]
                name = "cpu"
                command = U, D, U, D
                time = 0
                [Command]
                name = "odd"
                command = FU, x
                time = soon
                [Command]
                name = "unmapped"
                command = c
                """);

        assertThat(warnings.list())
                .extracting(problem -> problem.location().line())
                .containsExactlyInAnyOrder(3, 4, 8, 12, 13, 16);
        assertThat(input(file, "odd")).isEqualTo("{6, LP; 15}");
        assertThat(List.of("cpu", "unmapped")).allMatch(file::has).noneMatch(file::canBeEntered);
        assertThat(file.input(List.of("cpu"), ANY, false)).isEmpty();
        assertThat(file.expression("cpu")).contains("false");
        assertThat(file.expression("Odd")).isEmpty();
    }

    @Test
    void aNameKeepsOnlyAsManyWaysAsAnInputHolds() {
        var text = new StringBuilder();
        for (int time = 10; time < 200; time++) {
            text.append("[Command]\nname = it\ncommand = D, U, a\ntime = ")
                    .append(time)
                    .append('\n');
        }
        String input = input(read(text.toString()), "it");

        assertThat(Notation.parse(input, Buttons.SIX)).hasToString(input);
        assertThat(warnings.list())
                .isNotEmpty()
                .allMatch(problem -> problem.message().contains("too long"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            z       ; 123456789 ; HP                  ;
            z       ; 123       ; 2HP                 ;
            z       ; 456789    ; 5HP                 ; held(down) == 0
            b+c     ; 147       ; 1/4/7MK+HK          ;
            a|b     ; 23        ; 2/3LK/MK            ; (held(down) > 0 and held(back) == 0)
            ~z      ; 789       ; '{~HP; 15} while 7/8/9' ;
            """)
    void whatIsHeldBecomesPartOfTheInput(String command, String held, String text, String when) {
        CmdInput input = one(command).input(List.of("it"), digits(held), false).orElseThrow();

        assertThat(input).isEqualTo(new CmdInput(text, Optional.ofNullable(when), OptionalInt.empty()));
        assertThat(Notation.parse(text, Buttons.SIX)).hasToString(text);
    }

    @Test
    void aHeldDirectionAloneIsAnInputThatDoesNotWait() {
        CmdFile file = one("/$U");

        assertThat(file.held("it")).contains(digits("789"));
        assertThat(file.input(List.of(), digits("78"), false))
                .contains(new CmdInput("{/7|/8}", Optional.empty(), OptionalInt.of(0)));
        assertThat(file.input(List.of("it"), Set.of(), false)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            /$B                  ~ held(back) > 0
            /D                   ~ (held(down) > 0 and held(back) == 0 and held(forward) == 0)
            /$B|$F               ~ (held(back) > 0 or held(forward) > 0)
            /UB|DF               ~ ((held(down) > 0 and held(forward) > 0) or (held(up) > 0 and held(back) > 0))
            /c                   ~ held(HK) > 0
            c&buffer.time = 4    ~ sincePress(HK) < 4
            a+c&time = 1         ~ sinceMotion({LK+HK; 1}) < 1
            D, B, y              ~ sinceMotion({2, 4, MP; 15}) < 1
            """)
    void aCommandIsAlsoAnExpression(String command, String expression) {
        assertThat(one(command).expression("it")).contains(expression);
    }
}
