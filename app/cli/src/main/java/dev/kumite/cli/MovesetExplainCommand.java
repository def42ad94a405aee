package dev.kumite.cli;

import dev.kumite.anim.moveset.Explanation;
import dev.kumite.anim.moveset.Explanation.Term;
import dev.kumite.anim.moveset.Explanation.Verdict;
import dev.kumite.anim.moveset.Facet;
import dev.kumite.anim.moveset.MoveSet;
import dev.kumite.anim.moveset.Query;
import dev.kumite.anim.moveset.Row;
import dev.kumite.anim.moveset.Scorer;
import dev.kumite.core.Hashes;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kumite moveset explain}. */
@Command(
        name = "explain",
        description = "Scores every row of a move set against a query, as a game does.",
        footer = {
            "",
            "Example:",
            "  kumite moveset explain locomotion.vxmoveset --speed 3.4 \\",
            "      --require role=loop --prefer style=injured:2"
        })
final class MovesetExplainCommand implements Callable<Integer> {
    private static final Range SPEED = new Range("--speed", -Row.MAX_SPEED, Row.MAX_SPEED);
    private static final Range TURN_RATE = new Range("--turn-rate", -Row.MAX_TURN_RATE, Row.MAX_TURN_RATE);

    record Result(List<Scored> rows, List<MovesetFile.Replaced> replaced, List<MovesetFile.Unloadable> unloadable) {}

    record Scored(
            String name,
            boolean eligible,
            @Nullable Double score,
            double rate,
            String key,
            List<Term> terms,
            List<String> missing) {
        static Scored of(Verdict verdict) {
            return new Scored(
                    verdict.row().name(),
                    verdict.isEligible(),
                    verdict.isEligible() ? verdict.score() : null,
                    rounded(verdict.rate(), 6),
                    Hashes.hex(verdict.row().key()),
                    verdict.terms().stream()
                            .map(term -> new Term(term.name(), rounded(term.value(), 6)))
                            .toList(),
                    verdict.missing().stream().map(Facet::toString).toList());
        }

        String why() {
            return eligible
                    ? terms.stream()
                            .filter(term -> term.value() != 0)
                            .map(term -> term.name() + (term.value() > 0 ? " +" : " ") + figure(term.value()))
                            .collect(Collectors.joining(", "))
                    : "not eligible: lacks " + String.join(" and ", missing);
        }
    }

    @Mixin
    Invocation invocation = new Invocation();

    @Parameters(paramLabel = "FILE", description = "A .vxmoveset file.")
    String file = "";

    @Option(names = "--require", paramLabel = "K=V", description = "Rules out rows without a facet. May be repeated.")
    List<String> required = new ArrayList<>();

    @Option(
            names = "--prefer",
            paramLabel = "K=V:WEIGHT",
            description = "Adds to the score of rows with a facet, by default 1. May be repeated.")
    List<String> preferred = new ArrayList<>();

    @Option(names = "--speed", paramLabel = "N", description = "Metres a second. Without it, speed is not scored.")
    @Nullable
    Double speed;

    @Option(names = "--turn-rate", paramLabel = "N", description = "Radians a second to the left, by default 0.")
    double turnRate;

    @Option(names = "--previous", paramLabel = "ROW", description = "The row that has just played to its end.")
    @Nullable
    String previous;

    @Option(names = "--repeat-penalty", paramLabel = "N", description = "What that row loses, by default 0.")
    double repeatPenalty;

    @Option(names = "--json", description = "Prints the rows as JSON, the best first.")
    boolean json;

    private final List<Facet> asked = new ArrayList<>();

    @Override
    public Integer call() {
        Query query = query();
        MovesetFile moveset = MovesetFile.read(file);
        MoveSet set = moveset.set();
        String previousName = previous;
        if (previousName != null) {
            query.previous(Arguments.parse(invocation, "--previous", () -> set.row(previousName)));
        }
        List<Scored> rows = Explanation.of(set, query, Scorer.STANDARD).verdicts().stream()
                .map(Scored::of)
                .toList();
        if (json) {
            invocation.printJson(new Result(rows, moveset.replaced(), moveset.unloadable()));
        } else {
            print(rows);
            moveset.printReplaced(invocation.out());
        }
        List<String> known = set.vocabulary().stream().map(Facet::toString).toList();
        asked.stream()
                .filter(facet -> !set.vocabulary().contains(facet))
                .forEach(facet ->
                        invocation.err().println("Note: " + Wording.unknown("facet", facet.toString(), known)));
        moveset.warn(invocation.err());
        return Kumite.OK;
    }

    private Query query() {
        var query = new Query().turnRate(TURN_RATE.check(invocation, turnRate));
        if (speed != null) {
            query.speed(SPEED.check(invocation, speed));
        }
        if (previous == null) {
            invocation.refuseAny(List.of("--repeat-penalty"), "needs --previous");
        }
        Arguments.parse(invocation, "--repeat-penalty", () -> query.repeatPenalty(repeatPenalty));
        required.forEach(text -> Arguments.parse(invocation, "--require", () -> query.require(facet(text))));
        preferred.forEach(text -> Arguments.parse(invocation, "--prefer", () -> prefer(query, text)));
        return query;
    }

    private Query prefer(Query query, String text) {
        int colon = text.lastIndexOf(':');
        if (colon < 0) {
            return query.prefer(facet(text), 1);
        }
        try {
            double weight = new BigDecimal(text.substring(colon + 1).strip()).doubleValue();
            return query.prefer(facet(text.substring(0, colon)), weight);
        } catch (NumberFormatException e) {
            throw new ProblemException("the weight in " + Wording.quote(text) + " must be a number such as 1.5");
        }
    }

    private Facet facet(String text) {
        Facet facet = Facet.parse(text);
        asked.add(facet);
        return facet;
    }

    private void print(List<Scored> rows) {
        var table = new TextTable("Row", "Score", "Rate", "Key", "Why");
        for (Scored row : rows) {
            Double score = row.score();
            table.add(
                    row.name(),
                    score == null ? "" : figure(score),
                    row.eligible() ? figure(row.rate()) : "",
                    row.key(),
                    row.why());
        }
        table.print(invocation.out());
        invocation.out().println();
        invocation.out().println(outcome(rows));
    }

    private static String outcome(List<Scored> rows) {
        Double best = rows.isEmpty() ? null : rows.get(0).score();
        if (best == null) {
            return "No row is eligible, so a game goes on with the one that is playing.";
        }
        boolean tied = rows.size() > 1 && best.equals(rows.get(1).score());
        return "Plays " + Wording.plain(rows.get(0).name()) + " at rate "
                + figure(rows.get(0).rate()) + (tied ? ": the tie goes to the smaller key." : ".");
    }

    private static String figure(double value) {
        return Range.plain(rounded(value, 3));
    }

    private static double rounded(double value, int places) {
        return BigDecimal.valueOf(value).setScale(places, RoundingMode.HALF_UP).doubleValue();
    }
}
