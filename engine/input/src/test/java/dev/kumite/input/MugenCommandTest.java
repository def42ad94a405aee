package dev.kumite.input;

import static dev.kumite.input.MugenCommand.BUTTONS;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MugenCommandTest {
    private final List<String> warnings = new ArrayList<>();

    private MugenCommand read(String text, int time) {
        return MugenCommand.parse(text, time, 1, warnings::add).orElseThrow();
    }

    private void assertTrueOn(String text, int time, int bufferTime, String trace, String ticks) {
        Optional<MugenCommand> command = MugenCommand.parse(text, time, bufferTime, warnings::add);
        for (boolean facingRight : List.of(true, false)) {
            assertThat(command.map(read -> ticksTrue(read.command(), Trace.parse(trace, BUTTONS), facingRight))
                            .orElse(List.of()))
                    .as("%s on %s", text, trace)
                    .isEqualTo(Play.numbers(ticks));
        }
    }

    static List<Integer> ticksTrue(Command command, Trace trace, boolean facingRight) {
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

    @Test
    void everyReferenceTraceGivesItsTicks() throws IOException {
        List<List<String>> rows = PublicData.rows("mugen/command-traces.tsv");
        assertThat(rows).isNotEmpty();
        for (List<String> row : rows) {
            assertTrueOn(
                    row.get(0), Integer.parseInt(row.get(1)), Integer.parseInt(row.get(2)), row.get(3), row.get(4));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            ~D, DB, B, c  ; 6  ; 1 ; 2*9 1 4*5 4c     ; 15
            ~D, DB, B, c  ; 6  ; 1 ; 2*9 1 4*6 4c     ;
            ~D, DB, B, c  ; 9  ; 2 ; 2 8 1 9 4c 5*4   ; 4 5
            B, b          ; 4  ; 1 ; 4b 5 4 4b        ; 0 3
            U, U          ; 8  ; 1 ; 8 5*2 8 2 8      ; 3
            ~12$D, $U, z  ; 5  ; 1 ; 1*6 3*6 9z       ; 12
            ~12D, $U, z   ; 5  ; 1 ; 1*6 2*6 9z       ;
            ~8y           ; 1  ; 1 ; 5y*7 5 5y*8 5    ; 16
            $y            ; 1  ; 1 ; 3y 3y            ; 0
            /$B           ; 1  ; 9 ; 7 4 5 5          ; 0 1
            /a+b          ; 1  ; 1 ; 5b 5a+b*3 5a     ; 1 2 3
            c+/$U         ; 1  ; 1 ; 9 9c 5 5c        ; 1
            U|s           ; 1  ; 1 ; 8 5 5s           ; 0 2
            z, >c         ; 9  ; 1 ; 5z 5z+c 5 5z 4z 4z+c ; 1
            a, b, c       ; -1 ; 0 ; 5a 5b 5c         ;
            """)
    void itIsTrueOnTheseTicks(String text, int time, int bufferTime, String trace, String ticks) {
        assertTrueOn(text, time, bufferTime, trace, ticks);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '=', textBlock = """
            BU, y     = {4, y; 15}     = "BU" is not a key, and is read as "B"
            c.z       = {c; 15}        = "c.z" is not a key, and is read as "c"
            ~$B~      = {~$4; 15}      = "~$B~" is not a key, and is read as "~$B"
            /20a      = {/a; 15}       = "/20a" is not a key, and is read as "/a"
            D,,a      = {2, a; 15}     = an empty step is skipped
            a+        = {a; 15}        = "a+" lacks a key beside its +
            a+b|c     = {a; 15}        = "a+b|c" mixes + and |, so only its first key counts
            q|a       = {a; 15}        = there is no key for "q"
            ~99999a   = {~600:a; 15}   = a hold of 99999 ticks is cut to 600
            """)
    void whatIsOutsideTheGrammarWarnsAndLoads(String text, String compiled, String warning) {
        assertThat(read(text, 15)).hasToString(compiled);
        assertThat(warnings).containsExactly(warning);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '=', textBlock = """
            U, D, B, F = 1  = it takes at least 3 ticks, and its time is 1
            a, a, a    = 3  = it takes at least 4 ticks, and its time is 3
            U, U       = 1  = it takes at least 2 ticks, and its time is 1
            F+B        = 15 = no input is "F+B"
            a+~a       = 15 = no input is "a+~a"
            D, X       = 15 = there is no key for "X"
            ''         = 15 = it is empty
            """)
    void whatNobodyCanEnterWarnsAndGivesNoCommand(String text, int time, String reason) {
        assertThat(MugenCommand.parse(text, time, 1, warnings::add)).isEmpty();
        assertThat(warnings).containsExactly("nobody can enter it: " + reason);
    }

    @Test
    void limitsAreCutAndEndlessCommandsDropped() {
        assertThat(read("a", 9999)).hasToString("{a; 600}");
        assertThat(MugenCommand.parse("a,b,".repeat(17) + "c", 600, 1, warnings::add))
                .isEmpty();
        assertThat(warnings)
                .containsExactly("a time of 9999 ticks is cut to 600", "nobody can enter it: it has over 32 steps");
    }

    @Test
    void alternativesThatDifferInTheirButtonBecomeOne() {
        MugenCommand command = read("~B, D, a", 9).or(read("~B, D, c", 9)).or(read("~B, D, a", 9));

        assertThat(command).hasToString("{~4, 2, a|c; 9}");
        assertThat(command.or(read("~B, D, b", 8))).hasToString("{~4, 2, a|c; 9} or {~4, 2, b; 8}");
    }

    @Test
    void itSaysWhenItIsOnlyAHoldOrAPress() {
        assertThat(read("/$B", 1).or(read("/D", 1)).heldDirections().orElseThrow())
                .containsExactly(Numpad.DOWN_BACK, Numpad.DOWN, Numpad.BACK, Numpad.UP_BACK);
        assertThat(read("/$B+$U", 1).heldDirections().orElseThrow()).containsExactly(Numpad.UP_BACK);
        assertThat(read("/z", 1).heldButton()).contains("z");
        assertThat(read("a", 1).or(read("c", 5)).or(read("x+y", 1)).presses()).contains("a/c/x+y");
        for (String other : List.of("$B", "/$B, a", "~a", "/a+B")) {
            MugenCommand command = read(other, 5);
            assertThat(List.of(command.heldDirections(), command.heldButton(), command.presses()))
                    .allMatch(Optional::isEmpty);
        }
    }
}
