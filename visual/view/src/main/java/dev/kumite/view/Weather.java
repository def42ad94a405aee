package dev.kumite.view;

import dev.kumite.view.internal.prop.Face;
import dev.kumite.view.internal.prop.Face.Corner;
import java.util.List;
import java.util.Random;
import org.joml.Vector3f;

/** What drifts through the air. Each speck goes its whole way in {@link Triangles#TRAVEL_TICKS} over its speed. */
enum Weather {
    NONE(0, 0, 0, 0, 0, 0),
    PETALS(420, 3.2f, 2.2f, 420, -520, 1),
    SNOW(700, 2.2f, 2.2f, -260, -620, 1),
    EMBERS(300, 1.5f, 2.4f, 120, 520, 1),
    RAIN(900, 0.7f, 20, -70, -640, 12);

    private final int count;
    private final float halfWidth;
    private final float halfHeight;
    private final float drift;
    private final float rise;
    private final int speed;

    Weather(int count, float halfWidth, float halfHeight, float drift, float rise, int speed) {
        this.count = count;
        this.halfWidth = halfWidth;
        this.halfHeight = halfHeight;
        this.drift = drift;
        this.rise = rise;
        this.speed = speed;
    }

    /** Scatters it behind the fighters, or all round them if the camera orbits. */
    void scatter(Ground ground, int colour, List<Face> faces) {
        var random = new Random(3);
        for (int i = 0; i < count; i++) {
            float turn = ground.orbits() ? random.nextFloat() * Ease.TURN : 0;
            float x = ground.orbits() ? 0 : (2 * random.nextFloat() - 1) * (ground.halfWidth() + 700) - drift / 2;
            float z = -ground.halfDepth() * (ground.orbits() ? 1 : 0.4f) - 900 * random.nextFloat();
            Vector3f centre = new Vector3f(x, Math.max(0, -rise) - 20, z).rotateY(turn);
            var motion = new Vector3f(drift * (0.5f + random.nextFloat()), rise, 0);
            float tilt = speed > 1 ? -drift / rise : random.nextFloat() * Ease.TURN;
            Vector3f across = new Vector3f(halfWidth, 0, 0).rotateZ(tilt).rotateY(turn);
            Vector3f along = new Vector3f(0, halfHeight, 0).rotateZ(tilt).rotateY(turn);
            float opacity = speed > 1 ? 0.35f : 0.9f;
            faces.add(new Face(
                    List.of(
                            new Corner(new Vector3f(centre).add(across), colour, opacity, motion),
                            new Corner(new Vector3f(centre).add(along), colour, opacity, motion),
                            new Corner(new Vector3f(centre).sub(across), colour, opacity, motion),
                            new Corner(new Vector3f(centre).sub(along), colour, opacity, motion)),
                    Face.Finish.VEIL,
                    -speed - 0.999f * random.nextFloat()));
        }
    }
}
