package dev.kumite.assets.internal.mugen;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes the mentions of moves that were left out from the moves that remain, so that one loss does not become many. */
final class References {
    private static final Pattern TEST = Pattern.compile("(?<![\\w.])(?:move|previous|tag)\\(([^()]+)\\)");

    private final Set<String> lost;

    private References(Set<String> lost) {
        this.lost = lost;
    }

    /** Returns the words by which other moves can refer to one. */
    static Set<String> namesOf(String name, Map<String, Object> keys) {
        var names = new HashSet<>(Set.of(name));
        if (keys.get("family") instanceof String family) {
            names.add(family);
        }
        if (keys.get("tags") instanceof List<?> tags) {
            tags.forEach(tag -> names.add(tag.toString()));
        }
        return names;
    }

    /** Returns a move's keys without those words. A throw's {@code script} stays, as the throw is nothing without it. */
    static Object without(Set<String> lost, Map<String, Object> keys) {
        return new References(lost).mend("", keys).orElse(keys);
    }

    /** Returns empty if nothing is left of the value. */
    private Optional<Object> mend(String key, Object value) {
        if (value instanceof Map<?, ?> keys) {
            var kept = new LinkedHashMap<Object, Object>();
            keys.forEach((name, inner) -> mend(key.equals("next") ? key : name.toString(), inner)
                    .ifPresent(mended -> kept.put(name, mended)));
            boolean idle = key.equals("cancel") ? !kept.containsKey("into") : kept.isEmpty() && !keys.isEmpty();
            return idle ? Optional.empty() : Optional.of(kept);
        }
        if (value instanceof List<?> items) {
            List<Object> kept =
                    items.stream().flatMap(item -> mend(key, item).stream()).toList();
            return kept.isEmpty() && !items.isEmpty() ? Optional.empty() : Optional.of(kept);
        }
        if (!(value instanceof String text)) {
            return Optional.of(value);
        }
        return switch (key) {
            case "into", "next" -> lost.contains(text) ? Optional.empty() : Optional.of(text);
            case "goto" -> Optional.of(lost.contains(text) ? "end" : text);
            default ->
                Optional.of(TEST.matcher(text)
                        .replaceAll(test ->
                                lost.contains(test.group(1)) ? "false" : Matcher.quoteReplacement(test.group())));
        };
    }
}
