package dev.kumite.content.internal.schema;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Shape;
import dev.kumite.fight.spec.Spec;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes the page that lists every key of a kind of file. */
final class ReferencePage {
    private ReferencePage() {}

    static String of(ContentKind kind) {
        var page = new StringBuilder("""
                # Keys of a %s

                <!-- Generated from the engine's definitions. To update it: %s -->

                Lengths are centimetres, speeds centimetres a tick, and times ticks: 60 to a second.
                [Content files](../content-files.md) explains inheritance and the shorter ways to write a value.
                """.formatted(kind.noun(), GeneratedFilesTest.COMMAND));
        for (Shape<?> shape : Shapes.within(kind.shape())) {
            page.append("\n## ")
                    .append(shape.name().substring(0, 1).toUpperCase(Locale.ROOT))
                    .append(shape.name().substring(1));
            page.append("\n\n| Key | Value | Default | Meaning |\n|---|---|---|---|\n");
            if (shape.equals(kind.shape())) {
                Header.SHAPE.keys().forEach(key -> page.append(row(key)));
            }
            shape.keys().forEach(key -> page.append(row(key)));
        }
        return page.toString();
    }

    private static String row(Key<?, ?> key) {
        String fallback = key.isRequired()
                ? "required"
                : key.fallback().map(ReferencePage::fallback).orElse("");
        return "| `%s` | %s | %s | %s |\n"
                .formatted(key, value(key), fallback, key.description().replace("|", "\\|"));
    }

    private static String value(Key<?, ?> key) {
        String range = key.min() == key.max() ? Integer.toString(key.min()) : key.min() + " to " + key.max();
        return switch (key.kind()) {
            case WHOLE -> range;
            case DECIMAL -> "decimal, " + range;
            case FORMULA -> "expression";
            case FLAG -> "`true`, `false`";
            case TEXT -> "text";
            case CHOICE -> key.choices().stream().collect(Collectors.joining("`, `", "`", "`"));
            case NAMES -> "list of words";
            case TEXTS -> "text by name";
            case CHILD -> link(key.inner());
            case ITEMS -> "list of " + link(key.inner());
            case TABLE -> link(key.inner()) + " by name";
        };
    }

    private static String link(Shape<?> shape) {
        return "[" + shape.name() + "](#" + Shapes.id(shape) + ")";
    }

    private static String fallback(Object value) {
        String text = value instanceof Enum<?> constant ? Key.spell(constant) : value.toString();
        text = value instanceof Spec<?> ? text.replace("=", ": ") : text;
        return Set.of("", "[]", "{}").contains(text) ? "" : "`" + text + "`";
    }
}
