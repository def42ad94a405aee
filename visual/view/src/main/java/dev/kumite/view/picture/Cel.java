package dev.kumite.view.picture;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The light on figures and solids: full or shaded with little between, and a warm rim. */
final class Cel {
    private static final Vector3fc SUN = new Vector3f(-0.4f, 0.6f, 0.7f).normalize();
    private static final Vector3fc SHADE = new Vector3f(0.68f, 0.6f, 0.72f);
    private static final Vector3fc RIM = new Vector3f(0.13f, 0.11f, 0.09f);

    private Cel() {}

    /** Returns a colour in the light, given a normal that is right, up and toward the camera. */
    static int lit(Vector3fc tint, Vector3fc normal) {
        float shade = 1 - Rod.unit((normal.dot(SUN) - 0.26f) / 0.07f);
        float rim = Rod.unit((0.42f - normal.z()) / 0.08f) * Rod.unit(4 * normal.y() + 1);
        return Surface.rgb(
                tint.x() * (1 + (SHADE.x() - 1) * shade) + RIM.x() * rim,
                tint.y() * (1 + (SHADE.y() - 1) * shade) + RIM.y() * rim,
                tint.z() * (1 + (SHADE.z() - 1) * shade) + RIM.z() * rim);
    }
}
