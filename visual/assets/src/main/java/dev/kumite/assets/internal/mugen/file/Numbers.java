package dev.kumite.assets.internal.mugen.file;

import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads numbers as MUGEN does: up to the first character that cannot belong to one. */
public final class Numbers {
    private static final Pattern INTEGER = Pattern.compile(" *+([-+]?+) *+(\\d++)");
    private static final Pattern DECIMAL = Pattern.compile(" *+([-+]?+) *+(\\d++\\.?+\\d*+|\\.\\d++)");

    private Numbers() {}

    /** Returns the whole number that a text starts with, kept within the range of an int: 12 for {@code 12.5f}. */
    public static OptionalInt integer(String text) {
        Matcher number = INTEGER.matcher(text);
        return number.lookingAt() ? OptionalInt.of((int) value(number)) : OptionalInt.empty();
    }

    /** Returns the number that a text starts with, kept within the range of an int: -0.5 for {@code -.5, 3}. */
    public static OptionalDouble decimal(String text) {
        Matcher number = DECIMAL.matcher(text);
        return number.lookingAt() ? OptionalDouble.of(value(number)) : OptionalDouble.empty();
    }

    private static double value(Matcher number) {
        double size = Math.min(Double.parseDouble(number.group(2)), Integer.MAX_VALUE);
        return number.group(1).equals("-") ? 0 - size : size;
    }
}
