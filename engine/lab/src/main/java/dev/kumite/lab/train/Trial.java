package dev.kumite.lab.train;

import dev.kumite.core.problem.ProblemException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A combo to learn, and the situation that it starts from. Its moves are found by playing the trace. Immutable: each {@code with}
 * allocates a changed copy.
 */
public final class Trial {
    private final String trace;
    private final int distanceCm;
    private final boolean corner;
    private final int meter;

    private Trial(String trace, int distanceCm, boolean corner, int meter) {
        if (distanceCm < 0 || meter < 0) {
            throw new ProblemException("the " + (meter < 0 ? "meter" : "distance") + " cannot be negative");
        }
        this.trace = trace;
        this.distanceCm = distanceCm;
        this.corner = corner;
        this.meter = meter;
    }

    /** Returns a trial that starts touching, in the centre, with no meter. The trace is the input from tick 0, facing right. */
    public static Trial of(String trace) {
        return new Trial(trace, 0, false, 0);
    }

    /**
     * Sets the gap between the push boxes.
     *
     * @throws ProblemException if it is negative
     */
    public Trial withDistanceCm(int gap) {
        return new Trial(trace, gap, corner, meter);
    }

    /** Sets whether the dummy has its back to the right-hand wall. */
    public Trial withCorner(boolean cornered) {
        return new Trial(trace, distanceCm, cornered, meter);
    }

    /**
     * Sets the super meter that both start with.
     *
     * @throws ProblemException if it is negative
     */
    public Trial withMeter(int amount) {
        return new Trial(trace, distanceCm, corner, amount);
    }

    /** Returns the player's input from tick 0, facing right. */
    public String trace() {
        return trace;
    }

    /** See {@link #withDistanceCm}. */
    public int distanceCm() {
        return distanceCm;
    }

    /** See {@link #withCorner}. */
    public boolean corner() {
        return corner;
    }

    /** See {@link #withMeter}. */
    public int meter() {
        return meter;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Trial trial
                && trace.equals(trial.trace)
                && distanceCm == trial.distanceCm
                && corner == trial.corner
                && meter == trial.meter;
    }

    @Override
    public int hashCode() {
        return Objects.hash(trace, distanceCm, corner, meter);
    }

    @Override
    public String toString() {
        return trace + " from " + distanceCm + " cm" + (corner ? " in the corner" : "") + " with " + meter + " meter";
    }
}
