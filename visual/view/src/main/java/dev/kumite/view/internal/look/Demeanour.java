package dev.kumite.view.internal.look;

import dev.kumite.anim.face.Emotion;
import dev.kumite.anim.face.Moods;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a fighter's face does. Immutable.
 *
 * @param moods has the emotions of each {@link Plight}, and of any names, families and tags of moves
 * @param line is what it says on winning a match, if anything
 */
public record Demeanour(Moods moods, @Nullable Line line) {
    /** That of a fighter whose look says nothing of its face. */
    public static final Demeanour USUAL = new Demeanour(usualMoods(), null);

    private static Moods usualMoods() {
        return Moods.NONE
                .with(Plight.HIT.tag(), Emotion.PAIN, 1)
                .with(Plight.THROWN.tag(), Emotion.FEAR, 0.6f)
                .with(Plight.THROWN.tag(), Emotion.SURPRISE, 0.4f)
                .with(Plight.KO.tag(), Emotion.PAIN, 0.6f)
                .with(Plight.BLOCKING.tag(), Emotion.ANGER, 0.5f)
                .with(Plight.BLOCKING.tag(), Emotion.PAIN, 0.3f)
                .with(Plight.ATTACKING.tag(), Emotion.ANGER, 0.7f)
                .with("super", Emotion.ANGER, 1)
                .with(Plight.LOW_HEALTH.tag(), Emotion.PAIN, 0.3f)
                .with(Plight.LOW_HEALTH.tag(), Emotion.FEAR, 0.3f)
                .with(Plight.WIN.tag(), Emotion.JOY, 1)
                .with(Plight.LOSE.tag(), Emotion.SADNESS, 1);
    }

    /**
     * Returns it with a tag bringing these emotions in place of any that it brought.
     *
     * @throws dev.kumite.core.problem.ProblemException unless each weight is from 0 to 1
     */
    public Demeanour with(String tag, Map<Emotion, Float> feeling) {
        Moods changed = moods;
        for (Emotion emotion : Emotion.values()) {
            changed = changed.with(tag, emotion, feeling.getOrDefault(emotion, 0f));
        }
        return new Demeanour(changed, line);
    }
}
