package dev.kumite.anim.matching;

import dev.kumite.core.problem.ProblemException;
import java.math.BigDecimal;

/** Checks the numbers that authors give. */
final class Limits {
    private Limits() {}

    static float within(String what, float value, float least, float most) {
        if (!(value >= least && value <= most)) {
            throw new ProblemException(
                    what + " must be from " + plain(least) + " to " + plain(most) + ", not " + plain(value));
        }
        return value;
    }

    static String plain(float value) {
        String text = Float.toString(value);
        return Math.abs(value) < Integer.MAX_VALUE
                ? new BigDecimal(text).stripTrailingZeros().toPlainString()
                : text;
    }
}
