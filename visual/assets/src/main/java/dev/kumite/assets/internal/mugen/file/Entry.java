package dev.kumite.assets.internal.mugen.file;

import dev.kumite.core.problem.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;

/**
 * A {@code key = value} line. Immutable.
 *
 * @param key in lower case and without spaces, such as {@code ground.velocity} or {@code var(3)}
 * @param value as written, without its comment and outer spaces
 */
public record Entry(String key, String value, Location place) {
    /** Returns the value without the quotes around it. */
    public String text() {
        if (!value.startsWith("\"")) {
            return value;
        }
        int end = value.lastIndexOf('"');
        return value.substring(1, end > 0 ? end : value.length());
    }

    /** Returns the whole number that the value starts with. */
    public OptionalInt integer() {
        return Numbers.integer(value);
    }

    /** Returns the number that a part of the value starts with. Parts count from 0. */
    public OptionalDouble decimal(int part) {
        List<String> parts = parts();
        return part < parts.size() ? Numbers.decimal(parts.get(part)) : OptionalDouble.empty();
    }

    /** Returns the value split at each comma that is outside brackets and quotes. A part may be empty. */
    public List<String> parts() {
        var parts = new ArrayList<String>();
        int start = 0;
        for (int comma = find(',', value, 0); comma >= 0; comma = find(',', value, start)) {
            parts.add(value.substring(start, comma).strip());
            start = comma + 1;
        }
        parts.add(value.substring(start).strip());
        return List.copyOf(parts);
    }

    /** Returns where a character next stands outside brackets and quotes, or -1. */
    static int find(char wanted, String text, int from) {
        int depth = 0;
        boolean quoted = false;
        for (int at = from; at < text.length(); at++) {
            char c = text.charAt(at);
            quoted ^= c == '"';
            if (quoted) {
                continue;
            }
            if (c == wanted && depth == 0) {
                return at;
            }
            depth = Math.max(0, depth + (c == '(' || c == '[' ? 1 : c == ')' || c == ']' ? -1 : 0));
        }
        return -1;
    }
}
