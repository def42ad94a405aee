package dev.kumite.view.sprite;

import org.joml.Matrix3x2fc;
import org.jspecify.annotations.Nullable;

/**
 * A sprite as an animation shows it for a time.
 *
 * @param sprite is null if nothing is shown
 * @param place flips, scales, turns and moves it about its origin, in pixels ahead and up
 */
public record SpriteFrame(@Nullable Sprite sprite, int ticks, Matrix3x2fc place, Blend blend) {
    /** Checks that it lasts. */
    public SpriteFrame {
        if (ticks < 1) {
            throw new IllegalArgumentException("a frame lasts a tick or more, not " + ticks);
        }
    }
}
