package dev.kumite.checks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** If this changes, so has the outcome of users' stored matches: raise {@code Match.REVISION}, or undo the change. */
class PinnedMatchTest {
    private static final String OUTCOME = "slot 1 wins after 29 hits, KO on tick 2676, hash 5de0f593480109a5";
    private static final Path CONTENT = Path.of(System.getProperty("kumite.root"), "checks/src/test/resources/pinned");

    @TempDir
    Path scratch;

    @Test
    void endsAsItAlwaysHas() {
        assertThat(PinnedMatch.play(CONTENT)).isEqualTo(OUTCOME);
    }

    @Test
    void endsTheSameWithNoCompiler() throws Exception {
        assertThat(playOn(System.getProperty("java.home"), "-Xint")).isEqualTo(OUTCOME);
    }

    @Test
    void endsTheSameOnJdk25InATurkishLocale() throws Exception {
        String home = System.getenv("JAVA25_HOME");
        if (!Boolean.getBoolean("kumite.strict")) {
            assumeTrue(home != null, "JAVA25_HOME does not name a JDK 25");
        }

        assertThat(home).as("JAVA25_HOME").isNotNull();
        assertThat(Path.of(home, "release")).content().contains("JAVA_VERSION=\"25");
        assertThat(playOn(home, "-Duser.language=tr")).isEqualTo(OUTCOME);
    }

    private String playOn(String javaHome, String option) throws IOException, InterruptedException {
        Path output = scratch.resolve("output");
        Process process = new ProcessBuilder(
                        Path.of(javaHome, "bin", "java").toString(),
                        option,
                        "-cp",
                        System.getProperty("java.class.path"),
                        PinnedMatch.class.getName(),
                        CONTENT.toString())
                .redirectOutput(output.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            assertThat(process.waitFor(3, TimeUnit.MINUTES)).as("it ended").isTrue();
            return Files.readString(output);
        } finally {
            process.destroyForcibly();
        }
    }
}
