package dev.kumite.assets.internal.aseprite;

import dev.kumite.assets.internal.Plain;
import dev.kumite.assets.internal.aseprite.Canvas.Box;
import dev.kumite.assets.internal.aseprite.Slices.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The timing and boxes of a move, as they were drawn. */
final class DrawnMove {
    private static final int MAX_TICKS = 1200;
    private static final int MAX_HITS = 16;
    private static final int MAX_BOXES = 32;

    /** Ticks through which some boxes stay the same. */
    private record Span(int first, int last, List<Box> boxes) {}

    final Clip clip;

    private final List<Span> hitting;
    private final List<Span> hurting;

    /** Each hit is a run of spans with no tick between them. */
    private final List<List<Span>> hits = new ArrayList<>();

    DrawnMove(Clip clip, Canvas canvas) {
        this.clip = clip;
        hitting = spans(canvas, Role.HIT);
        hurting = spans(canvas, Role.HURT);
        int last = -1;
        for (Span span : hitting) {
            if (span.first() != last + 1) {
                hits.add(new ArrayList<>());
            }
            hits.get(hits.size() - 1).add(span);
            last = span.last();
        }
    }

    private List<Span> spans(Canvas canvas, Role role) {
        var spans = new ArrayList<Span>();
        List<Box> before = List.of();
        for (Beat beat : clip.beats()) {
            List<Box> boxes = canvas.boxes(role, beat.frame());
            if (!boxes.isEmpty()) {
                int first =
                        boxes.equals(before) ? spans.remove(spans.size() - 1).first() : beat.first();
                spans.add(new Span(first, beat.last(), boxes));
            }
            before = boxes;
        }
        return spans;
    }

    int hits() {
        return hits.size();
    }

    /** Returns how many boxes its timeline has. */
    int boxes() {
        return Stream.concat(hitting.stream(), hurting.stream())
                .mapToInt(span -> span.boxes().size())
                .sum();
    }

    boolean isOnlyHurtIn(List<Box> boxes) {
        return hurting.size() == 1 && hurting.get(0).boxes().equals(boxes);
    }

    /** Says why it cannot be a move. */
    Optional<String> excess() {
        if (clip.ticks() > MAX_TICKS) {
            return Optional.of("it lasts " + clip.ticks() + " ticks, and the limit is " + MAX_TICKS);
        }
        if (hits() > MAX_HITS) {
            return Optional.of("it has " + hits() + " hits, and the limit is " + MAX_HITS);
        }
        boolean crowded = hitting.stream().anyMatch(span -> span.boxes().size() > MAX_BOXES)
                || hurting.stream().anyMatch(span -> span.boxes().size() > MAX_BOXES);
        return crowded ? Optional.of("a frame has over " + MAX_BOXES + " slices of one kind") : Optional.empty();
    }

    /**
     * Returns the keys of its timing and boxes. However these change, what a hit does stays under {@code hit}, where
     * another file can change it.
     *
     * @param effect what each hit does
     * @param atRest the hurt boxes of its posture, which need no window
     */
    Map<String, Object> keys(Map<String, Object> effect, List<Box> atRest) {
        Map<String, Object> keys = Plain.map();
        var timeline = new ArrayList<Map<String, Object>>();
        if (hitting.isEmpty()) {
            keys.put("duration", clip.ticks());
        } else {
            int first = hitting.get(0).first();
            int last = hitting.get(hitting.size() - 1).last();
            keys.putAll(Plain.map("startup", first, "active", last - first + 1, "recovery", clip.ticks() - last));
            Map<String, Object> hit = Plain.map();
            hit.putAll(effect);
            keys.put("hit", hit);
            if (hitting.size() == 1) {
                hit.put("box", Box.yaml(hitting.get(0).boxes()));
            } else {
                placeHits(timeline);
            }
        }
        if (!hurting.isEmpty() && hitting.size() == 1) {
            keys.put("limb", false);
        }
        hurting.stream()
                .filter(span -> !span.boxes().equals(atRest))
                .forEach(span -> timeline.add(window(span, "onlyHurt", true, "hurt", Box.yaml(span.boxes()))));
        if (!timeline.isEmpty()) {
            timeline.sort(Comparator.comparing(window -> (Integer) window.getOrDefault("at", 0)));
            keys.put("timeline", timeline);
        }
        return keys;
    }

    private void placeHits(List<Map<String, Object>> timeline) {
        for (int number = 1; number <= hits.size(); number++) {
            for (Span span : hits.get(number - 1)) {
                Object boxes = Box.yaml(span.boxes());
                Map<String, Object> window = window(span, "hit", Plain.map("group", "hit-" + number, "box", boxes));
                if (hurting.isEmpty()) {
                    window.put("hurt", boxes); // As the short form's limb can be hit.
                }
                timeline.add(window);
            }
        }
    }

    private static Map<String, Object> window(Span span, Object... keysAndValues) {
        Map<String, Object> window = Plain.map("at", span.first(), "to", span.last());
        window.putAll(Plain.map(keysAndValues));
        return window;
    }
}
