package dev.kumite.anim.graph;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A table that picks something, such as a clip, by reaction, stance and tier. Of the rows that match, the one with the fewest
 * wildcards wins, and of those the first. Immutable; choosing allocates nothing.
 */
public final class Chooser<T> {
    /** As a row's reaction or stance, it matches all. For any tier, give null. */
    public static final String ANY = "*";

    private static final int MAX_ROWS = 1024;

    /** The tables that a fighter needs. More may be added. */
    public enum Table {
        HIT_REACTION,
        BLOCK,
        PARRY,
        WAKE_UP
    }

    record Row<T>(String reaction, String stance, @Nullable Tier tier, T answer, Location where) {
        boolean matches(String wantedReaction, String wantedStance, Tier wantedTier) {
            return (reaction.equals(ANY) || reaction.equals(wantedReaction))
                    && (stance.equals(ANY) || stance.equals(wantedStance))
                    && (tier == null || tier == wantedTier);
        }

        int wildcards() {
            return (reaction.equals(ANY) ? 1 : 0) + (stance.equals(ANY) ? 1 : 0) + (tier == null ? 1 : 0);
        }
    }

    final List<Row<T>> rows;

    private Chooser(List<Row<T>> rows) {
        this.rows = rows;
    }

    /** Returns a table with no rows. */
    public static <T> Chooser<T> empty() {
        return new Chooser<>(List.of());
    }

    /** Returns this table with one more row. */
    public Chooser<T> with(String reaction, String stance, @Nullable Tier tier, T answer) {
        return with(reaction, stance, tier, answer, Location.NOWHERE);
    }

    /**
     * Returns this table with one more row, whose problems will name the place where it is written.
     *
     * @throws ProblemException past 1,024 rows
     */
    public Chooser<T> with(String reaction, String stance, @Nullable Tier tier, T answer, Location where) {
        if (rows.size() >= MAX_ROWS) {
            throw new ProblemException(where, "a table has at most " + MAX_ROWS + " rows");
        }
        return over(new Chooser<>(List.of(new Row<>(reaction, stance, tier, answer, where))));
    }

    /** Returns this table's rows followed by another's, so that these win where they are as specific. */
    public Chooser<T> over(Chooser<T> fallback) {
        return new Chooser<>(Stream.concat(rows.stream(), fallback.rows.stream())
                .sorted(Comparator.comparingInt(Row::wildcards))
                .toList());
    }

    /** Returns the answer, or null if no row matches, which a {@link Validator} rules out. */
    public @Nullable T choose(String reaction, String stance, Tier tier) {
        for (int i = 0; i < rows.size(); i++) {
            if (rows.get(i).matches(reaction, stance, tier)) {
                return rows.get(i).answer();
            }
        }
        return null;
    }
}
