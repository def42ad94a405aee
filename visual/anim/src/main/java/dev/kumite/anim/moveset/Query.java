package dev.kumite.anim.moveset;

import dev.kumite.anim.internal.Limits;
import dev.kumite.core.problem.ProblemException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What is wanted of a move set now, and what it has been playing. Reuse one: filling and scoring allocate nothing. Not
 * thread-safe.
 */
public final class Query {
    /** The most required facets, and the most preferred ones. */
    static final int MAX_FACETS = 32;

    private static final int MAX_WEIGHT = 1_000_000;

    /** Scores are rounded to this many parts of 1, so that sums which are equal on paper do tie. */
    private static final double SCORE_PARTS = 1e6;

    private final Facet[] required = new Facet[MAX_FACETS];
    private final Facet[] preferred = new Facet[MAX_FACETS];
    private final double[] weights = new double[MAX_FACETS];
    private int requiredCount;
    private int preferredCount;
    private double speed = Double.NaN;
    private double turnRate;
    private double repeatPenalty;
    private @Nullable Row playing;
    private @Nullable Row previous;
    private double phase;
    private double seconds;
    private double sum;
    private final Scorer.Terms adder = (name, value) -> sum += value;

    /** Starts with nothing wanted and nothing played. */
    public Query() {}

    /** Forgets what is wanted, but not what was played. */
    public Query clear() {
        requiredCount = 0;
        preferredCount = 0;
        speed = Double.NaN;
        turnRate = 0;
        repeatPenalty = 0;
        return this;
    }

    /**
     * Rules out the rows that lack a facet.
     *
     * @throws ProblemException past 32 facets
     */
    public Query require(Facet facet) {
        required[withRoom(requiredCount)] = facet;
        requiredCount++;
        return this;
    }

    /**
     * Adds a weight, which may be negative, to the score of rows that have a facet. 1 is worth a miss of 1 m/s.
     *
     * @throws ProblemException past 32 facets, or for a weight over a million
     */
    public Query prefer(Facet facet, double weight) {
        weights[withRoom(preferredCount)] = Limits.within("a weight", weight, -MAX_WEIGHT, MAX_WEIGHT);
        preferred[preferredCount++] = facet;
        return this;
    }

    private static int withRoom(int count) {
        if (count == MAX_FACETS) {
            throw new ProblemException("a query requires, and prefers, at most " + MAX_FACETS + " facets");
        }
        return count;
    }

    /** Asks for a speed, which is negative in reverse. Without one, or with one that is not finite, speed is not scored. */
    public Query speed(double metresASecond) {
        speed = metresASecond;
        return this;
    }

    /** Returns the speed that is wanted, in metres a second, if {@link #hasSpeed}. */
    public double speed() {
        return speed;
    }

    /** Returns whether a speed is wanted. */
    public boolean hasSpeed() {
        return Double.isFinite(speed);
    }

    /** Asks for a turn to the left. The default is 0, straight on, which also stands for one that is not finite. */
    public Query turnRate(double radiansASecond) {
        turnRate = Double.isFinite(radiansASecond) ? radiansASecond : 0;
        return this;
    }

    /** Returns the turn rate that is wanted, in radians a second to the left. */
    public double turnRate() {
        return turnRate;
    }

    /** Sets what the {@linkplain #previous() previous} row loses. The default is 0. */
    public Query repeatPenalty(double penalty) {
        repeatPenalty = Limits.within("the repeat penalty", penalty, 0, MAX_WEIGHT);
        return this;
    }

    /** Returns what the previous row loses. */
    public double repeatPenalty() {
        return repeatPenalty;
    }

    /** Says which row last played to the end of its clip. A player does this itself. */
    public Query previous(@Nullable Row row) {
        previous = row;
        return this;
    }

    /** Returns the row that last played to the end of its clip, if any has. */
    public @Nullable Row previous() {
        return previous;
    }

    /** Says what is playing, how far through its clip, and the time on the player's clock. A player does this itself. */
    public Query playing(@Nullable Row row, double atPhase, double atSeconds) {
        playing = row;
        phase = atPhase;
        seconds = atSeconds;
        return this;
    }

    /** Returns the row that is playing, if any is. */
    public @Nullable Row playing() {
        return playing;
    }

    /** Returns how far through its clip that row is, from 0. It is 1 only when a row that plays once has ended. */
    public double phase() {
        return phase;
    }

    /** Returns how long the player has played, in seconds. */
    public double seconds() {
        return seconds;
    }

    /** Returns whether a facet is required, or preferred with a positive weight. */
    public boolean wants(Facet facet) {
        for (int i = 0; i < Math.max(requiredCount, preferredCount); i++) {
            if ((i < requiredCount && required[i].equals(facet))
                    || (i < preferredCount && weights[i] > 0 && preferred[i].equals(facet))) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether a row has every required facet. */
    public boolean admits(Row row) {
        for (int i = 0; i < requiredCount; i++) {
            if (!row.has(required[i])) {
                return false;
            }
        }
        return true;
    }

    /** Returns the sum of a scorer's terms for a row, to six places. */
    public double score(Row row, Scorer scorer) {
        sum = 0;
        scorer.score(row, this, adder);
        return Math.rint(sum * SCORE_PARTS) / SCORE_PARTS + 0.0; // No negative zero.
    }

    /** Gives a term for each preferred facet that a row has. */
    public void addPreferences(Row row, Scorer.Terms terms) {
        for (int i = 0; i < preferredCount; i++) {
            if (row.has(preferred[i])) {
                terms.add(preferred[i].toString(), weights[i]);
            }
        }
    }

    boolean isPrevious(Row row) {
        return Objects.equals(previous, row);
    }

    List<Facet> missingFrom(Row row) {
        return Arrays.stream(required, 0, requiredCount)
                .filter(facet -> !row.has(facet))
                .distinct()
                .toList();
    }
}
