package dev.kumite.view.picture;

import dev.kumite.view.Capsules;
import dev.kumite.view.internal.colour.Colours;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector4f;

/** Colours capsules for one picture: as shadows, as outlined solids, as light, or flat. */
final class Rods {
    private static final float OUTLINE_CENTIMETRES = 0.85f;
    private static final Vector3fc UP = new Vector3f(0, 1, 0);

    private final Surface surface;
    private final Rod rod;
    private final float[] numbers = new float[Capsules.FLOATS];
    private final Vector4f start = new Vector4f();
    private final Vector4f end = new Vector4f();
    private final Vector3f side = new Vector3f();
    private final Vector4f tint = new Vector4f();
    private final Vector3f solid = new Vector3f();

    Rods(Surface surface, Matrix4fc camera) {
        this.surface = surface;
        rod = new Rod(surface, camera);
    }

    /** Drops each capsule straight down on the floor, flattened as it is seen from the eye. */
    void shadows(Capsules capsules, Vector3fc eye) {
        for (int i = 0; i < capsules.size(); i++) {
            load(capsules, i);
            rod.place(start.setComponent(1, 0), end.setComponent(1, 0));
            rod.widen(UP, eye.y() / eye.distance(start.x, 0, start.z));
            rod.sweep(start.w / 2, (at, depth, normal) -> surface.darken(at));
        }
    }

    void solids(Capsules capsules) {
        draw(capsules, OUTLINE_CENTIMETRES, this::shade);
    }

    void glows(Capsules capsules) {
        draw(capsules, 0, this::shine);
    }

    void flat(Capsules capsules) {
        draw(capsules, 0, (at, depth, normal) -> surface.colours[at] = Surface.rgb(tint.x, tint.y, tint.z));
    }

    private void draw(Capsules capsules, float rim, Rod.Pixels pixels) {
        for (int i = 0; i < capsules.size(); i++) {
            load(capsules, i);
            rod.sweep(rim, pixels);
        }
    }

    private void load(Capsules capsules, int index) {
        capsules.get(index, numbers);
        rod.place(group(0, start), group(1, end));
        group(2, tint);
        rod.widen(side.set(tint.x, tint.y, tint.z).normalize(), tint.w);
        group(3, tint);
    }

    private Vector4f group(int index, Vector4f into) {
        int at = index * 4;
        return into.set(numbers[at], numbers[at + 1], numbers[at + 2], numbers[at + 3]);
    }

    private void shade(int at, float depth, Vector3fc normal) {
        if (1 / depth >= surface.nearness[at]) {
            surface.cover(
                    at,
                    1 / depth,
                    normal.z() == 0 ? Colours.INK : surface.cel.lit(solid.set(tint.x, tint.y, tint.z), normal));
        }
    }

    private void shine(int at, float unusedDepth, Vector3fc normal) {
        float strength = tint.w * normal.z() * normal.z();
        float kept = 1 - strength * 0.7f;
        int under = surface.colours[at];
        surface.colours[at] = Surface.rgb(
                Colours.red(under) * kept + tint.x * strength,
                Colours.green(under) * kept + tint.y * strength,
                Colours.blue(under) * kept + tint.z * strength);
    }
}
