package dev.kumite.anim.moveset;

import dev.kumite.core.problem.ProblemException;
import java.math.BigDecimal;

/** Checks and writes the numbers that authors give. */
final class Figures {
    private Figures() {}

    static double within(String what, double value, double least, double most) {
        if (!(value >= least && value <= most)) {
            throw new ProblemException(
                    what + " must be from " + plain(least) + " to " + plain(most) + ", not " + plain(value));
        }
        return value + 0.0; // No negative zero.
    }

    static double positive(String what, double value) {
        if (!(value > 0 && Double.isFinite(value))) {
            throw new ProblemException(what + " must be above 0, not " + plain(value));
        }
        return value;
    }

    /** Multiplies as decimals, so that 1.4 x 1.15 and 2.3 x 0.7 are the same number, with no gap between them. */
    static double product(double a, double b) {
        return BigDecimal.valueOf(a).multiply(BigDecimal.valueOf(b)).doubleValue();
    }

    static String plain(double value) {
        return Math.abs(value) < Long.MAX_VALUE
                ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
                : Double.toString(value);
    }
}
