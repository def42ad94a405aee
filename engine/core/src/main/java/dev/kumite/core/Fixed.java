package dev.kumite.core;

import dev.kumite.core.problem.Wording;
import java.math.BigDecimal;
import java.util.regex.Pattern;

/**
 * Decimals as whole thousandths: 1.5 cm is 1500, and a ratio of 0.75 is 750. Every result rounds toward zero, so left
 * and right stay mirror images. Thread-safe.
 */
public final class Fixed {
    /** The value 1. */
    public static final int ONE = 1000;

    private static final int PLACES = 3;
    private static final Pattern DECIMAL = Pattern.compile("[+-]?(\\d{1,20}(\\.\\d{0,20})?|\\.\\d{1,20})");

    private Fixed() {}

    /** Returns a whole number in thousandths. */
    public static int of(int whole) {
        return Math.multiplyExact(whole, ONE);
    }

    /** Returns a value times a ratio given in thousandths. Allocates nothing. */
    public static int times(int value, int ratio) {
        return (int) ((long) value * ratio / ONE);
    }

    /** Returns the length of a vector, in its own units. Allocates nothing. */
    public static int length(int x, int z) {
        if (z == 0) {
            return Math.abs(x);
        }
        return (int) root((long) x * x + (long) z * z);
    }

    /** Returns the whole part of the square root of a number that is not negative. Allocates nothing. */
    public static long root(long square) {
        if (square <= 0) {
            return 0;
        }
        // Newton's method falls to the root from any guess above it.
        long root = 1L << ((Long.SIZE - Long.numberOfLeadingZeros(square) + 1) / 2);
        for (long next = (root + square / root) / 2; next < root; next = (root + square / root) / 2) {
            root = next;
        }
        return root;
    }

    /** Returns one value over another, as a ratio in thousandths. Allocates nothing. */
    public static int over(int value, int divisor) {
        return (int) ((long) value * ONE / divisor);
    }

    /**
     * Parses a decimal exactly.
     *
     * @throws NumberFormatException with a message for users, if it is no decimal, has over three places or is too large
     */
    public static int parse(String text) {
        if (!DECIMAL.matcher(text).matches()) {
            throw new NumberFormatException(Wording.quote(text) + " is not a number");
        }
        BigDecimal scaled = new BigDecimal(text).movePointRight(PLACES);
        if (scaled.stripTrailingZeros().scale() > 0) {
            throw new NumberFormatException(Wording.quote(text) + " has more than three decimal places");
        }
        if (scaled.toBigInteger().bitLength() >= Integer.SIZE) {
            throw new NumberFormatException(Wording.quote(text) + " is too large");
        }
        return scaled.intValueExact();
    }

    /** Returns the shortest text that parses to this value. */
    public static String format(int thousandths) {
        return BigDecimal.valueOf(thousandths, PLACES).stripTrailingZeros().toPlainString();
    }
}
