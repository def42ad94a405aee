package dev.kumite.cli;

import dev.kumite.core.problem.Wording;
import dev.kumite.fight.Stage;
import dev.kumite.lab.balance.Contender;
import dev.kumite.lab.balance.MoveUse;
import dev.kumite.lab.balance.Score;
import dev.kumite.lab.balance.Standings;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * A tournament as {@code balance} reports it. The components are the keys of its JSON.
 *
 * @param matches how many each pair played
 * @param matchups each pair twice, once from either side
 */
record BalanceReport(
        String mode, String stage, String level, int matches, long seed, List<Entry> fighters, List<Matchup> matchups) {
    /** A fighter, under a name that no other has, with its score against all the rest. */
    record Entry(String name, Result total, List<MoveUse> moves) {}

    record Matchup(String fighter, String against, Result result) {}

    /** The win rate and its 95% interval are from 0 to 1. */
    record Result(int wins, int losses, int draws, double rate, double low, double high) {
        static Result of(Score score) {
            return new Result(
                    score.wins(),
                    score.losses(),
                    score.draws(),
                    rounded(score.rate()),
                    rounded(score.low()),
                    rounded(score.high()));
        }

        private static double rounded(double rate) {
            return Math.round(rate * 10_000) / 10_000.0;
        }
    }

    static BalanceReport of(Standings standings, Stage stage, int matches, long seed) {
        List<String> names = distinctNames(standings.contenders());
        var matchups = new ArrayList<Matchup>();
        for (int one = 0; one < names.size(); one++) {
            for (int other = 0; other < names.size(); other++) {
                if (one != other) {
                    matchups.add(new Matchup(names.get(one), names.get(other), Result.of(standings.score(one, other))));
                }
            }
        }
        List<Entry> entries = IntStream.range(0, names.size())
                .mapToObj(i -> new Entry(names.get(i), Result.of(standings.total(i)), standings.moves(i)))
                .toList();
        Contender first = standings.contenders().get(0);
        String level = first.level().name().toLowerCase(Locale.ROOT);
        return new BalanceReport(first.fighter().rules().name(), stage.name(), level, matches, seed, entries, matchups);
    }

    /** Two versions of one fighter are told apart as {@code Asha} and {@code Asha 2}. */
    private static List<String> distinctNames(List<Contender> contenders) {
        var names = new ArrayList<String>();
        for (Contender contender : contenders) {
            String name = contender.fighter().name();
            for (int number = 2; names.contains(name); number++) {
                name = contender.fighter().name() + " " + number;
            }
            names.add(name);
        }
        return names;
    }

    void printTable(PrintWriter out) {
        out.println(Wording.plain(mode + " on " + stage + ", " + level + " bots, " + matches
                + (matches == 1 ? " match" : " matches") + " for each pair, seed " + seed));
        out.println();
        var table = new TextTable("Fighter", "Against", "Won", "Lost", "Drawn", "Win rate", "95% interval");
        for (Entry entry : fighters) {
            matchups.stream()
                    .filter(matchup -> matchup.fighter.equals(entry.name))
                    .forEach(matchup -> add(table, entry.name, matchup.against, matchup.result));
            if (fighters.size() > 2) {
                add(table, entry.name, "(all)", entry.total);
            }
        }
        table.print(out);
        for (Entry entry : fighters) {
            out.println();
            movesTable(entry).print(out);
        }
    }

    private static void add(TextTable table, String fighter, String against, Result result) {
        table.add(
                fighter,
                against,
                String.valueOf(result.wins),
                String.valueOf(result.losses),
                String.valueOf(result.draws),
                percent(result.rate),
                percent(result.low) + " to " + percent(result.high));
    }

    private static TextTable movesTable(Entry entry) {
        double uses = Math.max(1, entry.moves.stream().mapToLong(MoveUse::uses).sum());
        double damage =
                Math.max(1, entry.moves.stream().mapToLong(MoveUse::damage).sum());
        var table = new TextTable(entry.name + "'s moves", "Uses", "Share", "Hits", "Blocked", "Share of damage");
        entry.moves.stream()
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

    static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }
}
