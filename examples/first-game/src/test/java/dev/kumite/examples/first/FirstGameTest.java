package dev.kumite.examples.first;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FirstGameTest {
    private static final Path ROOT = Path.of(System.getProperty("kumite.root"));
    private static final Path SOURCE =
            ROOT.resolve("examples/first-game/src/main/java/dev/kumite/examples/first/FirstGame.java");
    private static final Path GUIDE = ROOT.resolve("docs/first-game.md");

    @Test
    void aPlayerLandsABlowSeesItAndStartsAgain(@TempDir Path home) throws Exception {
        assumeTrue(
                Boolean.getBoolean("kumite.strict")
                        || Stream.of("xvfb-run", "xdotool").allMatch(FirstGameTest::isInstalled),
                "xvfb-run or xdotool is not installed");
        Path picture = Files.createDirectories(Path.of("target", "screenshots")).resolve("first-game.png");
        Files.deleteIfExists(picture);

        assertThat(play(home, picture.toAbsolutePath()))
                .containsSubsequence("drew off screen", "landed a blow", "started again")
                .doesNotContain("not available", "cannot");

        BufferedImage frame = ImageIO.read(picture.toFile());
        assertThat(IntStream.of(frame.getRGB(0, 200, 960, 200, null, 0, 960))
                        .distinct()
                        .count())
                .as("colours in the scene")
                .isGreaterThan(1000);
        var health = new Color(frame.getRGB(550, 34));
        assertThat(health.getRed() - health.getBlue())
                .as("how yellow the bot's health bar is")
                .isGreaterThan(120);
    }

    @Test
    void itIsUnderAHundredLines() throws IOException {
        assertThat(Files.readAllLines(SOURCE)).hasSizeLessThan(100);
    }

    @Test
    void theGuidesSamplesAreItsCode() throws IOException {
        String source = Files.readString(SOURCE);

        assertThat(found("(?s)```java\n(.*?)```", GUIDE))
                .isNotEmpty()
                .allSatisfy(sample -> assertThat(source).containsIgnoringWhitespaces(sample));
    }

    @Test
    void theGuidesPomHasItsDependenciesInTheProjectsVersions() throws IOException {
        String dependency = "<dependency>\\s*<groupId>[^<]*</groupId>\\s*<artifactId>(?!kumite-bom)([^<]*)";

        assertThat(found(dependency, GUIDE))
                .isNotEmpty()
                .isEqualTo(found(dependency, ROOT.resolve("examples/first-game/pom.xml")));
        assertThat(Files.readString(ROOT.resolve("pom.xml")))
                .contains(found("(<gdx[\\w-]*\\.version>[^<]*<|<version>[^<]*SNAPSHOT<)", GUIDE));
    }

    private static List<String> found(String pattern, Path file) throws IOException {
        return Pattern.compile(pattern)
                .matcher(Files.readString(file))
                .results()
                .map(result -> result.group(1))
                .toList();
    }

    private static boolean isInstalled(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator, -1))
                .anyMatch(bin -> new File(bin, program).canExecute());
    }

    /** Returns what the game printed. Its screen is the window's size, so that the pointer is over it. */
    private static String play(Path home, Path picture) throws IOException, InterruptedException {
        Path log = home.resolve("log");
        var command = new ProcessBuilder(
                        "xvfb-run",
                        "--auto-servernum",
                        "--server-args=-screen 0 960x540x24 -nolisten tcp",
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-cp",
                        System.getProperty("java.class.path"),
                        PlayedGame.class.getName(),
                        picture.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        command.environment().keySet().removeAll(List.of("WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "XDG_CACHE_HOME"));
        command.environment().put("XDG_SESSION_TYPE", "x11");
        command.environment().put("HOME", home.toString());
        command.environment().put("ALSOFT_DRIVERS", "null");
        Process game = command.start();
        try {
            assertThat(game.waitFor(3, TimeUnit.MINUTES) && game.exitValue() == 0)
                    .as("it ended well, having printed: %s", Files.readString(log))
                    .isTrue();
            return Files.readString(log);
        } finally {
            game.descendants().forEach(ProcessHandle::destroy);
            game.destroy();
        }
    }
}
