package dev.kumite.anim.moveset;

import dev.kumite.anim.internal.Limits;
import dev.kumite.core.problem.ProblemException;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Picks from a table that an author wrote, and scores nothing. The first line wins whose facets the query {@linkplain
 * Query#wants wants}, whose limit the speed is under, and whose row is eligible and was not dropped. Immutable. Selecting
 * allocates nothing.
 */
public final class TableSelector implements Selector {
    private static final int MAX_LINES = 1024;

    private record Line(List<Facet> wanted, double underSpeed, long key) {
        boolean fits(Query query) {
            for (int i = 0; i < wanted.size(); i++) {
                if (!query.wants(wanted.get(i))) {
                    return false;
                }
            }
            return !query.hasSpeed() || query.speed() < underSpeed;
        }
    }

    private final MoveSet whole;
    private final List<Line> lines;

    private TableSelector(MoveSet whole, List<Line> lines) {
        this.whole = whole;
        this.lines = lines;
    }

    /** Returns a table with no lines yet. */
    public static TableSelector of(MoveSet set) {
        return new TableSelector(set, List.of());
    }

    /**
     * Returns this table with one more line, at its end.
     *
     * @param underSpeed is in metres a second, and may be infinite
     * @throws ProblemException if the set has no such row, or past 1,024 lines
     */
    public TableSelector with(List<Facet> wanted, double underSpeed, String row) {
        Limits.atMost("a table", lines.size() + 1, MAX_LINES, "lines");
        var line = new Line(List.copyOf(wanted), underSpeed, whole.row(row).key());
        return new TableSelector(
                whole, Stream.concat(lines.stream(), Stream.of(line)).toList());
    }

    @Override
    public @Nullable Row select(MoveSet set, Query query, Scorer scorer) {
        for (int i = 0; i < lines.size(); i++) {
            int index = set.indexOf(lines.get(i).key());
            if (index != MoveSet.NONE
                    && lines.get(i).fits(query)
                    && query.admits(set.rows().get(index))) {
                return set.rows().get(index);
            }
        }
        return null;
    }
}
