package dev.kumite.lab.internal.report;

import dev.kumite.fight.Stage;
import dev.kumite.lab.balance.Contender;
import dev.kumite.lab.balance.MoveUse;
import dev.kumite.lab.balance.Score;
import dev.kumite.lab.balance.Standings;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * A tournament's results as plain values. The components are the keys of its JSON. Immutable.
 *
 * @param matches how many each pair played
 * @param matchups each pair twice, once from either side
 */
public record BalanceReport(
        String mode, String stage, String level, int matches, long seed, List<Entry> fighters, List<Matchup> matchups) {
    /** A fighter, under a name that no other has, with its score against all the rest. */
    public record Entry(String name, Result total, List<MoveUse> moves) {}

    /** One fighter's score against another. */
    public record Matchup(String fighter, String against, Result result) {}

    /** The win rate and its 95% interval are from 0 to 1. */
    public record Result(int wins, int losses, int draws, double rate, double low, double high) {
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

    /** Reports a tournament that was played with these settings. */
    public static BalanceReport of(Standings standings, Stage stage, int matches, long seed) {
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

    /** Writes a share from 0 to 1 as a percentage with one decimal. */
    public static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }
}
