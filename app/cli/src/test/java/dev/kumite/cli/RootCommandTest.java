package dev.kumite.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kumite.core.Scope;
import dev.kumite.fight.Match;
import dev.kumite.fight.Mechanic;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** The root command, and {@code new}, {@code check} and {@code import frames} as a user calls them. */
class RootCommandTest {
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

    static Stream<String> commands() {
        return under(Kumite.whole()).map(CommandSpec::qualifiedName);
    }

    private static Stream<CommandSpec> under(CommandLine command) {
        return Stream.concat(
                Stream.of(command.getCommandSpec()),
                command.getSubcommands().values().stream().flatMap(RootCommandTest::under));
    }

    @Test
    void commandsAndOptionsAreThoseThatScriptsRelyOn() {
        assertThat(under(Kumite.whole()).map(RootCommandTest::signature))
                .containsExactlyInAnyOrderElementsOf(Frozen.OPTIONS);
    }

    /** An option that takes a value ends in an equals sign. */
    private static String signature(CommandSpec command) {
        return command.options().stream()
                .filter(option -> !option.inherited())
                .map(option -> " " + option.longestName() + (option.arity().max() > 0 ? "=" : ""))
                .sorted()
                .collect(Collectors.joining("", command.qualifiedName() + ":", ""));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everyCommandHasHelpWithAnExample(String command) {
        Call help =
                Call.of(Stream.of((command + " --help").split(" ", -1)).skip(1).toArray());

        assertThat(help.status()).isZero();
        assertThat(help.out()).contains("Example", "  " + command + " ", "--mechanics", "--debug");
    }

    @Test
    void wrongCallExitsWithTwoAndPrintsNoResult() {
        assertThat(List.of(
                        Call.of(),
                        Call.of("chekc"),
                        Call.of("check"),
                        Call.of("import"),
                        Call.of("check", "--jsno", "asha")))
                .allSatisfy(run -> assertThat(List.of(run.status(), run.out())).containsExactly(2, ""));
        assertThat(Call.of("chekc").err()).contains("kumite check");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            startup: 4               | startpu: 4       | "startpu"; did you mean "startup"?
            into: [light, special]   | into: [sweeep]   | "sweeep"; did you mean "sweep"?
            input: 236P              | input: 236Q      | "236Q"
            """)
    void mistakeGivesOneShortLineThatNamesIt(String right, String wrong, String cause) throws IOException {
        Path file = Path.of(Call.of("new", folder.resolve("Mara")).out().strip());
        String text = Files.readString(file);
        Files.writeString(file, text.replace(right, wrong));
        long line = text.substring(0, text.indexOf(right) + 1).lines().count();

        Call check = Call.of("check", folder);

        assertThat(check.status()).isEqualTo(1);
        assertThat(check.out())
                .hasLineCount(1)
                .startsWith(file + ":" + line + ":")
                .contains(cause);
        assertThat(check.err()).isEqualToIgnoringNewLines("Checked 1 definition: 1 problem.");
        assertThat(Call.of("check", "--json", file)
                        .json(1)
                        .at("/problems/0/line")
                        .asLong())
                .isEqualTo(line);
    }

    @Test
    void missingFileIsNamedWithATraceOnlyOnRequest() throws IOException {
        Path missing = folder.resolve("none.csv");
        Call run = Call.of("import", "frames", missing, "--out", folder);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).isEqualToIgnoringNewLines(missing + ": cannot read it: there is no such file");
        assertThat(Call.of("import", "frames", missing, "--out", folder, "--debug")
                        .err())
                .contains("\tat dev.kumite");
        assertThat(Call.of("check", "--json", missing)
                        .json(1)
                        .at("/problems/0/file")
                        .asText())
                .isEqualTo(missing.toString());
        assertThat(Call.of("check", "ahsa").out()).contains("did you mean \"asha\"?");
    }

    @Test
    void newFighterIsValidAndIsNotOverwritten() throws IOException {
        Path file = folder.resolve("iron-ox.yaml");
        assertThat(Call.of("new", "Iron: Ox", "--out", folder).status()).isZero();
        assertThat(Call.of("check", "--json", folder, "asha").out())
                .isEqualToIgnoringNewLines("{\"checked\":2,\"problems\":[]}");

        Files.writeString(file, "mine");
        assertThat(Call.of("new", "Iron: Ox", "--out", folder).err()).contains("--force");
        assertThat(file).hasContent("mine");
        assertThat(Call.of("new", "Iron: Ox", "--out", folder, "--force").status())
                .isZero();
        assertThat(file).content().contains("name: \"Iron: Ox\"");
    }

    @Test
    void modeDecidesWhatAFighterMustSuit() throws IOException {
        Path mode =
                Files.writeString(folder.resolve("four.yaml"), "{kumite: 1, extends: versus, input: {buttons: four}}");

        assertThat(Call.of("check", "asha", "--mode", mode).out()).contains("MP");
    }

    @Test
    void importPrintsItsAccountAsJson() throws IOException {
        Path table =
                Files.writeString(folder.resolve("t.csv"), "Input,Startup,Active,Recovery\n5LP,4,3,7\n5MP,x,3,7\n");

        JsonNode result = Call.of("import", "frames", table, "--out", folder, "--name", "Mara", "--json")
                .json();

        assertThat(result.get("imported").asInt()).isEqualTo(1);
        assertThat(result.at("/skipped/0/line").asInt()).isEqualTo(3);
        assertThat(Call.of("check", folder.resolve("mara.yaml")).status()).isZero();
    }

    @Test
    void importOfSpritesPassesCheckAndPrintsItsAccount() throws IOException {
        var image = new BufferedImage(20, 50, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(10, 0, 0xFFFF0000);
        image.setRGB(10, 49, 0xFFFF0000);
        ImageIO.write(image, "png", folder.resolve("pip.png").toFile());
        Path data = Files.writeString(folder.resolve("pip.json"), """
                {"frames": [{"frame": {"x": 0, "y": 0, "w": 20, "h": 50}, "duration": 100}],
                 "meta": {"slices": [{"name": "hat"}]}}""");
        Path out = folder.resolve("out");

        JsonNode result = Call.of("import", "sprites", data, "--out", out, "--height", "150", "--json")
                .json();

        assertThat(result.get("scale").asDouble()).isEqualTo(3);
        assertThat(result.at("/skipped/0/line").asInt()).isEqualTo(2);
        assertThat(Call.of("check", out).status()).isZero();
        assertThat(Call.of("import", "sprites", data, "--out", out, "--height", "9")
                        .status())
                .isEqualTo(2);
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

        assertThat(Call.of("check", mode).out()).contains("unknown mechanic \"idle\"");
        assertThat(Call.of("check", mode, "--mechanics", jar).status()).isZero();
        assertThat(Call.of("check", "asha", "--mode", "packed", "--mechanics", jar)
                        .status())
                .isZero();
        assertThat(Call.of("--mechanics", jar, "check", mode).status()).isZero();
        assertThat(Call.of("check", mode, "--mechanics", mode).out()).contains("cannot load mechanics from it");
    }
}
