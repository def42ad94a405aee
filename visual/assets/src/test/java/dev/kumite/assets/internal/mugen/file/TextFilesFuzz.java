package dev.kumite.assets.internal.mugen.file;

import static org.assertj.core.api.Assertions.assertThat;

import com.code_intelligence.jazzer.junit.FuzzTest;
import dev.kumite.core.problem.Problems;
import dev.kumite.input.Buttons;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** No text is refused, whatever it holds. */
class TextFilesFuzz {
    private static final String SAMPLE = """
            [Info]
            name = "波動拳" ; comment
            localcoord = 640, 480
            pal.defaults = 1,2
            [Files]
            st1 = a.cns
            pal1 = a.act
            [Remap]
            x = y
            [Command]
            name = "palm"
            command = ~30$B, /F, >x+y|z
            time = 20
            [Begin Action 0]
            Clsn2Default: 1
             Clsn2[0] = -1, 0, 1, -9
            Loopstart
            0,0, 1,2, 3, HV, AS12D34, 1.5, .5, 90
            0,1, 0,0, -1
            """;

    static Stream<byte[]> seeds() {
        return Stream.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16LE, Encodings.SHIFT_JIS)
                .map(SAMPLE::getBytes);
    }

    @MethodSource("seeds")
    @FuzzTest
    void loads(byte[] bytes) {
        var warnings = new Problems();
        for (Action action : Air.read("a.air", bytes, warnings).values()) {
            assertThat(action.loopStart()).isBetween(0, action.frames().size() - 1);
            assertThat(action.ticks()).isGreaterThanOrEqualTo(Action.ENDLESS);
        }
        Def def = Def.read("a.def", bytes, warnings);
        assertThat(def.name()).isNotBlank();
        assertThat(def.localWidth()).isPositive();
        assertThat(def.defaultPalettes()).allMatch(number -> number > 0);
        assertThat(def.stateFiles()).noneMatch(def.paletteFiles()::containsValue);
        for (Section section : def.sections()) {
            assertThat(section.title()).endsWith(section.argument());
            assertThat(section.entries())
                    .allMatch(entry -> !entry.key().isEmpty() && !entry.parts().isEmpty());
        }
        for (CmdDefinition definition : CmdFile.read(def.sections(), warnings).definitions()) {
            definition
                    .command()
                    .ifPresent(command -> assertThat(
                                    command.command().example(Buttons.SIX).length())
                            .isPositive());
        }
        assertThat(warnings.list())
                .allMatch(problem -> problem.message().chars().noneMatch(Character::isISOControl));
    }
}
