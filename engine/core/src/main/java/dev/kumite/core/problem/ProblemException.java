package dev.kumite.core.problem;

import java.util.List;
import java.util.stream.Collectors;

/**
 * Input was refused and nothing changed. The message has one line for each problem and is fit to show to a user. Its
 * list of problems is immutable.
 */
public class ProblemException extends RuntimeException {
    private final List<Problem> problems;

    /** Refuses for several reasons at once. */
    public ProblemException(List<Problem> problems) {
        super(problems.stream().map(Problem::toString).collect(Collectors.joining("\n")));
        this.problems = List.copyOf(problems);
    }

    /** Refuses for one reason. */
    public ProblemException(Location location, String message) {
        this(List.of(new Problem(location, message)));
    }

    /** Refuses for one reason that lies in no file. */
    public ProblemException(String message) {
        this(Location.NOWHERE, message);
    }

    /** Returns every problem found. */
    public final List<Problem> problems() {
        return problems;
    }
}
