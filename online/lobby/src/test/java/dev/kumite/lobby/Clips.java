package dev.kumite.lobby;

import dev.kumite.anim.Animation;
import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.moveset.BakedMoveSet;
import dev.kumite.anim.moveset.MoveSet;
import dev.kumite.anim.moveset.Role;
import dev.kumite.anim.moveset.Row;
import org.joml.Vector3f;

/** A small body and its clips. At rest its hand is held out as in a T-pose, which no clip does. */
final class Clips {
    static final int HIPS = 1;
    static final int HAND = 2;
    static final int LEFT_FOOT = 3;
    static final int RIGHT_FOOT = 4;
    static final Skeleton BODY = body();

    static final float STANDING = 1;
    static final float CROUCHED = 0.7f;
    static final float SEATED = 0.45f;
    static final float BOW_SECONDS = 4;

    static final Animation SIT = new Drawn(1, SEATED, 0, 0);
    static final Animation CROUCH = new Drawn(1, CROUCHED, 0, 0);

    /** Its hand goes forward at a metre a second, so the pose tells the time. */
    static final Animation BOW = new Drawn(BOW_SECONDS, STANDING, 0, 1);

    static final BakedMoveSet GAITS = MoveSet.builder("gaits")
            .row(Row.builder("idle", "idle").facet(Role.IDLE.facet()).build())
            .row(loop("walk", 1.4, 0.05, 1.8))
            .row(loop("run", 3.6, 0.7, 1.35))
            .row(loop("sprint", 6, 0.8, 1.2))
            .build()
            .bake(BODY, row -> new Drawn(row.speed() < 2 ? 1 : 0.6f, STANDING, (float) row.speed(), 0));

    private Clips() {}

    private static Row loop(String name, double speed, double slowest, double fastest) {
        return Row.builder(name, name)
                .facet(Role.LOOP.facet())
                .speed(speed)
                .rates(slowest, fastest)
                .build();
    }

    private static Skeleton body() {
        Skeleton.Builder body = Skeleton.builder();
        int root = body.add("root", Skeleton.NONE, new Vector3f());
        body.add("hips", root, new Vector3f(0, STANDING, 0));
        body.add("hand", root, new Vector3f(0.8f, 1.5f, 0));
        body.add("foot_l", root, new Vector3f());
        body.add("foot_r", root, new Vector3f());
        return body.build();
    }

    /** For half of each cycle a foot is on the ground, and goes back at just the speed of travel. */
    private record Drawn(float duration, float hips, float speed, float reach) implements Animation {
        private static final Vector3f AT = new Vector3f();

        @Override
        public Skeleton skeleton() {
            return BODY;
        }

        @Override
        public void sample(float seconds, Pose into) {
            into.reset().setTranslation(HIPS, AT.set(0, hips, 0));
            into.setTranslation(HAND, AT.set(0.2f, 0.9f, reach * Math.min(seconds, duration)));
            for (int foot = LEFT_FOOT; foot <= RIGHT_FOOT; foot++) {
                float phase = (seconds / duration + (foot - LEFT_FOOT) / 2f) % 1;
                float lift = speed == 0 || phase < 0.5f ? 0 : 0.2f * (float) Math.sin((phase - 0.5f) * 2 * Math.PI);
                into.setTranslation(foot, AT.set(0, lift, speed * duration * (Math.abs(phase - 0.5f) - 0.25f)));
            }
        }
    }
}
