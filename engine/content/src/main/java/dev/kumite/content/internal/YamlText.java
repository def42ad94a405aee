package dev.kumite.content.internal;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Spec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes definitions as a person would: what fits on a line stays on one, and short values come before long. */
public final class YamlText {
    private static final int WIDTH = 110;
    private static final String INDENT = "  ";
    private static final Pattern PLAIN =
            Pattern.compile("(?!(?i:null|true|false)$)[\\p{L}\\p{N}][\\p{L}\\p{N}_ .+()>/'-]*(?<! )");

    /** Keys that a reader looks for first. */
    private static final List<String> LEADING = List.of(
            "name",
            "input",
            "followUp",
            "at",
            "to",
            "kind",
            "damage",
            "onHit",
            "onBlock",
            "hitstun",
            "blockstun",
            "tags",
            "into");

    private YamlText() {}

    /** Returns text as a YAML scalar, in quotes if it needs them. */
    public static String word(String text) {
        return PLAIN.matcher(text).matches()
                ? text
                : '"' + String.valueOf(JsonStringEncoder.getInstance().quoteAsString(Wording.plain(text))) + '"';
    }

    /** Returns the keys that a definition has, with a blank line after each entry of a table. Values must not vary by strength. */
    public static String of(Spec<?> spec) {
        var text = new StringBuilder();
        entries(spec).forEach((name, value) -> {
            if (value instanceof Map<?, ?> table) {
                text.append('\n').append(name).append(":\n");
                text.append(table.entrySet().stream()
                        .map(entry -> INDENT + word(entry.getKey().toString()) + ":\n"
                                + block(entry.getValue(), INDENT + INDENT))
                        .collect(Collectors.joining("\n")));
            } else {
                text.append(entry("", name, value));
            }
        });
        return text.toString();
    }

    private static String entry(String indent, String name, Object value) {
        String start = indent + word(name) + ":";
        String line = start + " " + flow(value);
        boolean breakable = value instanceof Spec<?> || value instanceof Map<?, ?> || value instanceof List<?>;
        return line.length() <= WIDTH || !breakable ? line + "\n" : start + "\n" + block(value, indent + INDENT);
    }

    private static String block(Object value, String indent) {
        if (value instanceof List<?> items) {
            return items.stream().map(item -> item(indent, item)).collect(Collectors.joining());
        }
        var text = new StringBuilder();
        entries(value).forEach((name, inner) -> text.append(entry(indent, name, inner)));
        return text.toString();
    }

    private static String item(String indent, Object item) {
        String line = indent + "- " + flow(item);
        return line.length() <= WIDTH || !(item instanceof Spec<?>)
                ? line + "\n"
                : indent + "- " + block(item, indent + INDENT).stripLeading();
    }

    private static String flow(Object value) {
        if (value instanceof List<?> items) {
            return items.stream().map(YamlText::flow).collect(Collectors.joining(", ", "[", "]"));
        }
        if (value instanceof Spec<?> || value instanceof Map<?, ?>) {
            return entries(value).entrySet().stream()
                    .map(entry -> word(entry.getKey()) + ": " + flow(entry.getValue()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        if (value instanceof Enum<?> constant) {
            return Key.spell(constant);
        }
        return value instanceof String text ? word(text) : value.toString();
    }

    private static Map<String, Object> entries(Object value) {
        if (value instanceof Spec<?> spec) {
            return given(spec);
        }
        var entries = new LinkedHashMap<String, Object>();
        ((Map<?, ?>) value).forEach((name, inner) -> entries.put(name.toString(), inner));
        return entries;
    }

    private static <K> Map<String, Object> given(Spec<K> spec) {
        var keys = new ArrayList<>(spec.shape().keys());
        keys.sort(Comparator.comparingInt(YamlText::rank));
        var entries = new LinkedHashMap<String, Object>();
        for (Key<? super K, ?> key : keys) {
            if (spec.has(key)) {
                Object value = spec.get(key);
                entries.put(
                        key.name(),
                        key.kind() == Key.Kind.ITEMS && !key.equals(MoveDef.TIMELINE) ? lone((List<?>) value) : value);
            }
        }
        return entries;
    }

    private static Object lone(List<?> items) {
        return items.size() == 1 ? items.get(0) : items;
    }

    private static int rank(Key<?, ?> key) {
        int leading = LEADING.indexOf(key.name());
        if (leading >= 0) {
            return leading;
        }
        return LEADING.size() + (key.kind().isScalar() ? 0 : key.kind() == Key.Kind.ITEMS ? 2 : 1);
    }
}
