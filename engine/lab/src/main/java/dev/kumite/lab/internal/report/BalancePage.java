package dev.kumite.lab.internal.report;

import dev.kumite.lab.balance.MoveUse;
import dev.kumite.lab.internal.report.BalanceReport.Entry;
import dev.kumite.lab.internal.report.BalanceReport.Matchup;
import dev.kumite.lab.internal.report.BalanceReport.Result;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A tournament as one self-contained web page: a heat map of win rates, and each fighter's use of its moves. */
public final class BalancePage {
    /** A win rate takes a deeper shade at each of these distances from even, in percent. */
    private static final List<Integer> SHADES = List.of(3, 8, 16, 25);

    private record Page(BalanceReport report, boolean oneMatch, List<Line> lines) {}

    private record Line(String name, List<Square> squares, Rate total, List<Use> uses) {}

    /** A fighter has no rate against itself. */
    private record Square(@Nullable Rate rate) {}

    /** In whole percent. It is {@code clear} if its interval leaves out an even matchup. */
    private record Rate(Result result, long percent, long low, long high, String shade, boolean clear) {}

    private record Use(MoveUse move, Share ofUses, Share ofDamage) {}

    /** A part of a total, and the largest such part, which fills its bar. */
    private record Share(String text, long part, long most) {}

    private BalancePage() {}

    /** Returns the page, in ASCII. */
    public static String html(BalanceReport report) {
        List<Line> lines = report.fighters().stream()
                .map(entry -> new Line(entry.name(), squares(report, entry), rate(entry.total()), uses(entry.moves())))
                .toList();
        return Html.page("balance", report.mode() + ": balance", new Page(report, report.matches() == 1, lines));
    }

    private static List<Square> squares(BalanceReport report, Entry entry) {
        Map<String, Rate> rates = report.matchups().stream()
                .filter(matchup -> matchup.fighter().equals(entry.name()))
                .collect(Collectors.toMap(Matchup::against, matchup -> rate(matchup.result())));
        return report.fighters().stream()
                .map(other -> new Square(rates.get(other.name())))
                .toList();
    }

    private static Rate rate(Result result) {
        long percent = percent(result.rate());
        long depth =
                SHADES.stream().filter(from -> Math.abs(percent - 50) >= from).count();
        String shade = depth == 0 ? "even" : (percent > 50 ? "wins-" : "loses-") + depth;
        boolean clear = result.low() > 0.5 || result.high() < 0.5;
        return new Rate(result, percent, percent(result.low()), percent(result.high()), shade, clear);
    }

    /** Halves round to even, so that the two sides of a matchup add up to 100. */
    private static long percent(double share) {
        return (long) Math.rint(Math.round(share * 10_000) / 100.0);
    }

    private static List<Use> uses(List<MoveUse> moves) {
        List<Share> uses = shares(moves, MoveUse::uses);
        List<Share> damage = shares(moves, MoveUse::damage);
        return IntStream.range(0, moves.size())
                .mapToObj(i -> new Use(moves.get(i), uses.get(i), damage.get(i)))
                .sorted(Comparator.comparingLong(use -> -use.move().uses()))
                .toList();
    }

    private static List<Share> shares(List<MoveUse> moves, ToLongFunction<MoveUse> amount) {
        double total = Math.max(1, moves.stream().mapToLong(amount).sum());
        long most = Math.max(1, moves.stream().mapToLong(amount).max().orElse(0));
        return moves.stream()
                .mapToLong(amount)
                .mapToObj(part -> new Share(BalanceReport.percent(part / total), part, most))
                .toList();
    }
}
