package dev.kumite.input;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The shape of a command that is spelt out in {@link Step}s.
 *
 * @param ways any of them will do
 * @param directions the digits of which one must be held on the last tick
 */
record Sequence(Buttons buttons, List<StepList> ways, int directions) implements Shape {
    @Override
    public Tier tier() {
        return ways.stream().map(StepList::tier).max(Comparator.naturalOrder()).orElseThrow();
    }

    @Override
    public boolean hasMotion() {
        return ways.stream().anyMatch(StepList::hasMotion);
    }

    @Override
    public boolean hasButton() {
        return ways.stream().anyMatch(way -> way.last().buttons() != 0);
    }

    /** Returns whether it can complete only on a tick when some input changes. Allocates nothing. */
    boolean needsChange() {
        for (int i = 0; i < ways.size(); i++) {
            if (!ways.get(i).last().hasEdge()) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether it can complete only on a tick when a button goes down. */
    boolean needsPress() {
        return ways.stream().allMatch(way -> way.last().pressMask() != 0);
    }

    /** Returns the fewest buttons that end any of its ways. */
    int buttonCount() {
        return ways.stream().mapToInt(way -> way.last().buttonCount()).min().orElseThrow();
    }

    @Override
    public long pressMask() {
        return ways.stream().mapToLong(way -> way.last().pressMask()).reduce(0, (a, b) -> a | b);
    }

    @Override
    public String print() {
        return ways.stream().map(way -> way.print(buttons)).collect(Collectors.joining(" or ")) + condition();
    }

    /** Returns the gestures that its ways are like, or all of it if none is like any. */
    String brief() {
        String gestures = ways.stream()
                .flatMap(way -> way.likeness(buttons).stream())
                .map(Gesture::print)
                .distinct()
                .collect(Collectors.joining(" or "));
        return gestures.isEmpty() ? print() : gestures + condition();
    }

    private String condition() {
        return directions == DigitSets.ALL ? "" : " while " + DigitSets.print(directions);
    }

    @Override
    public int historyTicks(Limits limits) {
        return ways.stream().mapToInt(way -> way.historyTicks(limits)).max().orElseThrow();
    }
}
