package dev.kumite.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class ShellWordsTest {
    private static String asTheShellReads(String word) throws IOException {
        Process shell = new ProcessBuilder("sh", "-c", "printf %s " + word).start();
        return new String(shell.getInputStream().readAllBytes(), UTF_8);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"asha", "my fighter", "5*20 6LP", "$5 man", "it's", "it's $1", "a\"b", "a\\b", "a\\\\b", "end\\"
            })
    void aShellReadsBackWhatWasQuoted(String argument) throws IOException {
        assertThat(asTheShellReads(ShellWords.quote(argument))).isEqualTo(argument);
    }

    @Test
    void theCommandThatNewSuggestsNamesTheFileThatItWrote(@TempDir Path folder) throws IOException {
        Call call = Call.of("new", "Mara", "--out", folder.resolve("$5 bin"));

        String word = call.err().strip().split("--p1 ", 2)[1];

        assertThat(asTheShellReads(word)).isEqualTo(call.out().strip());
    }
}
