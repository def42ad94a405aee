package dev.kumite.view.internal;

import java.util.Map;

/** Finds the hints of a fighter's or a move's look, whose names may be in any letter case. It allocates. */
public final class Hints {
    private Hints() {}

    /** Returns a hint's name as a look writes it. */
    public static String written(Map<String, String> look, String name) {
        return look.containsKey(name)
                ? name
                : look.keySet().stream()
                        .filter(name::equalsIgnoreCase)
                        .findFirst()
                        .orElse(name);
    }

    /** Returns a hint, or empty if the look has none. */
    public static String get(Map<String, String> look, String name) {
        return look.getOrDefault(written(look, name), "");
    }
}
