package dev.kumite.game;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;

/** What the readers of the game's own YAML files share. Each refusal names the file. */
abstract class YamlText {
    private static final int MAX_LENGTH = 100_000;
    private static final Map<String, Boolean> FLAGS = named(List.of(true, false), String::valueOf);

    private final Location file;

    YamlText(Location file) {
        this.file = file;
    }

    /** Returns the keys and values of a file that has this format. */
    final Map<?, ?> document(String text, int format) {
        Map<?, ?> all = map(load(text), "the file");
        if (!Integer.valueOf(format).equals(all.get("format"))) {
            throw refusal(
                    all.get("format") instanceof Integer other
                            ? "it has format " + other + ", and this version reads format " + format
                            : "it needs the line \"format: " + format + "\"");
        }
        return all;
    }

    static <T> Map<String, T> named(List<T> values, Function<T, String> name) {
        var byName = new TreeMap<String, T>(String.CASE_INSENSITIVE_ORDER);
        values.forEach(value -> byName.put(name.apply(value), value));
        return byName;
    }

    private @Nullable Object load(String text) {
        if (text.length() > MAX_LENGTH) {
            throw refusal("it is too long to be settings");
        }
        try {
            return new Load(LoadSettings.builder()
                            .setMaxAliasesForCollections(0)
                            .build())
                    .loadFromString(text);
        } catch (MarkedYamlEngineException e) {
            int line = e.getProblemMark().map(mark -> mark.getLine() + 1).orElse(0);
            throw new ProblemException(new Location(file.file(), line, 0), Wording.plain(e.getProblem()));
        } catch (YamlEngineException | StackOverflowError e) {
            throw refusal("it cannot be read as YAML");
        }
    }

    final <T> T text(String key, @Nullable Object value, Function<String, T> reader) {
        if (value instanceof Collection || value instanceof Map) {
            throw refusal(key + " must be one line of text");
        }
        try {
            return reader.apply(Objects.toString(value, ""));
        } catch (ProblemException wrong) {
            throw refusal(key + ": " + wrong.getMessage());
        }
    }

    final int whole(Object key, @Nullable Object value, int least, int most) {
        if (value instanceof Integer number && number >= least && number <= most) {
            return number;
        }
        throw refusal(key + " must be a whole number from " + least + " to " + most);
    }

    final boolean flag(Object key, @Nullable Object value) {
        return choice(key + " value", FLAGS, value);
    }

    final <T> T choice(String kind, Map<String, T> known, @Nullable Object name) {
        T value = known.get(String.valueOf(name));
        if (value == null) {
            throw unknown(kind, name, known.keySet());
        }
        return value;
    }

    final Map<?, ?> map(@Nullable Object value, String what) {
        if (value instanceof Map<?, ?> map) {
            return map;
        }
        throw refusal(what + " must be made of \"name: value\" lines");
    }

    final ProblemException unknown(String kind, @Nullable Object name, Collection<String> known) {
        return refusal(Wording.unknown(kind, String.valueOf(name), known));
    }

    final ProblemException refusal(String message) {
        return new ProblemException(file, message);
    }
}
