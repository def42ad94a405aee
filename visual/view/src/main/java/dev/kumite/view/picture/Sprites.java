package dev.kumite.view.picture;

import dev.kumite.view.Lighting;
import dev.kumite.view.PlacedSprite;
import dev.kumite.view.internal.colour.Colours;
import dev.kumite.view.sprite.Blend;
import dev.kumite.view.sprite.Sprite;
import java.util.Arrays;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Matrix4fc;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Vector3f;

/** Draws sprites and their shadows for one picture. */
final class Sprites {
    private static final int HALF_ALPHA = 128;

    private final Surface surface;
    private final Matrix4fc camera;

    /** Receives each pixel of the surface that something of a sprite falls on. */
    private interface Texels {
        void cover(int at, float nearness, int argb);
    }

    Sprites(Surface surface, Matrix4fc camera) {
        this.surface = surface;
        this.camera = camera;
    }

    /** Returns the corners of its picture on the stage, which are none if it shows nothing. */
    static Vector3f[] corners(PlacedSprite placed) {
        Sprite sprite = placed.sprite();
        return sprite == null ? new Vector3f[0] : corners(sprite, placed.fromPixels());
    }

    private static Vector3f[] corners(Sprite sprite, Matrix4x3fc fromPixels) {
        var corners = new Vector3f[4];
        Arrays.setAll(
                corners,
                i -> fromPixels.transformPosition(
                        new Vector3f((i & 1) * sprite.width(), (i >> 1) * sprite.height(), 0)));
        return corners;
    }

    void draw(PlacedSprite placed, Lighting lighting) {
        Sprite sprite = placed.sprite();
        if (sprite == null) {
            return;
        }
        sweep(sprite, placed.fromPixels(), (at, nearness, argb) -> {
            if (!placed.hasFallen() || nearness >= surface.nearness[at]) {
                surface.colours[at] = blend(argb, placed, surface.colours[at]);
                surface.litFloor[at] &= argb >>> 24 < HALF_ALPHA || !placed.castsShadow();
            }
        });
        if (placed.castsShadow()) {
            sweep(sprite, placed.shadow(lighting, new Matrix4x3f()), (at, nearness, argb) -> {
                if (argb >>> 24 >= HALF_ALPHA) {
                    surface.darken(at);
                }
            });
        }
    }

    private static int blend(int argb, PlacedSprite placed, int behind) {
        Blend blend = placed.blend();
        int own = Colours.mix(argb, Colours.WHITE, placed.flash());
        float alpha = (argb >>> 24) / 255f;
        float gain = alpha * (blend.subtracts() ? -blend.opacity() : blend.opacity());
        float kept = 1 - alpha * (1 - blend.backdrop());
        return Surface.rgb(
                Colours.red(behind) * kept + Colours.red(own) * gain,
                Colours.green(behind) * kept + Colours.green(own) * gain,
                Colours.blue(behind) * kept + Colours.blue(own) * gain);
    }

    /** A flat picture is seen through a 3 by 3 projection, whose inverse leads from the surface back to the sprite. */
    private void sweep(Sprite sprite, Matrix4x3fc fromPixels, Texels texels) {
        Matrix4f toSurface = new Matrix4f()
                .scaling(surface.width / 2f, -surface.height / 2f, 1)
                .translate(1, -1, 0)
                .mul(camera);
        var low = new Vector3f(Float.MAX_VALUE);
        var high = new Vector3f(-Float.MAX_VALUE);
        for (Vector3f corner : corners(sprite, fromPixels)) {
            low.min(toSurface.transformProject(corner));
            high.max(corner);
        }
        Matrix4f m = toSurface.mul(fromPixels);
        Matrix3f back =
                new Matrix3f(m.m00(), m.m01(), m.m03(), m.m10(), m.m11(), m.m13(), m.m30(), m.m31(), m.m33()).invert();
        var point = new Vector3f();
        for (int y = (int) Math.max(0, low.y); y <= Math.min(surface.height - 1, high.y); y++) {
            for (int x = (int) Math.max(0, low.x); x <= Math.min(surface.width - 1, high.x); x++) {
                back.transform(point.set(x + 0.5f, y + 0.5f, 1));
                int argb = sprite.argb((int) Math.floor(point.x / point.z), (int) Math.floor(point.y / point.z));
                if (point.z > 0 && argb >>> 24 != 0) {
                    texels.cover(y * surface.width + x, point.z, argb);
                }
            }
        }
    }
}
