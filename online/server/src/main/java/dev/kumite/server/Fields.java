package dev.kumite.server;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** A JSON value of a script's, and its place in the line. Each reader throws a problem that names the place. */
record Fields(JsonNode value, String place) {
    Fields get(String key) {
        expect(value.isObject(), "an object");
        return new Fields(value.path(key), place.isEmpty() ? key : place + "." + key);
    }

    /** Returns whether it is there. A null counts as left out. */
    boolean isGiven() {
        return !value.isMissingNode() && !value.isNull();
    }

    List<Fields> items(int most) {
        expect(!isGiven() || value.isArray(), "a list");
        if (value.size() > most) {
            throw new ProblemException(place + " has at most " + most + " items, not " + value.size());
        }
        var items = new ArrayList<Fields>();
        value.forEach(item -> items.add(new Fields(item, place + "[" + items.size() + "]")));
        return items;
    }

    double numberWithin(int most) {
        expect(Math.abs(number()) <= most, "from -" + most + " to " + most);
        return value.doubleValue();
    }

    float number() {
        expect(value.isNumber() && Float.isFinite(value.floatValue()), "a finite number");
        return value.floatValue();
    }

    long whole(long least, long most) {
        expect(
                value.canConvertToExactIntegral() && value.doubleValue() >= least && value.doubleValue() <= most,
                "a whole number from " + least + " to " + most);
        return value.longValue();
    }

    /** Returns 32 bits, whether the script's language writes them with a sign or without. */
    int bits() {
        return isGiven() ? (int) whole(Integer.MIN_VALUE, 0xFFFF_FFFFL) : 0;
    }

    boolean flag() {
        expect(value.isBoolean(), "true or false");
        return value.booleanValue();
    }

    String text() {
        expect(value.isTextual(), "text in quotes");
        return value.textValue();
    }

    String text(int mostBytes) {
        expect(
                text().getBytes(StandardCharsets.UTF_8).length <= mostBytes
                        && text().chars().noneMatch(Character::isISOControl),
                "up to " + mostBytes + " bytes with no control characters");
        return text();
    }

    String textOr(String usual) {
        return isGiven() ? text() : usual;
    }

    void expect(boolean holds, String wanted) {
        if (!holds) {
            String what = place.isEmpty() ? "a line" : place;
            throw new ProblemException(
                    value.isMissingNode()
                            ? what + " is missing; it must be " + wanted
                            : what + " must be " + wanted + ", not " + shown());
        }
    }

    private String shown() {
        if (value.isContainerNode()) {
            return value.isArray() ? "a list" : "an object";
        }
        return value.isTextual() ? Wording.quote(value.textValue()) : value.asText();
    }
}
