package dev.kumite.input;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A ruleset's buffer windows: a default, and overrides that name a fighter, a move or both. The most specific wins,
 * and a move is more specific than a fighter. Immutable.
 */
public final class BufferWindows {
    private record Window(
            @Nullable String fighter, @Nullable String move, int ticks) {
        int specificity() {
            return (fighter == null ? 0 : 2) + (move == null ? 0 : 4);
        }

        boolean covers(String someFighter, String someMove) {
            return (fighter == null || fighter.equals(someFighter)) && (move == null || move.equals(someMove));
        }
    }

    private final List<Window> windows;

    private BufferWindows(List<Window> windows) {
        this.windows = List.copyOf(windows);
    }

    /**
     * Starts with the window of every move that has no override.
     *
     * @throws ProblemException if it is under 1 or over {@link Command#MAX_BUFFER_TICKS}
     */
    public static Builder builder(int defaultTicks) {
        return new Builder(defaultTicks);
    }

    /** Returns the window of a fighter's move. */
    public int ticksFor(String fighter, String move) {
        return windows.stream()
                .filter(window -> window.covers(fighter, move))
                .max(Comparator.comparingInt(Window::specificity))
                .orElseThrow()
                .ticks();
    }

    /** Collects overrides. Not thread-safe. */
    public static final class Builder {
        private final List<Window> windows = new ArrayList<>();

        private Builder(int defaultTicks) {
            add(null, null, defaultTicks);
        }

        /**
         * Sets the window of a fighter's moves, of every move of one name, or of one fighter's move.
         *
         * @throws ProblemException if it names neither, repeats another override, or is out of range
         */
        public Builder override(@Nullable String fighter, @Nullable String move, int ticks) {
            if (fighter == null && move == null) {
                throw new ProblemException("a buffer override must name a fighter, a move or both");
            }
            if (windows.stream()
                    .anyMatch(window -> Objects.equals(window.fighter, fighter) && Objects.equals(window.move, move))) {
                throw new ProblemException("there are two buffer overrides for "
                        + (move == null ? "every move" : "the move " + Wording.quote(move))
                        + (fighter == null ? "" : " of " + Wording.quote(fighter)));
            }
            add(fighter, move, ticks);
            return this;
        }

        private void add(@Nullable String fighter, @Nullable String move, int ticks) {
            windows.add(new Window(fighter, move, Limits.requireTicks("a buffer", ticks, 1, Command.MAX_BUFFER_TICKS)));
        }

        /** Returns the windows. */
        public BufferWindows build() {
            return new BufferWindows(windows);
        }
    }
}
