package dev.kumite.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A {@link DrivenGame} on an X server of its own, and a keyboard to play it with. */
final class TestWindow implements AutoCloseable {
    /** A file of OpenAL's settings. A folder that has one is heard through the wave driver, and any other is not heard. */
    static final String AUDIO_SETTINGS = "alsoft.conf";

    private static final int WIDTH = Integer.getInteger("kumite.windowWidth", 640);

    private final List<Process> started = new ArrayList<>();
    private final Map<String, String> state = new HashMap<>();
    private final Path log;
    private String display;
    private BufferedReader answers;
    private Writer orders;

    private TestWindow(Path folder) {
        log = folder.resolve("game.log");
    }

    static TestWindow open(Path folder, int humans) throws IOException {
        for (String program : List.of("Xvfb", "xdotool")) {
            boolean found = Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                    .anyMatch(bin -> new File(bin, program).canExecute());
            assertThat(found || !Boolean.getBoolean("kumite.strict"))
                    .as(program + " is installed")
                    .isTrue();
            assumeTrue(found, program + " is not installed");
        }
        var window = new TestWindow(folder);
        try {
            window.start(folder, humans);
            return window;
        } catch (IOException | RuntimeException | AssertionError e) {
            window.close();
            throw e;
        }
    }

    /** Returns the command that runs the game, with no display and with the folder as its home. */
    static ProcessBuilder game(Path folder, int humans) {
        var command = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                DrivenGame.class.getName(),
                folder.toString(),
                String.valueOf(humans),
                String.valueOf(WIDTH));
        command.environment()
                .keySet()
                .removeAll(List.of(
                        "DISPLAY",
                        "WAYLAND_DISPLAY",
                        "XDG_SESSION_TYPE",
                        "XDG_RUNTIME_DIR",
                        "XDG_CONFIG_HOME",
                        "XDG_CACHE_HOME"));
        command.environment().put("HOME", folder.toString());
        command.environment().put("MESA_SHADER_CACHE_DISABLE", "true");
        Path audio = folder.resolve(AUDIO_SETTINGS);
        command.environment().put("ALSOFT_DRIVERS", Files.exists(audio) ? "wave" : "null");
        command.environment().put("ALSOFT_CONF", audio.toString());
        return command;
    }

    private void start(Path folder, int humans) throws IOException {
        Process server = new ProcessBuilder(
                        "Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset", "-r")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        started.add(server);
        String number = server.inputReader().readLine();
        assertThat(number).as("Xvfb's display number").isNotNull();
        display = ":" + number;
        ProcessBuilder command = game(folder, humans).redirectError(log.toFile());
        command.environment().put("DISPLAY", display);
        Process game = command.start();
        started.add(0, game);
        answers = game.inputReader();
        orders = game.outputWriter();
        listen();
        xdotool(List.of("search", "--sync", "--onlyvisible", "--name", "^Kumite$", "windowfocus", "--sync"));
    }

    /** Sends real key events, such as {@code +s} for down, {@code -s} for up or {@code s} for both, and waits for them. */
    void keys(String events) throws IOException {
        var arguments = new ArrayList<String>();
        for (String event : events.split(" ", -1)) {
            String key = event.replaceFirst("^[+-]", "");
            if (!event.startsWith("-")) {
                arguments.addAll(List.of("keydown", key));
            }
            if (!event.startsWith("+")) {
                arguments.addAll(List.of("keyup", key));
            }
        }
        xdotool(arguments);
        order("events " + arguments.size() / 2);
    }

    /** Presses the real pointer at a place on the canvas, drags it sideways, lets go, and waits for all that. */
    void drag(int fromX, int toX, int y) throws IOException {
        String move = "mousemove --window %%1 %d %d";
        xdotool(List.of(String.join(
                        " ",
                        "search --onlyvisible --name ^Kumite$",
                        move.formatted(pixels(fromX), pixels(y)),
                        "mousedown --window 0 1",
                        move.formatted(pixels(toX), pixels(y)),
                        "mouseup --window 0 1")
                .split(" ", -1)));
        order("events 2");
    }

    void click(int x, int y) throws IOException {
        drag(x, x, y);
    }

    private static int pixels(int units) {
        return units * WIDTH / Game.WIDTH;
    }

    /** Closes the window as its user would, and waits for the game to end. */
    void quit() throws IOException {
        orders.close();
        assertThat(started.get(0).onExit().join().exitValue())
                .as(Files.readString(log))
                .isZero();
    }

    /** Accepts whatever each screen offers, from the title until a match starts. */
    void fight() throws IOException {
        for (int i = 0; i < 20 && !word("screen").equals("PLAYING"); i++) {
            keys("Return");
        }
        assertThat(word("screen")).isEqualTo("PLAYING");
    }

    /** Returns what the game has written to standard error. */
    String log() throws IOException {
        return Files.readString(log);
    }

    void ticks(int count) throws IOException {
        order("ticks " + count);
    }

    /** Saves what the window shows in the build folder's {@code screenshots}. */
    Path photograph(String name) throws IOException {
        Path file = Files.createDirectories(Path.of("target", "screenshots"))
                .resolve(name + ".png")
                .toAbsolutePath();
        order("photograph " + file);
        assertThat(number("glError")).isZero();
        return file;
    }

    String display() {
        return display;
    }

    String word(String name) {
        return state.get(name);
    }

    int number(String name) {
        return Integer.parseInt(word(name));
    }

    void order(String order) throws IOException {
        orders.write(order + "\n");
        orders.flush();
        listen();
    }

    private void listen() throws IOException {
        String line;
        do {
            line = answers.readLine();
            if (line == null) {
                throw new AssertionError("the game ended: " + Files.readString(log));
            }
        } while (!line.startsWith(DrivenGame.ANSWER));
        state.clear();
        Stream.of(line.split(" ", -1))
                .skip(1)
                .map(pair -> pair.split("=", 2))
                .forEach(pair -> state.put(pair[0], pair[1]));
    }

    private void xdotool(List<String> arguments) throws IOException {
        var command = new ProcessBuilder(
                        Stream.concat(Stream.of("xdotool"), arguments.stream()).toList())
                .redirectErrorStream(true);
        command.environment().put("DISPLAY", display);
        Process process = command.start();
        started.add(0, process);
        String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.onExit().join().exitValue()).as(said).isZero();
        started.remove(process);
    }

    @Override
    public void close() {
        for (Process process : List.copyOf(started)) {
            process.destroy();
            process.onExit()
                    .completeOnTimeout(process, 10, TimeUnit.SECONDS)
                    .join()
                    .destroyForcibly();
        }
    }
}
