package dev.kumite.assets.internal;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.LinkedHashMap;
import java.util.Map;

/** Makes the plain values from which YAML is written. */
public final class Plain {
    private Plain() {}

    /** Returns keys and values, given in turn, as a map that keeps their order. */
    public static Map<String, Object> map(Object... keysAndValues) {
        var map = new LinkedHashMap<String, Object>();
        for (int at = 0; at < keysAndValues.length; at += 2) {
            map.put((String) keysAndValues[at], keysAndValues[at + 1]);
        }
        return map;
    }

    /** Rounds to a number of decimal places. */
    public static double round(double value, int places) {
        return BigDecimal.valueOf(value).setScale(places, RoundingMode.HALF_UP).doubleValue();
    }

    /** Returns a number as prose has it. */
    public static String number(double value) {
        return BigDecimal.valueOf(round(value, 3)).stripTrailingZeros().toPlainString();
    }
}
