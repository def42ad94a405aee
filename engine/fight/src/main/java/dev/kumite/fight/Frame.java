package dev.kumite.fight;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/** The windows that cover one tick of a timeline, sorted by the phase that reads them. Equal ticks share one. */
final class Frame {
    static final Frame EMPTY = new Frame(List.of(), 0);

    /** A window makes a new frame where it starts, just after that, and just after it ends. */
    static final int MOST_BY_WINDOW = 3;

    final Window[] traits;
    final Window[] hurting;
    final Window[] conditional;
    final Window[] steering;
    final Window[] shifting;
    final Window[] firing;
    final Window[] attacks;
    final Window[] cancels;
    final Window[] jumps;
    /** Whether the timeline phase has anything to do. */
    final boolean acts;
    /** Whether that is more than raising cues, which must leave the state as it would be without them. */
    final boolean affectsState;

    final int boxes;

    Frame(List<Window> windows, int tick) {
        traits = those(windows, Window::hasTraits);
        hurting = those(windows, window -> !window.hurt.isEmpty());
        conditional = those(windows, window -> window.when != null);
        steering = those(windows, Window::steers);
        shifting = those(windows, window -> window.shift != null);
        firing = those(windows, window -> window.fires() && (window.first == tick || window.when != null));
        attacks = those(windows, window -> window.attack != null);
        cancels = those(windows, window -> window.cancel != null);
        jumps = those(windows, Window::jumps);
        acts = conditional.length + steering.length + firing.length > 0;
        affectsState = conditional.length + steering.length > 0
                || Arrays.stream(firing).anyMatch(Window::changesTheMatch);
        boxes = windows.stream().mapToInt(Window::boxes).sum();
    }

    private static Window[] those(List<Window> windows, Predicate<Window> test) {
        return windows.stream().filter(test).toArray(Window[]::new);
    }

    /** Returns a frame for each tick from 1 to the duration, with an empty one on either side. */
    static Frame[] table(List<Window> windows, int duration) {
        var frames = new Frame[duration + 2];
        Arrays.fill(frames, EMPTY);
        var changes = new BitSet();
        for (Window window : windows) {
            changes.set(window.first);
            changes.set(window.last + 1);
            if (window.fires()) {
                changes.set(window.first + 1);
            }
        }
        for (int tick = 1; tick <= duration; tick++) {
            int now = tick;
            frames[tick] = !changes.get(tick)
                    ? frames[tick - 1]
                    : new Frame(
                            windows.stream()
                                    .filter(window -> window.first <= now && now <= window.last)
                                    .toList(),
                            tick);
        }
        return frames;
    }
}
