package dev.kumite.assets.internal.mugen.state;

import dev.kumite.fight.spec.Key;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Rewrites a move so that what a person would edit stands once. It plays the same. */
final class Brevity {
    private Brevity() {}

    /**
     * Returns the keys that time a move. If it has hits with boxes, that is the short form, and what all those hits have
     * in common is taken from their windows to the move's own {@code hit}.
     */
    static Map<String, Object> timing(List<Map<String, Object>> windows, int duration) {
        List<Map<String, Object>> placed = windows.stream()
                .filter(window -> window.get("hit") instanceof Map<?, ?> hit && hit.containsKey("box"))
                .toList();
        if (placed.isEmpty()) {
            return Keys.of("duration", duration);
        }
        int first = duration;
        int last = 1;
        Map<Object, Object> shared = hit(placed.get(0));
        shared.remove("box");
        for (Map<String, Object> window : placed) {
            first = Math.min(first, first(window));
            last = Math.max(last, last(window, duration));
            shared.entrySet().retainAll(hit(window).entrySet());
        }
        for (Map<String, Object> window : placed) {
            Map<Object, Object> own = hit(window);
            own.keySet().removeAll(shared.keySet());
            window.put("hit", own);
        }
        Map<String, Object> keys = Keys.of("startup", first, "active", last - first + 1, "recovery", duration - last);
        if (!shared.isEmpty()) {
            keys.put("hit", shared);
        }
        return keys;
    }

    /** Returns a timeline with a one-line window for each hurt box, which lasts as long as the box does. */
    static List<Map<String, Object>> boxByBox(List<Map<String, Object>> windows, int duration) {
        var result = new ArrayList<Map<String, Object>>();
        var spans = new ArrayList<Span>();
        var latest = new HashMap<Object, Span>();
        for (Map<String, Object> window : windows) {
            Object hurt = window.get("hurt");
            if (hurt == null) {
                result.add(window);
                continue;
            }
            for (Object box : hurt instanceof List<?> boxes ? boxes : List.of(hurt)) {
                Span span = latest.get(box);
                if (span == null || span.last + 1 != first(window)) {
                    span = new Span(box, first(window));
                    latest.put(box, span);
                    spans.add(span);
                }
                span.last = last(window, duration);
            }
        }
        spans.forEach(span -> result.add(span.window(duration)));
        return result.size() <= Key.MAX_ITEMS ? result : windows;
    }

    private static Map<Object, Object> hit(Map<String, Object> window) {
        return new LinkedHashMap<>((Map<?, ?>) window.getOrDefault("hit", Map.of()));
    }

    private static int first(Map<String, Object> window) {
        return (int) window.getOrDefault("at", 1);
    }

    private static int last(Map<String, Object> window, int duration) {
        return (int) window.getOrDefault("to", window.getOrDefault("at", duration));
    }

    private static final class Span {
        final Object box;
        final int first;
        int last;

        Span(Object box, int first) {
            this.box = box;
            this.first = first;
        }

        Map<String, Object> window(int duration) {
            Map<String, Object> window = first == 1 && last == duration ? Keys.of() : Windows.ticks(first, last);
            window.put("hurt", box);
            return window;
        }
    }
}
