package dev.kumite.core.problem;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One thing that is wrong with a user's input. It prints as {@code asha.yaml:41:12: message}. Immutable. */
public final class Problem {
    private final Location location;
    private final String message;

    /** Makes a problem, whose message gives the value and where possible the fix. */
    public Problem(Location location, String message) {
        this.location = location;
        this.message = message;
    }

    /** Returns where it is, or {@link Location#NOWHERE}. */
    public Location location() {
        return location;
    }

    /** Returns what is wrong, without the location. */
    public String message() {
        return message;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Problem problem && location.equals(problem.location) && message.equals(problem.message);
    }

    @Override
    public int hashCode() {
        return Objects.hash(location, message);
    }

    @Override
    public String toString() {
        return location.equals(Location.NOWHERE) ? message : location + ": " + message;
    }
}
