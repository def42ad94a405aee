package dev.kumite.lab.internal.report;

import dev.kumite.fight.spec.Key;
import dev.kumite.fight.spec.Spec;
import dev.kumite.lab.internal.report.PatchNotes.Change;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Lists where two definitions differ. It goes by their keys alone, so a new key needs nothing here. */
final class Differences {
    private final List<Change> changes = new ArrayList<>();

    private Differences() {}

    /** Returns each change under its path, such as {@code timeline[2].hit.damage}. Items count from 1. */
    static List<Change> between(Spec<?> before, Spec<?> after) {
        return found("", before, after);
    }

    /** Returns a change of order among the names that two tables share, if there is one. */
    static List<Change> ofOrder(String path, Collection<?> before, Collection<?> after) {
        List<?> was = before.stream().filter(after::contains).toList();
        List<?> is = after.stream().filter(before::contains).toList();
        int start = 0;
        int end = was.size();
        while (start < end && was.get(start).equals(is.get(start))) {
            start++;
        }
        while (start < end && was.get(end - 1).equals(is.get(end - 1))) {
            end--;
        }
        return start == end
                ? List.of()
                : List.of(new Change(
                        "order of " + path, text(was.subList(start, end)), text(is.subList(start, end)), false));
    }

    private static List<Change> found(String path, Object before, Object after) {
        var differences = new Differences();
        differences.compare(path, before, after);
        return differences.changes;
    }

    private void compare(String path, @Nullable Object before, @Nullable Object after) {
        if (before instanceof Spec<?> was && after instanceof Spec<?> is) {
            compareEntries(path, values(was), values(is));
        } else if (before instanceof Map<?, ?> was && after instanceof Map<?, ?> is) {
            compareEntries(path, was, is);
            if (was.values().stream().anyMatch(Spec.class::isInstance)) {
                changes.addAll(ofOrder(path, was.keySet(), is.keySet()));
            }
        } else if (before instanceof List<?> was && after instanceof List<?> is && (hasSpecs(was) || hasSpecs(is))) {
            compareItems(path, was, is);
        } else if (!Objects.equals(before, after)) {
            changes.add(
                    new Change(path, before == null ? null : text(before), after == null ? null : text(after), false));
        }
    }

    private void compareEntries(String path, Map<?, ?> before, Map<?, ?> after) {
        var names = new LinkedHashSet<Object>(after.keySet());
        names.addAll(before.keySet());
        for (Object name : names) {
            compare((path.isEmpty() ? "" : path + ".") + name, before.get(name), after.get(name));
        }
    }

    /** Items that end both lists alike are set aside, so that one put in or taken out does not change all after it. */
    private void compareItems(String path, List<?> before, List<?> after) {
        int was = before.size();
        int is = after.size();
        boolean lone = Math.max(was, is) == 1;
        while (was > 0
                && is > 0
                && found(path, before.get(was - 1), after.get(is - 1)).isEmpty()) {
            was--;
            is--;
        }
        for (int i = 0; i < Math.max(was, is); i++) {
            compare(
                    lone ? path : path + "[" + (i + 1) + "]",
                    i < was ? before.get(i) : null,
                    i < is ? after.get(i) : null);
        }
    }

    private static boolean hasSpecs(List<?> items) {
        return !items.isEmpty() && items.get(0) instanceof Spec<?>;
    }

    /** Returns what a definition says, with defaults filled in. A key with neither has null. */
    private static <K> Map<String, @Nullable Object> values(Spec<K> spec) {
        var values = new LinkedHashMap<String, @Nullable Object>();
        for (Key<? super K, ?> key : spec.shape().keys()) {
            values.put(
                    key.name(),
                    key.isLaidOverABase() && !spec.has(key)
                            ? null
                            : spec.find(key).orElse(null));
        }
        return values;
    }

    private static <K> Map<String, Object> given(Spec<K> spec) {
        var given = new LinkedHashMap<String, Object>();
        spec.shape().keys().stream().filter(spec::has).forEach(key -> given.put(key.name(), spec.get(key)));
        return given;
    }

    /** Writes a value much as an author would on one line. */
    private static String text(Object value) {
        if (value instanceof Spec<?> spec) {
            return text(given(spec));
        }
        if (value instanceof Map<?, ?> map) {
            return map.entrySet().stream()
                    .map(entry -> entry.getKey() + ": " + text(entry.getValue()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        if (value instanceof List<?> list) {
            return list.stream().map(Differences::text).collect(Collectors.joining(", ", "[", "]"));
        }
        return value instanceof Enum<?> choice ? Key.spell(choice) : value.toString();
    }
}
