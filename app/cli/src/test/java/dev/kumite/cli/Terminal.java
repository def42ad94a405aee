package dev.kumite.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A {@code kumite} process with a home of its own. It starts and warms up before it is given its command, so that a slow
 * machine cannot make a late spectator miss a short match.
 */
final class Terminal implements AutoCloseable {
    private final Process process;
    private final BufferedReader out;
    private final BufferedReader err;
    private final StringBuilder said = new StringBuilder();
    private String called = "";

    /** Reads one command, with tabs between its words, from standard input. */
    public static void main(String[] warmUp) throws IOException {
        if (warmUp.length > 0) {
            var nowhere = new PrintWriter(Writer.nullWriter());
            Kumite.run(nowhere, nowhere, warmUp);
        }
        System.out.println("warm");
        String command = new BufferedReader(new InputStreamReader(System.in, UTF_8)).readLine();
        if (command != null) {
            Kumite.main(command.split("\t", -1));
        }
    }

    Terminal(Path home, List<String> warmUp) throws IOException {
        var builder = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        "-Duser.home=" + home,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Terminal.class.getName())
                .directory(Files.createDirectories(home).toFile());
        builder.command().addAll(warmUp);
        builder.environment().keySet().removeIf(name -> name.matches("XDG_.*|.*APPDATA|.*DISPLAY|.*JAVA.*_OPTIONS"));
        process = builder.start();
        out = process.inputReader(UTF_8);
        err = process.errorReader(UTF_8);
    }

    void awaitWarmth() throws IOException {
        assertThat(out.readLine()).isEqualTo("warm");
    }

    /** Takes words with spaces between them. */
    Terminal type(String command) throws IOException {
        called = command.split(" ", 2)[0];
        process.outputWriter(UTF_8)
                .append(command.replace(' ', '\t'))
                .append('\n')
                .flush();
        return this;
    }

    /** Waits for the next line of results. */
    JsonNode json() throws IOException {
        String line = out.readLine();
        return Frozen.checked(called, Call.JSON.readTree(line != null ? line : fail(end().err())));
    }

    void awaitNews(String words) throws IOException {
        while (said.indexOf(words) < 0) {
            String line = err.readLine();
            assertThat(line).as("\"%s\" after: %s", words, said).isNotNull();
            said.append(line).append('\n');
        }
    }

    /** Sends SIGTERM, and leaves the streams open. */
    void stop() {
        process.toHandle().destroy();
    }

    /** Waits for the end, and returns the results that have not been read and all the news. */
    Call end() {
        String results = out.lines().collect(Collectors.joining("\n"));
        err.lines().forEach(line -> said.append(line).append('\n'));
        return new Call(called, process.onExit().join().exitValue(), results, said.toString());
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
