package dev.kumite.anim.internal;

import dev.kumite.core.problem.ProblemException;
import java.math.BigDecimal;

/** Checks and writes the numbers that authors give. Thread-safe; only a refusal and {@link #plain} allocate. */
public final class Limits {
    private Limits() {}

    /** Returns a value, or refuses one that is out of range or no number. */
    public static float within(String what, float value, float least, float most) {
        if (!(value >= least && value <= most)) {
            throw outside(what, value, least, most);
        }
        return value;
    }

    /** Does the same for a double. */
    public static double within(String what, double value, double least, double most) {
        if (!(value >= least && value <= most)) {
            throw outside(what, value, least, most);
        }
        return value + 0.0; // No negative zero.
    }

    /** Returns a value, or refuses one that is not finite and above 0. */
    public static double positive(String what, double value) {
        if (!(value > 0 && Double.isFinite(value))) {
            throw new ProblemException(what + " must be above 0, not " + plain(value));
        }
        return value;
    }

    /** Refuses more than a number of things, as in "a row has at most 64 events". */
    public static void atMost(String holder, int count, int most, String things) {
        if (count > most) {
            throw new ProblemException(holder + " has at most " + most + " " + things);
        }
    }

    /** Refuses a time that no motion can advance by. */
    public static void requireStep(float seconds) {
        if (!(seconds >= 0 && Float.isFinite(seconds))) {
            throw new IllegalArgumentException("a motion cannot advance by " + seconds + " s");
        }
    }

    /** Returns a public constant that a later version may change, which the compiler then does not copy into its users. */
    public static int mayChange(int value) {
        return value;
    }

    /** Writes a float or a double in its shortest digits, with no exponent unless it is vast. */
    public static String plain(Number value) {
        return Math.abs(value.doubleValue()) < Long.MAX_VALUE
                ? new BigDecimal(value.toString()).stripTrailingZeros().toPlainString()
                : value.toString();
    }

    private static ProblemException outside(String what, Number value, Number least, Number most) {
        return new ProblemException(
                what + " must be from " + plain(least) + " to " + plain(most) + ", not " + plain(value));
    }
}
