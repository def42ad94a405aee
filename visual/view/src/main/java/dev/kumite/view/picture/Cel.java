package dev.kumite.view.picture;

import dev.kumite.view.Lighting;
import dev.kumite.view.internal.colour.Colours;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A stage's light on figures and solids, as the game's shader has it: lit or shaded with little between, and a rim. */
final class Cel {
    // In the camera's terms: right, up and toward it.
    private static final Vector3fc KEY = new Vector3f(-0.45f, 0.58f, 0.68f);
    private static final Vector3fc RIM = new Vector3f(0.87f, 0.5f, 0);

    /** Where a shadow falls from what casts it, for each centimetre of height. */
    final Vector3fc slant;

    private final Vector3fc key;
    private final Vector3fc shade;
    private final Vector3fc rim;
    private final Vector3f colour = new Vector3f();

    Cel(Lighting lighting) {
        key = parts(lighting.key());
        shade = parts(lighting.shade());
        rim = parts(lighting.rim());
        slant = new Vector3f(lighting.slantX(), -1, lighting.slantZ());
    }

    private static Vector3f parts(int rgb) {
        return new Vector3f(Colours.red(rgb), Colours.green(rgb), Colours.blue(rgb));
    }

    /** Returns a colour in the light, given a normal in the camera's terms. */
    int lit(Vector3fc tint, Vector3fc normal) {
        float sun = normal.dot(KEY);
        float lit = Rod.unit((sun - 0.2f) / 0.07f);
        float edge = Rod.unit((normal.dot(RIM) - 0.76f) / 0.07f);
        shade.mul((1 - lit) * (1 + 0.12f * sun), colour)
                .fma(lit * (0.93f + 0.13f * sun), key)
                .fma(0.3f * edge, rim)
                .mul(tint)
                .fma(0.24f * edge, rim);
        return Surface.rgb(colour.x, colour.y, colour.z);
    }

    /** Returns a colour of the floor in shadow. */
    int shadowed(int rgb) {
        colour.set(Colours.red(rgb), Colours.green(rgb), Colours.blue(rgb))
                .mul(shade)
                .mul(shade)
                .mul(0.9f);
        return Surface.rgb(colour.x, colour.y, colour.z);
    }
}
