package dev.kumite.core.problem;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Collects problems so that one load reports them all. Not thread-safe. */
public final class Problems {
    private static final Comparator<Problem> IN_READING_ORDER = Comparator.comparing(
            Problem::location,
            Comparator.comparing(Location::file)
                    .thenComparingInt(Location::line)
                    .thenComparingInt(Location::column));

    private final List<Problem> found = new ArrayList<>();

    /** Starts with none. */
    public Problems() {}

    /** Notes a problem. */
    public void add(Location location, String message) {
        found.add(new Problem(location, message));
    }

    /** Notes the problems of a step that was refused. */
    public void add(ProblemException refusal) {
        found.addAll(refusal.problems());
    }

    /** Runs a step that may be refused. Its problems are noted, and those with no place of their own get this one. */
    public <T> Optional<T> attempt(Location location, Supplier<T> step) {
        try {
            return Optional.of(step.get());
        } catch (ProblemException refusal) {
            for (Problem problem : refusal.problems()) {
                add(problem.location().equals(Location.NOWHERE) ? location : problem.location(), problem.message());
            }
            return Optional.empty();
        }
    }

    /** Returns whether none has been noted. */
    public boolean isEmpty() {
        return found.isEmpty();
    }

    /** Returns each problem once, by file and line. */
    public List<Problem> list() {
        return found.stream().distinct().sorted(IN_READING_ORDER).toList();
    }

    /** Throws a {@link ProblemException} with all the problems, if there are any. */
    public void throwIfAny() {
        if (!found.isEmpty()) {
            throw new ProblemException(list());
        }
    }
}
