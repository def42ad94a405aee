package dev.kumite.cli;

import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.Match;
import dev.kumite.net.Desync;
import dev.kumite.net.GameAdapter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kumite desync}. */
@Command(
        name = "desync",
        description = {
            "Prints the report that an online desync left, plays its inputs again, and says which side went astray.",
            "The exit status is 1 if a fresh run agrees with neither side."
        },
        footer = {"", "Example:", "  kumite desync FILE"})
final class DesyncCommand implements Callable<Integer> {
    private static final int MAX_LISTED = 20;

    private record Report(int tick, String other, List<Difference> differences, String astray) {}

    private record Difference(String field, String ours, String theirs) {}

    @Mixin
    Invocation invocation = new Invocation();

    @Parameters(paramLabel = "FILE", description = "The file that the game named when the match came apart.")
    String file = "";

    @Option(names = "--json", description = "Prints the report as JSON.")
    boolean json;

    @Override
    public Integer call() {
        Path path = TextFiles.path(file);
        Desync desync = Desync.read(path);
        if (desync.attachment().length == 0) {
            throw new ProblemException(
                    TextFiles.locate(path), "it holds no match to play again: " + Wording.plain(desync.toString()));
        }
        Desync.Verdict verdict = reproduce(desync, path);
        if (json) {
            String astray = switch (verdict) {
                case OURS -> "other";
                case THEIRS -> "this";
                case NEITHER -> "unknown";
            };
            List<Difference> differences = desync.differences().stream()
                    .map(each -> new Difference(each.field(), each.ours(), each.theirs()))
                    .toList();
            invocation.printJson(new Report(desync.tick(), desync.other(), differences, astray));
        } else {
            print(desync, verdict);
        }
        return verdict == Desync.Verdict.NEITHER ? Kumite.WRONG : Kumite.OK;
    }

    private Desync.Verdict reproduce(Desync desync, Path path) {
        try {
            Match match = invocation.library().match(desync.attachment());
            return desync.reproduce(GameAdapter.of(match, match::isOver));
        } catch (ProblemException refusal) {
            throw new ProblemException(TextFiles.locate(path), Failures.reason(refusal));
        }
    }

    private void print(Desync desync, Desync.Verdict verdict) {
        var lines = new ArrayList<>(List.of(desync.toString()));
        List<Desync.Difference> differences = desync.differences();
        if (differences.size() > 1) {
            differences.stream().limit(MAX_LISTED).forEach(difference -> lines.add("  " + difference));
        }
        if (differences.size() > MAX_LISTED) {
            lines.add("  and " + (differences.size() - MAX_LISTED) + " more, which --json lists");
        }
        lines.add(
                switch (verdict) {
                    case OURS ->
                        "A fresh run agrees with the game that saved this file, so the game of " + desync.other()
                                + " went astray.";
                    case THEIRS ->
                        "A fresh run agrees with " + desync.other() + ", so the game that saved this file went astray.";
                    case NEITHER ->
                        "A fresh run agrees with neither: a mechanic depends on more than the state and inputs, or has changed since.";
                });
        lines.forEach(line -> invocation.out().println(Wording.plain(line)));
    }
}
