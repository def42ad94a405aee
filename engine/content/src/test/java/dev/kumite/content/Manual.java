package dev.kumite.content;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The checkout's documentation, as tests read it. */
public final class Manual {
    public static final Path ROOT = Path.of(System.getProperty("kumite.root"));

    private Manual() {}

    static String text(String page) throws IOException {
        return Files.readString(ROOT.resolve("docs").resolve(page));
    }

    /** Returns the YAML sample whose first line is a comment with this title. */
    static String yaml(String page, String title) throws IOException {
        return samples(page, "yaml").stream()
                .filter(sample -> sample.startsWith("# " + title + "\n"))
                .findFirst()
                .orElseThrow();
    }

    /** Returns the code spans in the first column of the table that has this first heading. */
    static List<String> terms(String page, String heading) throws IOException {
        return text(page)
                .lines()
                .dropWhile(line -> !line.startsWith("| " + heading + " |"))
                .takeWhile(line -> line.startsWith("|"))
                .map(line -> line.substring(1, line.indexOf('|', 1)))
                .flatMap(cell -> Pattern.compile("`(.+?)`").matcher(cell).results())
                .map(found -> found.group(1))
                .toList();
    }

    /** Returns a page's fenced samples in one language. */
    public static List<String> samples(String page, String language) throws IOException {
        List<String> samples = Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(text(page))
                .results()
                .map(found -> found.group(1))
                .toList();
        assertThat(samples).isNotEmpty();
        return samples;
    }

    /** Asserts that a page's Java samples stand in a test, which compiles and runs them. */
    static void assertJavaIsIn(String page, Class<?> test) throws IOException {
        Path source =
                ROOT.resolve("engine/content/src/test/java/" + test.getName().replace('.', '/') + ".java");
        for (String sample : samples(page, "java")) {
            assertThat(Files.readString(source)).containsIgnoringWhitespaces(sample);
        }
    }
}
