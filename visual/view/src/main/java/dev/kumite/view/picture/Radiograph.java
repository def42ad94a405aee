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

    /** A body covers little of a picture, so depths are kept in runs of this many pixels, each made when it is needed. */
    private static final int RUN = 128;

    /** Where the body does not show through the window, no bone is near enough. */
    private static final float HIDDEN = Float.MAX_VALUE;

    private final float[][] runs;
    private final XRay xray;
    private final Vector3fc back;
    private final Vector3f offset = new Vector3f();

    Radiograph(XRay xray, Surface surface, Vector3fc back) {
        this.xray = xray;
        this.back = back;
        runs = new float[surface.nearness.length / RUN + 1][];
    }

    /** Returns how near the nearest bone at a pixel is. */
    float nearness(int at) {
        float[] run = runs[at / RUN];
        return run == null ? HIDDEN : run[at % RUN];
    }

    void setNearness(int at, float nearness) {
        if (runs[at / RUN] == null) {
            runs[at / RUN] = new float[RUN];
            Arrays.fill(runs[at / RUN], HIDDEN);
        }
        runs[at / RUN][at % RUN] = nearness;
    }

    /** Returns the colour of a pixel of the body, given its place on the stage and its normal in the camera's terms. */
    int flesh(int at, Vector3fc place, Vector3fc normal, int usual) {
        place.sub(xray.centre(), offset);
        float within = xray.radius() - offset.fma(-offset.dot(back), back).length();
        setNearness(at, within < RING_CENTIMETRES ? HIDDEN : 0);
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
