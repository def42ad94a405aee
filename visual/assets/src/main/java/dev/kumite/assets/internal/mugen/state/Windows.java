package dev.kumite.assets.internal.mugen.state;

import dev.kumite.fight.spec.Key;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Writes a timeline as few windows as it can, within the engine's limits. */
final class Windows {
    /** The most hits, conditions or cancels in a move. */
    private static final int MOST_OF_A_KIND = 32;

    /** An effect over a run of ticks. */
    private static final class Run {
        final Effect effect;
        final int first;
        int last;
        /** For a cancel, every move that it admits. */
        final List<Object> into = new ArrayList<>();

        Run(Effect effect, int first) {
            this.effect = effect;
            this.first = first;
            last = first;
        }

        Effect.Layer layer() {
            return effect.layer();
        }
    }

    private Windows() {}

    /** Returns the windows. The moves that each cancel admits are written as {@code shorten} returns them. */
    static List<Map<String, Object>> of(Timeline timeline, UnaryOperator<List<?>> shorten, Notes notes) {
        List<Run> runs = runs(timeline);
        limit(runs, notes);
        var windows = new ArrayList<Map<String, Object>>();
        for (Run run : runs) {
            Map<String, Object> window = span(run, timeline.tick());
            Map<String, Object> keys = new LinkedHashMap<>(run.effect.keys());
            if (run.layer() == Effect.Layer.CANCEL) {
                keys.put("into", shorten.apply(run.into));
                keys.remove("on", List.of("hit", "block"));
                keys = Keys.of("cancel", keys);
            } else if (run.layer() == Effect.Layer.HIT) {
                if (runs.stream().filter(other -> isSameHit(run, other)).count() > 1) {
                    keys.put("group", "hit" + run.effect.order());
                }
                keys = Keys.of("hit", keys);
            }
            if (!joins(windows, window, keys, run)) {
                window.putAll(keys);
                windows.add(window);
            }
        }
        return windows;
    }

    private static boolean isSameHit(Run run, Run other) {
        return other.layer() == Effect.Layer.HIT && other.effect.order() == run.effect.order();
    }

    /** Adds traits to the window before, if that is for the same ticks and lacks them. */
    private static boolean joins(
            List<Map<String, Object>> windows, Map<String, Object> span, Map<String, Object> keys, Run run) {
        if (windows.isEmpty() || (run.layer() != Effect.Layer.TRAIT && run.layer() != Effect.Layer.DEED)) {
            return false;
        }
        Map<String, Object> before = windows.get(windows.size() - 1);
        boolean joins = !before.containsKey("hit")
                && Stream.of("at", "to", "when").allMatch(key -> Objects.equals(before.get(key), span.get(key)))
                && Collections.disjoint(before.keySet(), keys.keySet());
        if (joins) {
            before.putAll(keys);
        }
        return joins;
    }

    private static Map<String, Object> span(Run run, int duration) {
        boolean whole = run.first == 1 && run.last == duration && run.layer() != Effect.Layer.EXIT;
        Map<String, Object> window = whole ? Keys.of() : ticks(run.first, run.last);
        if (!run.effect.when().isTrue()) {
            window.put("when", run.effect.when().text());
        }
        return window;
    }

    /** Returns a window that does nothing yet. */
    static Map<String, Object> ticks(int first, int last) {
        return last > first ? Keys.of("at", first, "to", last) : Keys.of("at", first);
    }

    private static List<Run> runs(Timeline timeline) {
        var runs = new ArrayList<Run>();
        Map<Effect, Run> open = Map.of();
        for (int tick = 1; tick <= timeline.tick(); tick++) {
            var now = new HashMap<Effect, Run>();
            for (Effect effect : timeline.ticks.get(tick - 1)) {
                Run run = effect.merges() && !now.containsKey(effect) ? open.get(effect) : null;
                if (run == null) {
                    run = new Run(effect, tick);
                    runs.add(run);
                }
                run.last = tick;
                now.put(effect, run);
            }
            open = now;
        }
        runs.removeIf(run -> run.layer() == Effect.Layer.LOOK || run.layer() == Effect.Layer.MARK);
        joinCancels(runs);
        runs.sort(Comparator.comparing(Run::layer).thenComparingInt(run -> run.effect.order()));
        return runs;
    }

    /** Each cancel is into one move at first. Those that are open alike become one. */
    private static void joinCancels(List<Run> runs) {
        var alike = new HashMap<List<Object>, Run>();
        for (Run run : runs) {
            Map<String, Object> keys = run.effect.keys();
            if (run.layer() == Effect.Layer.CANCEL) {
                alike.computeIfAbsent(
                                Arrays.asList(run.first, run.last, run.effect.when(), keys.get("on")), unused -> run)
                        .into
                        .add(String.valueOf(keys.get("into")));
            }
        }
        runs.removeIf(run -> run.layer() == Effect.Layer.CANCEL && run.into.isEmpty());
    }

    /** Exits are kept before all else, since a move that lost one might never end. */
    private static void limit(List<Run> runs, Notes notes) {
        var hits = new HashSet<Integer>();
        int conditions = 1; // The move may have a "next" on a hit, which takes one.
        int cancels = 0;
        int kept = 0;
        var dropped = new HashSet<Run>();
        for (Run run : runs.stream()
                .sorted(Comparator.comparing(run -> run.layer() != Effect.Layer.EXIT))
                .toList()) {
            String excess = "";
            if (run.layer() == Effect.Layer.HIT
                    && hits.size() == MOST_OF_A_KIND
                    && !hits.contains(run.effect.order())) {
                excess = MOST_OF_A_KIND + " hits";
            } else if (run.layer() == Effect.Layer.CANCEL && ++cancels > MOST_OF_A_KIND) {
                excess = MOST_OF_A_KIND + " cancels";
            } else if (!run.effect.when().isTrue() && ++conditions > MOST_OF_A_KIND) {
                excess = MOST_OF_A_KIND + " conditions";
            } else if (++kept > Key.MAX_ITEMS) {
                excess = Key.MAX_ITEMS + " windows";
            } else if (run.layer() == Effect.Layer.HIT) {
                hits.add(run.effect.order());
            }
            if (!excess.isEmpty()) {
                dropped.add(run);
                notes.leftOut(run.effect.place(), "Some of what this does", "a move has at most " + excess);
            }
        }
        runs.removeIf(dropped::contains);
    }
}
