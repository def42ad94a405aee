package dev.kumite.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** What scripts rely on. A line of these files may be added or gain a word, and may never lose one. */
final class Frozen {
    static final List<String> OPTIONS = lines("options.txt");

    private static final List<String> JSON_KEYS = lines("json-keys.txt");

    private Frozen() {}

    private static List<String> lines(String name) {
        try {
            return Files.readAllLines(Path.of("src/test/frozen", name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the command that some arguments call, such as {@code replay verify}, or empty. */
    static String commandOf(List<String> words) {
        String call = " " + String.join(" ", words) + " ";
        return OPTIONS.stream()
                .map(line -> line.substring("kumite".length(), line.indexOf(':')) + " ")
                .filter(call::contains)
                .min(Comparator.<String>comparingInt(name -> name.isBlank() ? call.length() : call.indexOf(name))
                        .thenComparing(Comparator.reverseOrder()))
                .orElseThrow()
                .strip();
    }

    /** Returns a command's output, after checking that each object in it has the keys that it must. */
    static JsonNode checked(String command, JsonNode output) {
        var found = new TreeSet<String>();
        describe(command + " $", output, found);
        assertThat(found).as("lines of json-keys.txt").isSubsetOf(JSON_KEYS);
        return output;
    }

    private static void describe(String path, JsonNode node, Set<String> lines) {
        if (node.isObject()) {
            lines.add(node.propertyStream()
                    .map(Map.Entry::getKey)
                    .sorted()
                    .collect(Collectors.joining(" ", path + ": ", "")));
            node.forEachEntry((key, value) -> describe(path + "." + key, value, lines));
        } else {
            node.forEach(item -> describe(path + "[]", item, lines));
        }
    }
}
