package dev.kumite.assets.internal.mugen.file;

import dev.kumite.input.Numpad;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes the expression that is true, as 1, while one of some directions is held. */
final class Holds {
    private Holds() {}

    static String expression(Set<Numpad> held) {
        Set<Integer> ups = held.stream().map(Numpad::up).collect(Collectors.toSet());
        Set<Integer> forwards = held.stream().map(Numpad::forward).collect(Collectors.toSet());
        if (ups.size() * forwards.size() > held.size()) {
            return held.stream()
                    .sorted()
                    .map(direction -> expression(Set.of(direction)))
                    .collect(Collectors.joining(" or ", "(", ")"));
        }
        var terms = new ArrayList<>(axis(ups, "down", "up"));
        terms.addAll(axis(forwards, "back", "forward"));
        return terms.isEmpty() ? "true" : terms.size() == 1 ? terms.get(0) : "(" + String.join(" and ", terms) + ")";
    }

    /** Returns the terms that keep one axis among some of -1, 0 and 1. */
    private static List<String> axis(Set<Integer> values, String low, String high) {
        var terms = new ArrayList<String>();
        for (int end : List.of(-1, 1)) {
            if (values.contains(end) != values.contains(0)) {
                terms.add("held(" + (end < 0 ? low : high) + (values.contains(end) ? ") > 0" : ") == 0"));
            }
        }
        return values.contains(0) || terms.size() < 2 ? terms : List.of("(" + String.join(" or ", terms) + ")");
    }
}
