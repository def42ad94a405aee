package dev.kumite.view.sprite;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a sprite is mixed with what is behind it: {@code behind * backdrop + sprite * opacity}, or the difference. A
 * pixel's own alpha weakens the whole effect. Immutable, and equal to any other that mixes alike.
 */
public final class Blend {
    /** Covers what is behind it. */
    public static final Blend SOLID = new Blend(1, 0, false);

    private final float opacity;
    private final float backdrop;
    private final boolean subtracts;

    /**
     * Makes one.
     *
     * @throws IllegalArgumentException unless both shares are from 0 to 1
     */
    public Blend(float opacity, float backdrop, boolean subtracts) {
        if (!(Math.min(opacity, backdrop) >= 0 && Math.max(opacity, backdrop) <= 1)) {
            throw new IllegalArgumentException("a blend's shares are from 0 to 1, not " + opacity + " and " + backdrop);
        }
        this.opacity = opacity;
        this.backdrop = backdrop;
        this.subtracts = subtracts;
    }

    /** Returns the share of the sprite's own colour, from 0 to 1. */
    public float opacity() {
        return opacity;
    }

    /** Returns the share of what is behind it, from 0 to 1. */
    public float backdrop() {
        return backdrop;
    }

    /** Returns whether the sprite's colour is taken away and not added. */
    public boolean subtracts() {
        return subtracts;
    }

    /** Returns whether it hides enough of what is behind it to cast a shadow. */
    public boolean castsShadow() {
        return !subtracts && backdrop < 0.5f;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Blend blend
                && Float.compare(opacity, blend.opacity) == 0
                && Float.compare(backdrop, blend.backdrop) == 0
                && subtracts == blend.subtracts;
    }

    @Override
    public int hashCode() {
        return Objects.hash(opacity, backdrop, subtracts);
    }

    @Override
    public String toString() {
        return "behind * " + backdrop + (subtracts ? " - " : " + ") + "sprite * " + opacity;
    }
}
