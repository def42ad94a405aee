package dev.kumite.assets.internal.mugen.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.kumite.assets.internal.mugen.file.CmdFile;
import dev.kumite.assets.internal.mugen.file.Section;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever a character's states say, what they become loads and plays. */
class AnyStatesTest {
    private static final int CHARACTERS = 12;

    private static final List<String> CONDITIONS = List.of(
            "1",
            "time = 0",
            "time = 3",
            "time > 5",
            "AnimElem = 3",
            "AnimTime = 0",
            "movecontact",
            "!movehit",
            "ctrl",
            "var(1) = 2",
            "random < 300",
            "power >= 500",
            "command = \"y\"",
            "command = \"qcf\"",
            "command != \"fwd\"",
            "pos y >= 0 && vel y > 0",
            "p2bodydist x < 20",
            "numproj = 0",
            "numhelper(3) < 2",
            "stateno = 201",
            "prevstateno = 200",
            "statetype = A",
            "facing",
            "time % 2",
            "enemynear, life > 5",
            "((");
    private static final List<String> NUMBERS = List.of(
            "0",
            "1",
            "2",
            "-3.5",
            "8",
            "-1",
            "99999999",
            "-99999999",
            "time",
            "var(1)",
            "life",
            "vel x * 2",
            "1 / 0",
            "",
            "ifelse(movehit, 3, -2)",
            "4 * (random < 500)");
    private static final List<String> STATES =
            List.of("0", "52", "200", "201", "202", "203", "999", "5100", "200 + (life > 9)");
    private static final List<String> ACTIONS = List.of("1", "1", "2", "3", "4", "77");
    private static final List<String> CONTROLLERS = List.of(
            "HitDef | attr = S, NA | damage = #, # | pausetime = #, # | ground.velocity = #, # | fall = # | yaccel = #",
            "HitDef | attr = A, NT | p1stateno = @ | damage = # | hitflag = A-",
            "HitDef | attr = C, HA | p1stateno = @ | hitflag = D | priority = # | getpower = # | fall.damage = #",
            "ChangeState | value = @ | ctrl = #",
            "ChangeState | value = @",
            "ChangeAnim | value = & | elem = #",
            "CtrlSet | value = #",
            "StateTypeSet | statetype = A | physics = A",
            "VelSet | x = # | y = #",
            "VelAdd | y = #",
            "VelMul | x = #",
            "PosAdd | x = # | y = #",
            "PosSet | y = #",
            "PosFreeze",
            "Turn",
            "Gravity",
            "DestroySelf",
            "VarSet | var(1) = #",
            "VarAdd | v = 1 | value = #",
            "VarRandom | v = 2 | range = #, #",
            "PowerAdd | value = #",
            "PowerSet | value = #",
            "LifeAdd | value = #",
            "SuperPause | time = # | poweradd = #",
            "PlaySnd | value = #, #",
            "NotHitBy | value = SCA | time = #",
            "HitBy | value = , AT",
            "ReversalDef | reversal.attr = S, AA | p1stateno = @",
            "HitOverride | attr = SCA, AP | stateno = @ | time = #",
            "TargetBind | pos = #, # | time = #",
            "TargetLifeAdd | value = #",
            "TargetState | value = @",
            "TargetDrop",
            "PlayerPush | value = #",
            "Projectile | projanim = & | velocity = #, # | projremovetime = # | damage = # | accel = #",
            "Helper | stateno = @ | id = 3 | pos = #, #");

    @TempDir
    Path folder;

    private final Random random = new Random(9);

    @Test
    void randomCharactersLoadAndPlay() {
        int[] moves = {0};
        for (int i = 0; i < CHARACTERS; i++) {
            String states = character();
            assertThatCode(() -> moves[0] += new Converted(folder, states)
                            .near("5LP 5*20 5MP 5*20 2 3 6LP 5*60", "5*9 5MP")
                            .moves()
                            .size())
                    .as(states)
                    .doesNotThrowAnyException();
        }

        assertThat(moves[0]).isGreaterThan(CHARACTERS);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "VelAdd | trigger1 = 1 | x = 1",
                "VelAdd | trigger1 = time < 0",
                "HitDef | trigger1 = random < 9 | damage = time"
            })
    void aStateThatIsTooLongToPlayIsRefused(String controller) {
        var warnings = new Problems();
        String text = "[Statedef -1] | [State] | type = ChangeState | trigger1 = ctrl | value = 200 | [Statedef 200]\n"
                + Parts.controller(controller).repeat(500);
        List<Section> sections =
                Section.read("a.cns", text.replace(" | ", "\n").getBytes(StandardCharsets.UTF_8), warnings);
        var script = new Script(sections, Map.of(), CmdFile.read(sections, warnings), new Scale(2, 10, 10, 320), 1);

        assertThatThrownBy(() -> States.convert(() -> script, sound -> false))
                .isInstanceOf(ProblemException.class)
                .hasMessageContaining("the limit of 1 million steps");
    }

    private String character() {
        var text = new StringBuilder(Parts.COMMANDS);
        for (String command : List.of("qcf", "x", "y")) {
            text.append(Parts.entry("Move", 200 + random.nextInt(3), command, "trigger2 = " + any(CONDITIONS)));
        }
        for (int state = 200; state <= 203; state++) {
            text.append("[Statedef %d] | type = %s | physics = %s"
                    .formatted(state, any(List.of("S", "C", "A")), any(List.of("S", "A", "N"))));
            text.append(" | movetype = A | anim = & | velset = #, # | ctrl = # | hitdefpersist = #\n");
            for (int count = random.nextInt(7); count > 0; count--) {
                text.append(Parts.controller(any(CONTROLLERS) + " | trigger1 = ? | "
                        + any(List.of("trigger1 = ?", "trigger2 = ?", "persistent = #", ""))));
            }
            text.append(random.nextInt(4) > 0 ? Parts.END : "");
        }
        return Pattern.compile("[#@?]|(?<== )&")
                .matcher(text)
                .replaceAll(blank -> any(
                        switch (blank.group()) {
                            case "#" -> NUMBERS;
                            case "@" -> STATES;
                            case "&" -> ACTIONS;
                            default -> CONDITIONS;
                        }));
    }

    private String any(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
