package dev.kumite.anim.face;

import dev.kumite.anim.internal.Limits;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The emotions that each gameplay tag brings. Immutable. */
public final class Moods {
    /** No tag brings any. */
    public static final Moods NONE = new Moods(Map.of());

    private static final int MAX_TAGS = 1024;
    private static final float[] CALM = new float[Channels.EMOTIONS.size()];

    private final Map<String, float[]> byTag;
    private final List<String> tags;

    private Moods(Map<String, float[]> byTag) {
        this.byTag = byTag;
        tags = List.copyOf(byTag.keySet());
    }

    /**
     * Returns these moods with a tag bringing so much of an emotion, beside the other emotions that it brings.
     *
     * @throws ProblemException unless the weight is from 0 to 1, or past 1,024 tags
     */
    public Moods with(String tag, Emotion emotion, float weight) {
        if (!(weight >= 0 && weight <= 1)) {
            throw new ProblemException("the " + emotion.morph() + " of " + Wording.quote(tag) + " must be from 0 to 1");
        }
        float[] weights = of(tag).clone();
        weights[Channels.of(emotion) - Channels.FIRST_EMOTION] = weight;
        var more = new LinkedHashMap<>(byTag);
        more.put(tag, weights);
        Limits.atMost("a table of moods", more.size(), MAX_TAGS, "tags");
        return new Moods(more);
    }

    /** Returns the tags that it knows, in the order given. Allocates nothing. */
    public List<String> tags() {
        return tags;
    }

    float[] of(String tag) {
        return byTag.getOrDefault(tag, CALM);
    }
}
