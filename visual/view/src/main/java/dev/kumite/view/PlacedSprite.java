package dev.kumite.view;

import dev.kumite.view.sprite.Blend;
import dev.kumite.view.sprite.Sprite;
import dev.kumite.view.sprite.SpriteFrame;
import org.joml.Matrix3x2fc;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.jspecify.annotations.Nullable;

/** A sprite as it stands on the stage in this frame: upright and flat. No method allocates. Not thread-safe. */
public final class PlacedSprite implements Shown {
    /** A shadow falls at least this far before or behind a sprite for each centimetre of height, or it would be a line. */
    private static final float LEAST_SLANT = 0.3f;

    private static final float SHADOW_HEIGHT_CM = 0.8f;

    private final Matrix4x3f toStage = new Matrix4x3f();
    private final Matrix4x3f fromPixels = new Matrix4x3f();
    private @Nullable Sprite sprite;
    private Blend blend = Blend.SOLID;
    private float flash;

    /** Makes one that shows nothing. */
    public PlacedSprite() {}

    /**
     * Sets all that changes from frame to frame.
     *
     * @param scale is the centimetres in a pixel
     * @param place moves it from the origin, where it faces along x, in centimetres
     * @param whiteness is from 0 to 1
     */
    public void show(SpriteFrame frame, float scale, Matrix4x3fc place, float whiteness) {
        sprite = frame.sprite();
        blend = frame.blend();
        flash = whiteness;
        toStage.set(place);
        if (sprite != null) {
            Matrix3x2fc own = frame.place();
            fromPixels
                    .set(own.m00(), own.m01(), 0, own.m10(), own.m11(), 0, 0, 0, 1, own.m20(), own.m21(), 0)
                    .scaleLocal(scale, scale, 1)
                    .scale(1, -1, 1)
                    .translate(-sprite.originX(), -sprite.originY(), 0);
            toStage.mul(fromPixels, fromPixels);
        }
    }

    /** Returns its picture, or null if it shows nothing in this frame. */
    public @Nullable Sprite sprite() {
        return sprite;
    }

    /** Returns how it is mixed with what is behind it. */
    public Blend blend() {
        return blend;
    }

    /** Returns the transform from the sprite's pixels, counted from its top left corner, onto the stage. */
    public Matrix4x3fc fromPixels() {
        return fromPixels;
    }

    /** Returns whether it has fallen off the stage, which can then hide it. Otherwise it is drawn over the stage. */
    public boolean hasFallen() {
        return toStage.m31() < 0;
    }

    /** Returns whether it has a shadow. */
    public boolean castsShadow() {
        return sprite != null && blend.castsShadow() && !hasFallen();
    }

    /** Finds the transform from the sprite's pixels to its shadow, which stays under it in a jump. */
    public Matrix4x3f shadow(Lighting lighting, Matrix4x3f into) {
        float across = lighting.slantX() * toStage.m20() + lighting.slantZ() * toStage.m22();
        float more = Math.copySign(Math.max(0, LEAST_SLANT - Math.abs(across)), across);
        float x = lighting.slantX() + more * toStage.m20();
        float z = lighting.slantZ() + more * toStage.m22();
        float feet = toStage.m31();
        return into.set(1, 0, 0, x, 0, z, 0, 0, 1, -x * feet, SHADOW_HEIGHT_CM, -z * feet)
                .mul(fromPixels);
    }

    @Override
    public Matrix4x3fc toStage() {
        return toStage;
    }

    @Override
    public float flash() {
        return flash;
    }
}
