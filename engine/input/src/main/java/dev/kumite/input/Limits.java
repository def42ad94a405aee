package dev.kumite.input;

import dev.kumite.core.Hashes;
import dev.kumite.core.problem.ProblemException;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A value for every {@link Limit}. Immutable. */
public final class Limits {
    /** Every limit at its default. */
    public static final Limits DEFAULT = new Limits(
            Arrays.stream(Limit.values()).mapToInt(Limit::defaultTicks).toArray());

    private final int[] ticks;

    private Limits(int[] ticks) {
        this.ticks = ticks;
    }

    /**
     * Returns these limits with one changed.
     *
     * @throws ProblemException if the value is outside that limit's range
     */
    public Limits with(Limit limit, int ticks) {
        int[] changed = this.ticks.clone();
        changed[limit.index()] = requireTicks(limit.key(), ticks, limit.min(), limit.max());
        return new Limits(changed);
    }

    /** Returns one limit, in ticks. */
    public int get(Limit limit) {
        return ticks[limit.index()];
    }

    static int requireTicks(String what, int ticks, int min, int max) {
        if (ticks < min || ticks > max) {
            throw new ProblemException(what + " must be from " + min + " to " + max + " ticks, not " + ticks);
        }
        return ticks;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Limits limits && Arrays.equals(ticks, limits.ticks);
    }

    @Override
    public int hashCode() {
        return (int) Hashes.add(Hashes.START, toString());
    }

    @Override
    public String toString() {
        return Arrays.stream(Limit.values())
                .map(limit -> limit.key() + " " + get(limit))
                .collect(Collectors.joining(", "));
    }
}
