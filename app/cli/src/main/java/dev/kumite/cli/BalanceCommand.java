package dev.kumite.cli;

import dev.kumite.content.Library;
import dev.kumite.fight.Rules;
import dev.kumite.fight.Stage;
import dev.kumite.lab.balance.Contender;
import dev.kumite.lab.balance.Standings;
import dev.kumite.lab.balance.Tournament;
import dev.kumite.lab.bot.Level;
import dev.kumite.lab.internal.report.BalancePage;
import dev.kumite.lab.internal.report.BalanceReport;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kumite balance}. */
@Command(
        name = "balance",
        description = "Has bots play every fighter against every other, and reports win rates and move usage.",
        footer = {"", "Example:", "  kumite balance asha bram oso --matches 200"})
final class BalanceCommand implements Callable<Integer> {
    enum Format {
        TABLE,
        JSON,
        HTML
    }

    private static final Range MATCHES = new Range("--matches", 1, 100_000);
    private static final Range FIGHTERS = new Range("the number of fighters", 2, 100);

    @Mixin
    Invocation invocation = new Invocation();

    @Parameters(
            paramLabel = "FIGHTER",
            description =
                    "Bundled names, files or folders. With none, the bundled fighters play; one alone joins them.")
    List<String> fighters = new ArrayList<>();

    @Option(names = "--matches", paramLabel = "N", description = "How many each pair plays. The default is 100.")
    int matches = 100;

    @Option(
            names = "--level",
            paramLabel = "LEVEL",
            description = "The bots' level: easy, normal or hard (the default).")
    Level level = Level.HARD;

    @Option(names = "--seed", paramLabel = "N", description = "Seeds the matches and their bots. The default is 0.")
    long seed;

    @Mixin
    ThreadsOption threads = new ThreadsOption();

    @Mixin
    SettingOptions setting = new SettingOptions();

    @Option(names = "--format", paramLabel = "FORMAT", description = "table (the default), json or html.")
    @Nullable
    Format format;

    @Option(names = "--json", description = "The same as --format json.")
    boolean json;

    @Override
    public Integer call() {
        Format chosen = Arguments.format(invocation, format, json ? Format.JSON : null, Format.TABLE);
        MATCHES.checkWhole(invocation, matches);
        int threadCount = threads.count(invocation);
        Library library = invocation.library();
        Rules rules = invocation.rules(setting.mode);
        Stage place = setting.stage(library, rules);
        List<Contender> contenders = entered(library).stream()
                .map(name -> new Contender(library.fighter(name, rules), level))
                .toList();
        var tournament = new Tournament(contenders, place, matches, seed);
        Standings standings;
        try (var progress = new Progress(invocation.err(), "Playing", Math.toIntExact(tournament.matches()))) {
            standings = tournament.play(threadCount, progress::advance);
        }
        BalanceReport report = BalanceReport.of(standings, place, matches, seed);
        switch (chosen) {
            case TABLE -> BalanceTable.print(report, invocation.out());
            case JSON -> invocation.printJson(report);
            case HTML -> invocation.out().print(BalancePage.html(report));
        }
        invocation.out().flush();
        return Kumite.OK;
    }

    private List<String> entered(Library library) {
        Stream<String> bundled = library.fighters().stream()
                .filter(name -> fighters.size() < 2 && fighters.stream().noneMatch(name::equalsIgnoreCase));
        List<String> names = Stream.concat(fighters.stream(), bundled).toList();
        FIGHTERS.checkWhole(invocation, names.size());
        return names;
    }
}
