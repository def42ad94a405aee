package dev.kumite.cli;

import static dev.kumite.lab.internal.report.BalanceReport.percent;

import dev.kumite.core.problem.Wording;
import dev.kumite.lab.balance.MoveUse;
import dev.kumite.lab.internal.report.BalanceReport;
import dev.kumite.lab.internal.report.BalanceReport.Entry;
import dev.kumite.lab.internal.report.BalanceReport.Result;
import java.io.PrintWriter;
import java.util.Comparator;

/** Prints a tournament's results in columns. */
final class BalanceTable {
    private BalanceTable() {}

    static void print(BalanceReport report, PrintWriter out) {
        out.println(Wording.plain(
                report.mode() + " on " + report.stage() + ", " + report.level() + " bots, " + report.matches()
                        + (report.matches() == 1 ? " match" : " matches") + " for each pair, seed " + report.seed()));
        out.println();
        var table = new TextTable("Fighter", "Against", "Won", "Lost", "Drawn", "Win rate", "95% interval");
        for (Entry entry : report.fighters()) {
            report.matchups().stream()
                    .filter(matchup -> matchup.fighter().equals(entry.name()))
                    .forEach(matchup -> add(table, entry.name(), matchup.against(), matchup.result()));
            if (report.fighters().size() > 2) {
                add(table, entry.name(), "(all)", entry.total());
            }
        }
        table.print(out);
        for (Entry entry : report.fighters()) {
            out.println();
            movesTable(entry).print(out);
        }
    }

    private static void add(TextTable table, String fighter, String against, Result result) {
        table.add(
                fighter,
                against,
                String.valueOf(result.wins()),
                String.valueOf(result.losses()),
                String.valueOf(result.draws()),
                percent(result.rate()),
                percent(result.low()) + " to " + percent(result.high()));
    }

    private static TextTable movesTable(Entry entry) {
        double uses =
                Math.max(1, entry.moves().stream().mapToLong(MoveUse::uses).sum());
        double damage =
                Math.max(1, entry.moves().stream().mapToLong(MoveUse::damage).sum());
        var table = new TextTable(entry.name() + "'s moves", "Uses", "Share", "Hits", "Blocked", "Share of damage");
        entry.moves().stream()
                .sorted(Comparator.comparingLong(MoveUse::uses).reversed())
                .forEach(move -> table.add(
                        move.move(),
                        String.valueOf(move.uses()),
                        percent(move.uses() / uses),
                        String.valueOf(move.hits()),
                        String.valueOf(move.blocked()),
                        percent(move.damage() / damage)));
        return table;
    }
}
