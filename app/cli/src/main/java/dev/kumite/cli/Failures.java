package dev.kumite.cli;

import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Problem;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns what a command throws into a short message and an exit status. */
final class Failures {
    private Failures() {}

    static int wrongCall(ParameterException wrong, PrintWriter err) {
        String name = wrong.getCommandLine().getCommandSpec().qualifiedName();
        err.println(name + ": " + Wording.plain(String.valueOf(wrong.getMessage())));
        if (wrong.getCommandLine().getSubcommands().isEmpty() || wrong instanceof UnmatchedArgumentException) {
            UnmatchedArgumentException.printSuggestions(wrong, err);
            err.println("See " + name + " --help.");
        } else {
            wrong.getCommandLine().usage(err);
        }
        return Kumite.WRONG_CALL;
    }

    /** Does some work, and gives a place to those of its refusals that have none. */
    static <T> T at(Location place, Supplier<T> work) {
        var problems = new Problems();
        Optional<T> result = problems.attempt(place, work);
        problems.throwIfAny();
        return result.orElseThrow();
    }

    /** Does some work, and makes its refusals name the file. */
    static <T> T about(Path file, Supplier<T> work) {
        return at(TextFiles.locate(file), work);
    }

    /** Says why in one line, without the place. */
    static String reason(RuntimeException failure) {
        return failure instanceof ProblemException refusal
                ? refusal.problems().stream().map(Problem::message).collect(Collectors.joining("; "))
                : "unexpected failure: " + failure;
    }

    static int report(Throwable failure, boolean debug, PrintWriter err) {
        if (debug) {
            failure.printStackTrace(err);
        } else if (failure instanceof ProblemException refusal) {
            refusal.problems().forEach(err::println);
        } else {
            err.println("kumite: unexpected failure: " + Wording.plain(failure.toString()));
            err.println("Run it again with --debug to see where.");
        }
        return Kumite.WRONG;
    }
}
