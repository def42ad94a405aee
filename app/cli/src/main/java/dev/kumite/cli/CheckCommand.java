package dev.kumite.cli;

import dev.kumite.content.Library;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.Problem;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.fight.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kumite check}. */
@Command(
        name = "check",
        description = "Validates fighters, stages, rulesets, games, move sets and motion-matching databases.",
        footer = {"", "Example:", "  kumite check my-fighter.yaml stages/"})
final class CheckCommand implements Callable<Integer> {
    record Report(int checked, List<Finding> problems) {}

    record Finding(String file, int line, int column, String message) {
        static Finding of(Problem problem) {
            Location where = problem.location();
            return new Finding(where.file(), where.line(), where.column(), problem.message());
        }
    }

    @Mixin
    Invocation invocation = new Invocation();

    @Parameters(paramLabel = "PATH", arity = "1..*", description = "A file, a folder or a bundled name.")
    List<String> paths = new ArrayList<>();

    @Option(
            names = "--mode",
            paramLabel = "RULES",
            description = "The ruleset that fighters must suit: a bundled name or a file.")
    @Nullable
    String mode;

    @Option(names = "--json", description = "Prints the problems as JSON.")
    boolean json;

    @Override
    public Integer call() {
        var problems = new Problems();
        int checked = 0;
        try {
            checked = check(invocation.library(), paths, invocation.rules(mode), problems);
        } catch (ProblemException refusal) {
            problems.add(refusal);
        }
        List<Problem> found = problems.list();
        if (json) {
            invocation.printJson(
                    new Report(checked, found.stream().map(Finding::of).toList()));
        } else {
            found.forEach(invocation.out()::println);
            invocation
                    .err()
                    .println("Checked " + count(checked, "definition") + ": " + count(found.size(), "problem") + ".");
        }
        return found.isEmpty() ? Kumite.OK : Kumite.WRONG;
    }

    /** Checks content with its looks, and returns how many definitions there were. */
    static int check(Library library, List<String> paths, Rules rules, Problems problems) {
        return library.check(paths, rules, problems, new AssetChecks(problems));
    }

    private static String count(int number, String noun) {
        return (number == 0 ? "no" : number) + " " + noun + (number == 1 ? "" : "s");
    }
}
