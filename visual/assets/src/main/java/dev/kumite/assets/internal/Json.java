package dev.kumite.assets.internal;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A value that may be absent, and knows its path, such as {@code accessors[3].count}. A wrong type is refused by that path. */
public record Json(JsonNode node, String path) {
    public boolean exists() {
        return !node.isMissingNode() && !node.isNull();
    }

    public Json get(String key) {
        expect(!exists() || node.isObject(), "an object");
        return new Json(node.path(key), path.isEmpty() ? key : path + "." + key);
    }

    public Json or(Json other) {
        return exists() ? this : other;
    }

    /** An absent list is empty. */
    public int size() {
        expect(!exists() || node.isArray(), "a list");
        return node.size();
    }

    public Json item(int index) {
        return new Json(node.path(index), path + "[" + index + "]");
    }

    public List<Json> items() {
        return IntStream.range(0, size()).mapToObj(this::item).toList();
    }

    /** Reads this as an index into a list. */
    public int indexIn(Json list) {
        if (whole() >= list.size()) {
            throw refusal("is " + whole() + ", but there is no " + list.item(whole()).path);
        }
        return whole();
    }

    /** Returns the item of a list whose index this is. */
    public Json in(Json list) {
        return list.item(indexIn(list));
    }

    public int whole() {
        return between(0, Integer.MAX_VALUE);
    }

    public int between(int least, int most) {
        expect(
                node.canConvertToExactIntegral()
                        && node.canConvertToInt()
                        && node.intValue() >= least
                        && node.intValue() <= most,
                "a whole number from " + least + " to " + most);
        return node.intValue();
    }

    public int whole(int otherwise) {
        return exists() ? whole() : otherwise;
    }

    public float number() {
        expect(node.isNumber() && Float.isFinite(node.floatValue()), "a number");
        return node.floatValue();
    }

    public float number(float otherwise) {
        return exists() ? number() : otherwise;
    }

    /** Reads a list that is as long as its default. */
    public float[] numbers(float... otherwise) {
        expect(!exists() || size() == otherwise.length, "a list of " + otherwise.length + " numbers");
        float[] numbers = otherwise.clone();
        for (int i = 0; i < size(); i++) {
            numbers[i] = item(i).number();
        }
        return numbers;
    }

    public String text() {
        expect(node.isTextual(), "text");
        return node.textValue();
    }

    public String text(String otherwise) {
        return exists() ? text() : otherwise;
    }

    /** Reads text that is one of a few words, of which the first is the default. */
    public String choice(String... words) {
        String word = text(words[0]);
        expect(List.of(words).contains(word), "one of " + String.join(", ", words));
        return word;
    }

    public boolean isTrue() {
        expect(!exists() || node.isBoolean(), "true or false");
        return node.booleanValue();
    }

    /** Runs a step, and puts this path before its refusal. */
    public <T> T blame(Supplier<T> step) {
        try {
            return step.get();
        } catch (ProblemException refusal) {
            throw new ProblemException(path + ": " + refusal.getMessage());
        }
    }

    public void expect(boolean holds, String wanted) {
        if (!holds) {
            throw unlike(wanted);
        }
    }

    public ProblemException unlike(String wanted) {
        return refusal(exists() ? "must be " + wanted + ", not " + shown() : "is missing; it must be " + wanted);
    }

    /** The message follows the path, as the rest of a sentence. */
    public ProblemException refusal(String message) {
        return new ProblemException((path.isEmpty() ? "the file" : path) + " " + message);
    }

    private String shown() {
        if (node.isContainerNode()) {
            return node.isArray() ? "a list of " + node.size() : "an object";
        }
        return node.isTextual() ? Wording.quote(node.textValue()) : node.asText();
    }
}
