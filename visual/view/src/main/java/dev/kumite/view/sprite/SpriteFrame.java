package dev.kumite.view.sprite;

import org.joml.Matrix3x2f;
import org.joml.Matrix3x2fc;
import org.jspecify.annotations.Nullable;

/** A sprite as an animation shows it for a time. Immutable, and no method allocates. */
public final class SpriteFrame {
    private final @Nullable Sprite sprite;
    private final int ticks;
    private final Matrix3x2fc place;
    private final Blend blend;

    /**
     * Makes one, with a copy of the place.
     *
     * @throws IllegalArgumentException if it lasts less than a tick
     */
    public SpriteFrame(@Nullable Sprite sprite, int ticks, Matrix3x2fc place, Blend blend) {
        if (ticks < 1) {
            throw new IllegalArgumentException("a frame lasts a tick or more, not " + ticks);
        }
        this.sprite = sprite;
        this.ticks = ticks;
        this.place = new Matrix3x2f(place);
        this.blend = blend;
    }

    /** Returns its picture, or null if nothing is shown. */
    public @Nullable Sprite sprite() {
        return sprite;
    }

    /** Returns the ticks that it lasts. */
    public int ticks() {
        return ticks;
    }

    /** Returns what flips, scales, turns and moves the sprite about its origin, in pixels ahead and up. */
    public Matrix3x2fc place() {
        return place;
    }

    /** Returns how it is mixed with what is behind it. */
    public Blend blend() {
        return blend;
    }
}
