package dev.kumite.game.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * A {@link DrivenGame} on an X server of its own, and a keyboard to play it with. Starting one takes longer than most tests
 * do, so a window whose game has ended in order is kept for the next.
 */
final class TestWindow implements AutoCloseable {
    /** A file of OpenAL's settings. A folder that has one is heard through the wave driver, and any other is not heard. */
    static final String AUDIO_SETTINGS = "alsoft.conf";

    /** The resource lock of the tests that share windows. Taking turns, they need no more than three. */
    static final String SHARED = "shared windows";

    private static final int WIDTH = Integer.getInteger("kumite.windowWidth", 640);

    private static final Deque<TestWindow> IDLE = new ConcurrentLinkedDeque<>();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> IDLE.forEach(TestWindow::destroy)));
    }

    private final List<Process> started = new ArrayList<>();
    private final Set<String> heldKeys = new TreeSet<>();
    private final Map<String, String> state = new HashMap<>();
    private final Path log;
    private int logStart;
    private volatile boolean awaitsOrder;
    private boolean shared;
    private String display;
    private BufferedReader answers;
    private Writer orders;

    private TestWindow(Path home) {
        log = home.resolve("game.log");
    }

    /** Returns a window in which a game has just started, with a folder for its fighters and settings. */
    static TestWindow open(Path folder, int humans) throws IOException {
        TestWindow window = Files.exists(folder.resolve(AUDIO_SETTINGS)) ? fresh(folder) : empty();
        try {
            window.order("start " + humans + " " + folder);
            return window;
        } catch (IOException | RuntimeException | AssertionError e) {
            window.destroy();
            throw e;
        }
    }

    /** Returns a window with no game in it. */
    static TestWindow empty() throws IOException {
        TestWindow window = IDLE.poll();
        if (window == null) {
            window = fresh(Files.createTempDirectory(
                    Files.createDirectories(Path.of("target", "windows").toAbsolutePath()), "home"));
            window.shared = true;
        }
        window.logStart = Files.readString(window.log).length();
        return window;
    }

    private static TestWindow fresh(Path home) throws IOException {
        for (String program : List.of("Xvfb", "xdotool")) {
            boolean found = Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                    .anyMatch(bin -> new File(bin, program).canExecute());
            assertThat(found || !Boolean.getBoolean("kumite.strict"))
                    .as(program + " is installed")
                    .isTrue();
            assumeTrue(found, program + " is not installed");
        }
        var window = new TestWindow(home);
        try {
            window.start(home);
            return window;
        } catch (IOException | RuntimeException | AssertionError e) {
            window.destroy();
            throw e;
        }
    }

    /** Returns the command that runs the game, with no display and with the folder as its home. */
    static ProcessBuilder game(Path folder) {
        var command = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                System.getProperty("java.class.path"),
                DrivenGame.class.getName(),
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
        command.environment()
                .put(
                        "MESA_SHADER_CACHE_DIR",
                        Path.of("target", "shaders").toAbsolutePath().toString());
        Path audio = folder.resolve(AUDIO_SETTINGS);
        command.environment().put("ALSOFT_DRIVERS", Files.exists(audio) ? "wave" : "null");
        command.environment().put("ALSOFT_CONF", audio.toString());
        return command;
    }

    private void start(Path home) throws IOException {
        Process server = new ProcessBuilder(
                        "Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset", "-r")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        started.add(server);
        String number = server.inputReader().readLine();
        assertThat(number).as("Xvfb's display number").isNotNull();
        display = ":" + number;
        ProcessBuilder command = game(home).redirectError(log.toFile());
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
                heldKeys.add(key);
            }
            if (!event.startsWith("+")) {
                arguments.addAll(List.of("keyup", key));
                heldKeys.remove(key);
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
        return units * WIDTH / Window.WIDTH;
    }

    /** Closes the window as its user would, and waits for the game to end. */
    void quit() throws IOException {
        awaitsOrder = false;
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
        return Files.readString(log).substring(logStart);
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

    String word(String name) {
        return state.get(name);
    }

    int number(String name) {
        return Integer.parseInt(word(name));
    }

    /** Returns the lines that the game printed before its answer. */
    List<String> order(String order) throws IOException {
        awaitsOrder = false;
        orders.write(order + "\n");
        orders.flush();
        return listen();
    }

    private List<String> listen() throws IOException {
        var printed = new ArrayList<String>();
        String line = answers.readLine();
        for (; line != null && !line.startsWith(DrivenGame.ANSWER); line = answers.readLine()) {
            printed.add(line);
        }
        if (line == null) {
            throw new AssertionError("the game ended: " + log());
        }
        state.clear();
        Stream.of(line.split(" ", -1))
                .skip(1)
                .map(pair -> pair.split("=", 2))
                .forEach(pair -> state.put(pair[0], pair[1]));
        awaitsOrder = true;
        return printed;
    }

    private void xdotool(List<String> arguments) throws IOException {
        awaitsOrder = false;
        var command = new ProcessBuilder(
                        Stream.concat(Stream.of("xdotool"), arguments.stream()).toList())
                .redirectErrorStream(true);
        command.environment().put("DISPLAY", display);
        Process process = command.start();
        started.add(0, process);
        String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.onExit().join().exitValue()).as(said).isZero();
        started.remove(process);
        awaitsOrder = true;
    }

    @Override
    public void close() {
        boolean kept = false;
        try {
            if (shared && awaitsOrder) {
                if (!heldKeys.isEmpty()) {
                    keys("-" + String.join(" -", heldKeys));
                }
                order("end game");
                IDLE.push(this);
                kept = true;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            if (!kept) {
                destroy();
            }
        }
    }

    private void destroy() {
        for (Process process : List.copyOf(started)) {
            process.destroy();
            process.onExit()
                    .completeOnTimeout(process, 10, TimeUnit.SECONDS)
                    .join()
                    .destroyForcibly();
        }
    }
}
