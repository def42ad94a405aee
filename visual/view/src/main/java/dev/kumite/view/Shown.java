package dev.kumite.view;

import org.joml.Matrix4x3fc;

/**
 * A fighter or an entity as it is seen in this frame. It is reused from frame to frame, and allocates nothing. Not
 * thread-safe.
 *
 * <p>More kinds may be added, so a renderer should pass over one that it does not know.
 */
public sealed interface Shown permits PosedModel, PlacedSprite {
    /** Returns the transform from its own space, whose origin is at its feet, into the stage's centimetres. */
    Matrix4x3fc toStage();

    /** Returns how far it is whitened by a hit, from 0 to 1. */
    float flash();
}
