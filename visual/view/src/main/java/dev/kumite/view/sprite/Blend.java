package dev.kumite.view.sprite;

/**
 * How a sprite is mixed with what is behind it: {@code behind * backdrop + sprite * opacity}, or the difference. Both
 * shares are from 0 to 1, and a pixel's own alpha weakens the whole effect.
 */
public record Blend(float opacity, float backdrop, boolean subtracts) {
    /** Covers what is behind it. */
    public static final Blend SOLID = new Blend(1, 0, false);

    /** Returns whether it hides enough of what is behind it to cast a shadow. */
    public boolean castsShadow() {
        return !subtracts && backdrop < 0.5f;
    }
}
