package dev.kumite.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs the real script in a small checkout, with stand-ins for Maven and Java. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(60)
class LauncherTest {
    @TempDir
    Path temporary;

    private Path checkout;
    private Path source;

    @BeforeEach
    void makeCheckout() throws IOException {
        checkout = Files.createDirectories(temporary.resolve("my games/kumite/.mvn"))
                .getParent();
        source = Files.createDirectories(checkout.resolve("app/cli/src/main")).resolve("A.java");
        for (Path file : List.of(source, checkout.resolve("pom.xml"), checkout.resolve("app/cli/pom.xml"))) {
            Files.createFile(file);
        }
        Files.copy(
                Path.of(System.getProperty("kumite.root"), "kumite"),
                checkout.resolve("kumite"),
                StandardCopyOption.COPY_ATTRIBUTES);
        Files.createSymbolicLink(temporary.resolve("link"), Path.of("my games/kumite/kumite"));
        tool("java", "shift 5; printf '[%s]' \"$@\"");
        maven("");
    }

    private void maven(String first) throws IOException {
        tool("mvn", "echo noise; echo built >>builds; " + first + "\ntouch app/cli/target/quick/kumite.jar");
    }

    private void tool(String name, String script) throws IOException {
        Path file = Files.writeString(
                Files.createDirectories(temporary.resolve("bin")).resolve(name), "#!/bin/sh\n" + script + "\n");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }

    private Process start() throws IOException {
        return start(List.of("./link", "check", "a b"));
    }

    private Process start(List<String> command) throws IOException {
        var builder = new ProcessBuilder(command)
                .directory(temporary.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().put("PATH", temporary.resolve("bin") + ":" + System.getenv("PATH"));
        builder.environment().keySet().removeAll(Set.of("JAVA_HOME", "KUMITE_OPTS"));
        return builder.start();
    }

    private static String output(Process process) throws IOException {
        return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }

    private int builds() throws IOException {
        return Files.readAllLines(checkout.resolve("builds")).size();
    }

    @Test
    void buildsOnlyWhenStaleAndKeepsResultsClean() throws IOException {
        assertThat(output(start())).isEqualTo("[check][a b]");
        assertThat(output(start())).isEqualTo("[check][a b]");
        assertThat(builds()).isEqualTo(1);

        FileTime built = Files.getLastModifiedTime(checkout.resolve("app/cli/target/quick/built"));
        Files.setLastModifiedTime(source, FileTime.from(built.toInstant().plusSeconds(2)));
        assertThat(output(start())).isEqualTo("[check][a b]");
        assertThat(builds()).isEqualTo(2);
    }

    @Test
    void simultaneousStartsShareOneBuild() throws IOException {
        maven("sleep 1");

        for (Process process : List.of(start(), start(), start())) {
            assertThat(output(process)).isEqualTo("[check][a b]");
        }
        assertThat(builds()).isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"exit 1", "kill -9 $PPID; exit 1"})
    void failedOrKilledBuildRunsNothingAndIsTriedAgain(String ending) throws IOException, InterruptedException {
        maven(ending);
        Process first = start();
        assertThat(output(first)).isEmpty();
        assertThat(first.waitFor()).isNotZero();

        maven("");
        assertThat(output(start())).isEqualTo("[check][a b]");
        assertThat(builds()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"balance", "replay verify", "check", "simulate"})
    void aPackagesLauncherTunesTheJvmAsThisOneDoes(String command) throws IOException {
        tool("java", "printf '%s\\n' \"$@\" | grep -e -XX: | grep -v Archive");
        Files.writeString(temporary.resolve("packaged"), Application.template("launcher"));

        String own = output(start(List.of("sh", "-c", "./link " + command)));

        assertThat(output(start(List.of("sh", "-c", "sh packaged " + command))))
                .isNotEmpty()
                .isEqualTo(own);
    }

    @Test
    void soDoesTheOneForWindows() throws IOException {
        List<String> tuning = Files.readAllLines(Path.of(System.getProperty("kumite.root"), "kumite.cmd")).stream()
                .filter(line -> line.contains("COMPILER="))
                .toList();

        assertThat(Application.template("launcher.cmd").lines())
                .containsSequence(tuning)
                .anyMatch(line -> line.startsWith("\"%JAVA%\" %COMPILER% "));
    }
}
