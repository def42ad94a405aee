package dev.kumite.view.picture;

import dev.kumite.view.XRay;
import dev.kumite.view.internal.colour.Colours;
import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** One figure's X-ray in a picture, as the game's shader has it: the colours, and where its bones may be drawn. */
final class Radiograph {
    private static final int FILM = 0x0a1a47;
    private static final int GLOW = 0x40bfff;
    private static final int RING = 0xccf7ff;
    private static final int SHADED_BONE = 0x99c7f2;
    private static final float RING_CENTIMETRES = 2.5f;

    /** How near the nearest bone is. Where the body does not show through the window, no bone is near enough. */
    final float[] nearness;

    private final XRay xray;
    private final Vector3fc back;
    private final Vector3f offset = new Vector3f();

    Radiograph(XRay xray, Surface surface, Vector3fc back) {
        this.xray = xray;
        this.back = back;
        nearness = new float[surface.nearness.length];
        Arrays.fill(nearness, Float.MAX_VALUE);
    }

    /** Returns the colour of a pixel of the body, given its place on the stage and its normal in the camera's terms. */
    int flesh(int at, Vector3fc place, Vector3fc normal, int usual) {
        place.sub(xray.centre(), offset);
        float within = xray.radius() - offset.fma(-offset.dot(back), back).length();
        nearness[at] = within < RING_CENTIMETRES ? Float.MAX_VALUE : 0;
        float edge = 1 - Math.abs(normal.z());
        return within < 0 ? usual : within < RING_CENTIMETRES ? RING : Colours.mix(FILM, GLOW, edge * edge);
    }

    /** Returns the colour of a bone, which gives its own light. */
    static int bone(int rgb, Vector3fc normal) {
        int shade = Colours.mix(SHADED_BONE, Colours.WHITE, (normal.z() + 0.4f * normal.y() - 0.35f) / 0.2f);
        return Surface.rgb(
                Colours.red(rgb) * Colours.red(shade),
                Colours.green(rgb) * Colours.green(shade),
                Colours.blue(rgb) * Colours.blue(shade));
    }
}
