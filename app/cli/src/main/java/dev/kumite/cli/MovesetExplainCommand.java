package dev.kumite.cli;

import dev.kumite.anim.moveset.Explanation;
import dev.kumite.anim.moveset.Explanation.Verdict;
import dev.kumite.anim.moveset.Facet;
import dev.kumite.anim.moveset.MoveSet;
import dev.kumite.anim.moveset.Query;
import dev.kumite.anim.moveset.Row;
import dev.kumite.anim.moveset.Scorer;
import dev.kumite.assets.internal.moveset.MoveSetText;
import dev.kumite.core.Hashes;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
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

    record Term(String name, double value) {}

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
        Explanation explanation = Explanation.of(set, query, Scorer.STANDARD);
        if (json) {
            List<Scored> rows = explanation.verdicts().stream().map(Scored::of).toList();
            invocation.printJson(new Result(rows, moveset.replaced(), moveset.unloadable()));
        } else {
            print(explanation);
            moveset.printReplaced(invocation.out());
        }
        MoveSetText.unknown(set, asked).forEach(note -> invocation.err().println("Note: " + note));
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
        preferred.forEach(
                text -> asked.add(Arguments.parse(invocation, "--prefer", () -> MoveSetText.prefer(query, text))));
        return query;
    }

    private Facet facet(String text) {
        Facet facet = Facet.parse(text);
        asked.add(facet);
        return facet;
    }

    private void print(Explanation explanation) {
        var table = new TextTable("Row", "Score", "Rate", "Key", "Why");
        for (Verdict verdict : explanation.verdicts()) {
            table.add(
                    verdict.row().name(),
                    verdict.isEligible() ? MoveSetText.figure(verdict.score()) : "",
                    verdict.isEligible() ? MoveSetText.figure(verdict.rate()) : "",
                    Hashes.hex(verdict.row().key()),
                    MoveSetText.why(verdict));
        }
        table.print(invocation.out());
        invocation.out().println();
        invocation.out().println(MoveSetText.outcome(explanation));
    }

    private static double rounded(double value, int places) {
        return BigDecimal.valueOf(value).setScale(places, RoundingMode.HALF_UP).doubleValue();
    }
}
