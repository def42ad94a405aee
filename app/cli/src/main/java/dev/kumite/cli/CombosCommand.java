package dev.kumite.cli;

import dev.kumite.content.Library;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Rules;
import dev.kumite.lab.combo.ComboReport;
import dev.kumite.lab.combo.ComboSearch;
import dev.kumite.lab.combo.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kumite combos}. */
@Command(
        name = "combos",
        description = "Searches for a fighter's best combos and its infinites. Exits with 1 on an infinite.",
        footer = {"", "Example:", "  kumite combos asha --against oso --position corner --traces"})
final class CombosCommand implements Callable<Integer> {
    private static final Range BUDGET = new Range("--budget", 1, 100_000_000);

    @Mixin
    Invocation invocation = new Invocation();

    @Parameters(paramLabel = "FIGHTER", description = "A bundled name, a file or a folder.")
    String fighter = "";

    @Option(names = "--against", paramLabel = "FIGHTER", description = "The opponent. By default, the same fighter.")
    @Nullable
    String against;

    @Option(
            names = "--starter",
            paramLabel = "MOVE",
            split = ",",
            description = "Starts only from these moves, families or tags.")
    List<String> starters = new ArrayList<>();

    @Option(names = "--position", paramLabel = "WHERE", description = "centre or corner. By default, both.")
    @Nullable
    String position;

    @Option(
            names = "--meter",
            paramLabel = "N",
            split = ",",
            description = "The starting super meter. By default none, enough for the cheapest move, and full.")
    List<Integer> meters = new ArrayList<>();

    @Option(
            names = "--budget",
            paramLabel = "TICKS",
            description =
                    "The ticks to simulate for each starter, position and meter. The default is ${DEFAULT-VALUE}.")
    int budget = (int) ComboSearch.DEFAULT_BUDGET_TICKS;

    @Mixin
    ThreadsOption threads = new ThreadsOption();

    @Option(names = "--mode", paramLabel = "RULES", description = "The ruleset: a bundled name or a file.")
    @Nullable
    String mode;

    @Option(names = "--traces", description = "Adds each combo's trace to the table.")
    boolean traces;

    @Option(names = "--json", description = "Prints the combos as JSON, with their traces.")
    boolean json;

    @Override
    public Integer call() {
        String opponent = Objects.requireNonNullElse(against, fighter);
        ComboSearch search = search(opponent);
        ComboReport report;
        try (var progress = new Progress(invocation.err(), "Searching", search.size())) {
            report = search.run(progress::advance);
        }
        var listing =
                new ComboListing(fighter, opponent, mode, invocation.rules(mode).teamSize(), report);
        if (json) {
            invocation.printJson(listing.json());
        } else {
            listing.print(invocation.out(), traces);
        }
        return report.infinites().isEmpty() ? Kumite.OK : Kumite.WRONG;
    }

    private ComboSearch search(String opponent) {
        BUDGET.check(invocation, budget);
        int threadCount = threads.count(invocation);
        Library library = invocation.library();
        Rules rules = invocation.rules(mode);
        Fighter subject = library.fighter(fighter, rules);
        ComboSearch search = new ComboSearch(
                        subject, against == null ? subject : library.fighter(opponent, rules), library.stageFor(rules))
                .budget(budget)
                .threads(threadCount);
        if (position != null) {
            search.position(Arguments.isCorner(invocation, position) ? Position.CORNER : Position.CENTRE);
        }
        if (!starters.isEmpty()) {
            Arguments.parse(invocation, "--starter", () -> search.starters(starters));
        }
        if (!meters.isEmpty()) {
            Arguments.parse(invocation, "--meter", () -> search.meters(meters));
        }
        return search;
    }
}
