package dev.kumite.assets.internal.look;

import dev.kumite.fight.Fighter;
import dev.kumite.view.internal.body.Costume;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Keeps the last few plain bodies, which take long to make and are alike for most fighters that have one. Thread-safe. */
final class PlainBodies {
    private static final int MAX_KEPT = 8;

    /** All that {@link Costume#plain} reads. */
    private static final List<String> HINTS = List.of("skin", "hair", "top", "bottom", "trim", "build");

    private final Map<List<?>, Shell> kept = new HashMap<>();

    /** Returns a built-in body in the fighter's colours. */
    synchronized Shell of(Fighter fighter, boolean twin) {
        var hints = new HashMap<>(fighter.look());
        hints.keySet().retainAll(HINTS);
        List<?> key = List.of(hints, twin);
        if (kept.size() == MAX_KEPT && !kept.containsKey(key)) {
            kept.clear();
        }
        return kept.computeIfAbsent(key, unused -> Shell.dressed(Costume.plain(hints), twin));
    }
}
