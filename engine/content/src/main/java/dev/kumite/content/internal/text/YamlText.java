package dev.kumite.content.internal.text;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.define.MoveDef;
import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Spec;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes definitions as a person would: what fits on a line stays on one, and short values come before long. */
public final class YamlText {
    /** The value of a key, or an item of a list, with a comment to stand above it. */
    public record Remarked(String comment, Object value) {}

    private static final int DECIMALS = 3;
    private static final int WIDTH = 110;
    private static final String INDENT = "  ";
    private static final Pattern PLAIN =
            Pattern.compile("(?!(?i:null|true|false)$)[\\p{L}\\p{N}][\\p{L}\\p{N}_ .+()<>=*/'-]*(?<! )");

    /** What a YAML reader refuses or takes for the end of a line, beside control characters. */
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cs}\\p{Zl}\\p{Zp}\\x{FEFF}\\x{FFFE}\\x{FFFF}]");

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
                : '"' + String.valueOf(JsonStringEncoder.getInstance().quoteAsString(printable(text))) + '"';
    }

    private static String printable(String text) {
        return UNPRINTABLE.matcher(Wording.plain(text)).replaceAll("?");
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

    /**
     * Returns a document of ordered maps, lists, text, numbers, booleans and enums. Fractions are rounded to three places.
     * A top-level table of maps, such as {@code moves}, has a blank line before it and between its entries.
     */
    public static String of(Map<String, ?> document) {
        var text = new StringBuilder();
        document.forEach((name, given) -> {
            if (bare(given) instanceof Map<?, ?> table && isTable(table)) {
                text.append('\n').append(remark("", given)).append(word(name)).append(":\n");
                text.append(table.entrySet().stream()
                        .map(row -> remark(INDENT, row.getValue()) + INDENT
                                + word(row.getKey().toString()) + ":\n" + block(bare(row.getValue()), INDENT + INDENT))
                        .collect(Collectors.joining("\n")));
            } else {
                text.append(entry("", name, given));
            }
        });
        return text.toString();
    }

    /** Returns any text as lines of comment, with long ones wrapped. */
    public static String comment(String text) {
        return comment("", text);
    }

    private static String comment(String indent, String text) {
        var lines = new StringBuilder();
        text.lines().map(YamlText::printable).forEach(line -> {
            int room = WIDTH - indent.length() - 2;
            int from = 0;
            for (int cut; line.length() - from > room && (cut = line.lastIndexOf(' ', from + room)) > from; ) {
                lines.append(indent).append("# ").append(line, from, cut).append('\n');
                from = cut + 1;
            }
            lines.append((indent + "# " + line.substring(from)).stripTrailing()).append('\n');
        });
        return lines.toString();
    }

    private static boolean isTable(Map<?, ?> map) {
        return map.values().stream().allMatch(row -> bare(row) instanceof Map<?, ?> keys && !keys.isEmpty())
                && !map.values().stream().allMatch(YamlText::isOneWord);
    }

    private static boolean isOneWord(Object row) {
        return row instanceof Map<?, ?> keys
                && keys.size() == 1
                && keys.values().iterator().next() instanceof String;
    }

    private static Object bare(Object value) {
        return value instanceof Remarked remarked ? remarked.value() : value;
    }

    private static String remark(String indent, Object value) {
        return value instanceof Remarked remarked ? comment(indent, remarked.comment()) : "";
    }

    /** A comment has no place in a line of flow style. */
    private static boolean hasRemark(Object value) {
        return value instanceof Remarked
                || (value instanceof List<?> items && items.stream().anyMatch(YamlText::hasRemark))
                || (value instanceof Map<?, ?> map && map.values().stream().anyMatch(YamlText::hasRemark));
    }

    private static boolean staysOn(String line, Object value) {
        boolean breakable = value instanceof Spec<?>
                || (value instanceof Map<?, ?> map && !map.isEmpty())
                || (value instanceof List<?> items && !items.isEmpty());
        return !breakable || (line.length() <= WIDTH && !hasRemark(value));
    }

    private static String entry(String indent, String name, Object given) {
        Object value = bare(given);
        String start = indent + word(name) + ":";
        String line = start + " " + flow(value);
        return remark(indent, given)
                + (staysOn(line, value) ? line + "\n" : start + "\n" + block(value, indent + INDENT));
    }

    private static String block(Object value, String indent) {
        if (value instanceof List<?> items) {
            return items.stream().map(item -> item(indent, item)).collect(Collectors.joining());
        }
        var text = new StringBuilder();
        entries(value).forEach((name, inner) -> text.append(entry(indent, name, inner)));
        return text.toString();
    }

    private static String item(String indent, Object given) {
        Object item = bare(given);
        String line = indent + "- " + flow(item);
        return remark(indent, given)
                + (staysOn(line, item)
                        ? line + "\n"
                        : indent + "- " + block(item, indent + INDENT).stripLeading());
    }

    private static String flow(Object given) {
        Object value = bare(given);
        if (value instanceof Double || value instanceof Float) {
            return flow(BigDecimal.valueOf(((Number) value).doubleValue()).setScale(DECIMALS, RoundingMode.HALF_UP));
        }
        if (value instanceof BigDecimal number) {
            return number.stripTrailingZeros().toPlainString();
        }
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
