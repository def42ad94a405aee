package dev.kumite.anim.face;

import java.util.Locale;

/** An expression that is added to whatever the mouth is saying. More may be added. */
public enum Emotion {
    /** The brows down and together, and the teeth set. */
    ANGER,
    /** A wince: the eyes screwed shut and the mouth stretched. */
    PAIN,
    /** A smile that reaches the eyes. */
    JOY,
    /** The inner brows up and the corners of the mouth down. */
    SADNESS,
    /** The eyes wide, the inner brows up and the lips drawn back. */
    FEAR,
    /** The brows high, the eyes wide and the jaw slack. */
    SURPRISE;

    /** Returns the name of its morph, such as {@code anger}. */
    public String morph() {
        return name().toLowerCase(Locale.ROOT);
    }
}
