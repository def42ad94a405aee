package dev.kumite.game.internal;

import dev.kumite.anim.moveset.Explanation;
import dev.kumite.anim.moveset.Explanation.Verdict;
import dev.kumite.anim.moveset.Facet;
import dev.kumite.anim.moveset.MoveSet;
import dev.kumite.anim.moveset.Query;
import dev.kumite.anim.moveset.Row;
import dev.kumite.anim.moveset.Scorer;
import dev.kumite.assets.internal.moveset.MoveSetText;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * How a move set answers a typed query, in the words of {@code kumite moveset explain}.
 *
 * @param rows are the best first, and then those that an overlay replaced
 * @param notes are about facets that no row has
 */
record MoveSetAnswer(String outcome, List<Line> rows, List<Facet> required, OptionalDouble speed, List<String> notes) {
    /** What became of a row. */
    enum Fate {
        PICKED,
        ELIGIBLE,
        INELIGIBLE,
        REPLACED
    }

    /** One row of the table. */
    record Line(Fate fate, String name, String score, String rate, String why) {}

    /**
     * Asks a set. Facets are parted by spaces or commas, and a blank speed is not scored.
     *
     * @throws ProblemException if the query cannot be read
     */
    static MoveSetAnswer of(MoveSet set, String require, String prefer, String speed) {
        var query = new Query();
        List<Facet> required = words(require).map(Facet::parse).distinct().toList();
        required.forEach(query::require);
        var asked = new ArrayList<>(required);
        words(prefer).forEach(text -> asked.add(MoveSetText.prefer(query, text)));
        if (!speed.isBlank()) {
            query.speed(metresASecond(speed));
        }
        Explanation explanation = Explanation.of(set, query, Scorer.STANDARD);
        var rows = new ArrayList<Line>();
        explanation.verdicts().forEach(verdict -> rows.add(line(verdict, rows.isEmpty())));
        for (Row row : set.replaced()) {
            String why = ReloadNotice.place(row.where()) + " is replaced by "
                    + ReloadNotice.place(set.row(row.name()).where());
            rows.add(new Line(Fate.REPLACED, row.name(), "", "", why));
        }
        return new MoveSetAnswer(
                MoveSetText.outcome(explanation),
                List.copyOf(rows),
                required,
                query.hasSpeed() ? OptionalDouble.of(query.speed()) : OptionalDouble.empty(),
                MoveSetText.unknown(set, asked));
    }

    private static Stream<String> words(String text) {
        return Stream.of(text.replaceAll("\\s*([=:])\\s*", "$1").split("[,\\s]+", -1))
                .filter(word -> !word.isEmpty());
    }

    private static double metresASecond(String text) {
        try {
            double speed = new BigDecimal(text.strip().replace(',', '.')).doubleValue();
            if (Math.abs(speed) <= Row.MAX_SPEED) {
                return speed;
            }
        } catch (NumberFormatException refusedBelow) {
            // The message is the same.
        }
        throw new ProblemException("the speed must be a number from -" + Row.MAX_SPEED + " to " + Row.MAX_SPEED
                + ", not " + Wording.quote(text.strip()));
    }

    private static Line line(Verdict verdict, boolean first) {
        String name = verdict.row().name();
        return verdict.isEligible()
                ? new Line(
                        first ? Fate.PICKED : Fate.ELIGIBLE,
                        name,
                        MoveSetText.figure(verdict.score()),
                        MoveSetText.figure(verdict.rate()),
                        MoveSetText.why(verdict))
                : new Line(Fate.INELIGIBLE, name, "", "", MoveSetText.why(verdict));
    }
}
