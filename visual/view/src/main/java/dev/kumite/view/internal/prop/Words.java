package dev.kumite.view.internal.prop;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.view.internal.colour.Colours;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads the values in a stage's look. Each reader throws a {@link ProblemException} that says what it wanted. */
public final class Words {
    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d{1,9}|\\d{0,9}\\.\\d{1,9})");

    private Words() {}

    /** Reads a colour such as {@code #c83} or {@code cc8833}. */
    public static int colour(String text) {
        return Colours.parse(text)
                .orElseThrow(() -> new ProblemException(Wording.quote(text) + " is not a colour such as cc8833"));
    }

    /** Reads numbers with commas between them. Those left out are taken from the defaults. */
    public static float[] numbers(String text, int low, int high, float... defaults) {
        String[] words = text.split(",", -1);
        float[] numbers = defaults.clone();
        if (words.length > numbers.length) {
            throw new ProblemException(Wording.quote(text) + " has too many numbers; it takes up to " + numbers.length);
        }
        for (int i = 0; i < words.length; i++) {
            String word = words[i].strip();
            numbers[i] = NUMBER.matcher(word).matches() ? Float.parseFloat(word) : Float.NaN;
            if (!(numbers[i] >= low && numbers[i] <= high)) {
                throw new ProblemException(Wording.quote(word) + " is not a number from " + low + " to " + high);
            }
        }
        return numbers;
    }

    /** Reads the name of a constant, in any letter case. */
    public static <E extends Enum<E>> E choice(String what, String text, E[] values) {
        List<String> names = Arrays.stream(values)
                .map(value -> value.name().toLowerCase(Locale.ROOT))
                .toList();
        int index = names.indexOf(text.strip().toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new ProblemException(Wording.unknown(what, text, names));
        }
        return values[index];
    }
}
