package dev.kumite.cli;

import java.math.BigDecimal;

/** The values that an option may have, in the option's own unit. */
record Range(String option, double least, double most) {
    /** Returns the value, or ends the command as a wrong call. */
    double check(Invocation invocation, double value) {
        if (!(value >= least && value <= most)) {
            throw invocation.wrongCall(
                    option + " is from " + plain(least) + " to " + plain(most) + ", not " + plain(value));
        }
        return value;
    }

    /** Returns the value, or ends the command as a wrong call. */
    int checkWhole(Invocation invocation, int value) {
        return (int) check(invocation, value);
    }

    /** Returns the value of an option that has no upper limit, or ends the command as a wrong call. */
    static int atLeast(Invocation invocation, int least, String option, int value) {
        if (value < least) {
            throw invocation.wrongCall(option + " is at least " + least + ", not " + value);
        }
        return value;
    }

    /** Writes a number with no exponent and no needless zeros. */
    static String plain(double value) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value).stripTrailingZeros().toPlainString()
                : Double.toString(value);
    }
}
