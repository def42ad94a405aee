package dev.kumite.view;

import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The posts and rails round a cage. Those on the camera's side are cut down, so that they hide nothing. */
final class Cage {
    private static final int POSTS = 16;
    private static final int RAILS = 3;
    private static final float HEIGHT = 230;
    private static final float STUMP = 14;
    private static final int STEEL = 0x9aa3b2;

    private final Vector3f[] feet = new Vector3f[POSTS];
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();
    private final int paint;

    Cage(Ground ground, int paint) {
        Arrays.setAll(feet, i -> new Vector3f(ground.halfWidth() + 26, 0, 0).rotateY((i + 0.5f) * Ease.TURN / POSTS));
        this.paint = paint;
    }

    /** Draws the cage as seen past the fighter who is nearest the camera, at this distance toward it. */
    void draw(Vector3fc side, float nearest, Capsules solids) {
        for (int i = 0; i < POSTS; i++) {
            Vector3f foot = feet[i];
            Vector3f next = feet[(i + 1) % POSTS];
            float height = height(foot, side, nearest);
            float shared = Math.min(height, height(next, side, nearest));
            solids.rod(foot, 5, to.set(foot).add(0, height, 0), 5, paint);
            for (int rail = 0; rail <= RAILS; rail++) {
                float y = Ease.between(STUMP, HEIGHT, rail / (float) RAILS) - 4;
                if (y <= shared) {
                    solids.rod(from.set(foot).add(0, y, 0), 2.2f, to.set(next).add(0, y, 0), 2.2f, STEEL);
                }
            }
        }
    }

    private static float height(Vector3fc foot, Vector3fc side, float nearest) {
        float toward = foot.z() * side.x() - foot.x() * side.z();
        return Ease.between(HEIGHT, STUMP, Ease.smooth((toward - nearest - 20) / 120));
    }
}
