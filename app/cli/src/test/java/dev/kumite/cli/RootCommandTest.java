package dev.kumite.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kumite.core.Scope;
import dev.kumite.fight.Match;
import dev.kumite.fight.Mechanic;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

/** The root command, and {@code new}, {@code check} and {@code import frames} as a user calls them. */
class RootCommandTest {
    private record Run(int status, String out, String err) {
        JsonNode json() throws IOException {
            return new ObjectMapper().readTree(out);
        }
    }

    /** A mechanic that is on offer only through the jar that a test makes. */
    public static final class Idle implements Mechanic {
        @Override
        public String id() {
            return "idle";
        }

        @Override
        public int revision() {
            return 1;
        }

        @Override
        public Hooks attach(Match match, Scope scope) {
            return new Hooks() {};
        }
    }

    @TempDir
    Path folder;

    private static Run kumite(Object... args) {
        var out = new StringWriter();
        var err = new StringWriter();
        int status = Kumite.run(
                new PrintWriter(out),
                new PrintWriter(err),
                Stream.of(args).map(Object::toString).toArray(String[]::new));
        return new Run(status, out.toString(), err.toString());
    }

    static Stream<String> commands() {
        return namesUnder(new CommandLine(Kumite.class));
    }

    private static Stream<String> namesUnder(CommandLine command) {
        return Stream.concat(
                Stream.of(command.getCommandSpec().qualifiedName()),
                command.getSubcommands().values().stream().flatMap(RootCommandTest::namesUnder));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everyCommandHasHelpWithAnExample(String command) {
        Run help =
                kumite(Stream.of((command + " --help").split(" ", -1)).skip(1).toArray());

        assertThat(help.status()).isZero();
        assertThat(help.out()).contains("Example", "  " + command + " ", "--mechanics", "--debug");
    }

    @Test
    void wrongCallExitsWithTwoAndPrintsNoResult() {
        assertThat(List.of(
                        kumite(),
                        kumite("chekc"),
                        kumite("check"),
                        kumite("import"),
                        kumite("check", "--jsno", "asha")))
                .allSatisfy(run -> assertThat(List.of(run.status(), run.out())).containsExactly(2, ""));
        assertThat(kumite("chekc").err()).contains("kumite check");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            startup: 4               | startpu: 4       | "startpu"; did you mean "startup"?
            into: [light, special]   | into: [sweeep]   | "sweeep"; did you mean "sweep"?
            input: 236P              | input: 236Q      | "236Q"
            """)
    void mistakeGivesOneShortLineThatNamesIt(String right, String wrong, String cause) throws IOException {
        Path file = Path.of(kumite("new", folder.resolve("Mara")).out().strip());
        String text = Files.readString(file);
        Files.writeString(file, text.replace(right, wrong));
        long line = text.substring(0, text.indexOf(right) + 1).lines().count();

        Run check = kumite("check", folder);

        assertThat(check.status()).isEqualTo(1);
        assertThat(check.out())
                .hasLineCount(1)
                .startsWith(file + ":" + line + ":")
                .contains(cause);
        assertThat(check.err()).isEqualToIgnoringNewLines("Checked 1 definition: 1 problem.");
        assertThat(kumite("check", "--json", file).json().at("/problems/0/line").asLong())
                .isEqualTo(line);
    }

    @Test
    void missingFileIsNamedWithATraceOnlyOnRequest() throws IOException {
        Path missing = folder.resolve("none.csv");
        Run run = kumite("import", "frames", missing, "--out", folder);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).isEqualToIgnoringNewLines(missing + ": cannot read it: there is no such file");
        assertThat(kumite("import", "frames", missing, "--out", folder, "--debug")
                        .err())
                .contains("\tat dev.kumite");
        assertThat(kumite("check", "--json", missing)
                        .json()
                        .at("/problems/0/file")
                        .asText())
                .isEqualTo(missing.toString());
        assertThat(kumite("check", "ahsa").out()).contains("did you mean \"asha\"?");
    }

    @Test
    void newFighterIsValidAndIsNotOverwritten() throws IOException {
        Path file = folder.resolve("iron-ox.yaml");
        assertThat(kumite("new", "Iron: Ox", "--out", folder).status()).isZero();
        assertThat(kumite("check", "--json", folder, "asha").out())
                .isEqualToIgnoringNewLines("{\"checked\":2,\"problems\":[]}");

        Files.writeString(file, "mine");
        assertThat(kumite("new", "Iron: Ox", "--out", folder).err()).contains("--force");
        assertThat(file).hasContent("mine");
        assertThat(kumite("new", "Iron: Ox", "--out", folder, "--force").status())
                .isZero();
        assertThat(file).content().contains("name: \"Iron: Ox\"");
    }

    @Test
    void modeDecidesWhatAFighterMustSuit() throws IOException {
        Path mode =
                Files.writeString(folder.resolve("four.yaml"), "{kumite: 1, extends: versus, input: {buttons: four}}");

        assertThat(kumite("check", "asha", "--mode", mode).out()).contains("MP");
    }

    @Test
    void importPrintsItsAccountAsJson() throws IOException {
        Path table =
                Files.writeString(folder.resolve("t.csv"), "Input,Startup,Active,Recovery\n5LP,4,3,7\n5MP,x,3,7\n");

        JsonNode result = kumite("import", "frames", table, "--out", folder, "--name", "Mara", "--json")
                .json();

        assertThat(result.get("imported").asInt()).isEqualTo(1);
        assertThat(result.at("/skipped/0/line").asInt()).isEqualTo(3);
        assertThat(kumite("check", folder.resolve("mara.yaml")).status()).isZero();
    }

    @Test
    void mechanicsComeFromAJar() throws IOException {
        Path mode = Files.writeString(folder.resolve("idle.yaml"), "{kumite: 1, extends: versus, mechanics: idle}");
        Path jar = folder.resolve("idle.jar");
        try (var out = new JarOutputStream(Files.newOutputStream(jar))) {
            out.putNextEntry(new JarEntry("META-INF/services/" + Mechanic.class.getName()));
            out.write(Idle.class.getName().getBytes(StandardCharsets.UTF_8));
            out.putNextEntry(new JarEntry("kumite/rules/packed.yaml"));
            out.write(Files.readAllBytes(mode));
        }

        assertThat(kumite("check", mode).out()).contains("unknown mechanic \"idle\"");
        assertThat(kumite("check", mode, "--mechanics", jar).status()).isZero();
        assertThat(kumite("check", "asha", "--mode", "packed", "--mechanics", jar)
                        .status())
                .isZero();
        assertThat(kumite("--mechanics", jar, "check", mode).status()).isZero();
        assertThat(kumite("check", mode, "--mechanics", mode).out()).contains("cannot load mechanics from it");
    }
}
