package dev.kumite.assets.internal;

import dev.kumite.anim.face.Emotion;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a mix of emotions, such as {@code anger 0.6, joy 0.4}. */
public final class Feelings {
    /** Stands for no emotion at all. */
    public static final String CALM = "calm";

    private static final Pattern WEIGHT = Pattern.compile("0?\\.[0-9]+|0|1(\\.0+)?");
    private static final List<String> NAMES =
            Stream.of(Emotion.values()).map(Emotion::morph).toList();

    private Feelings() {}

    /**
     * Returns the weight of each emotion that is named. One with no number has 1.
     *
     * @throws ProblemException with no location, at the first fault
     */
    public static Map<Emotion, Float> parse(String written) {
        Map<Emotion, Float> feeling = new EnumMap<>(Emotion.class);
        if (written.strip().equalsIgnoreCase(CALM)) {
            return feeling;
        }
        for (String term : written.split(",", -1)) {
            String[] words = term.strip().split("\\s+", 2);
            String name = words[0].toUpperCase(Locale.ROOT);
            if (words[0].isEmpty()) {
                throw new ProblemException("an emotion is missing; write them as \"anger 0.6, joy 0.4\", or " + CALM);
            } else if (Stream.of(Emotion.values()).map(Emotion::name).noneMatch(name::equals)) {
                throw new ProblemException(Wording.unknown("emotion", words[0], NAMES));
            } else if (words.length > 1 && !WEIGHT.matcher(words[1]).matches()) {
                throw new ProblemException(words[0] + " takes a weight from 0 to 1, not " + Wording.quote(words[1])
                        + "; write emotions as \"anger 0.6, joy 0.4\"");
            } else if (feeling.put(Emotion.valueOf(name), words.length > 1 ? Float.parseFloat(words[1]) : 1) != null) {
                throw new ProblemException(words[0] + " is named twice; keep one");
            }
        }
        return feeling;
    }
}
