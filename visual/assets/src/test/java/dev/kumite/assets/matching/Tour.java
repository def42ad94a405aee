package dev.kumite.assets.matching;

import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Pose;
import dev.kumite.anim.graph.Parameters;
import dev.kumite.anim.graph.Signals;
import dev.kumite.anim.matching.MatchingPlayer;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Rig;
import java.util.ArrayList;
import java.util.List;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;

/** Steers a base body round a fixed path as a game would, and measures what shows, with no knowledge of the player's contacts. */
final class Tour {
    static final Rig RIG = BodyType.BASE.rig();
    static final float STEP = 1 / 60f;

    /** Seconds, a share of the top speed, and radians a second: stand, walk, bend left, slow down, bend right, stop, go, stop. */
    private static final float[][] PATH = {
        {1, 0, 0}, {3, 1, 0}, {3, 1, 0.6f}, {2, 0.7f, 0}, {3, 0.9f, -0.8f}, {2, 0, 0}, {4, 1, 0.2f}, {2, 0, 0}
    };

    /** A ball that is no further than this above its standing height is on the floor. */
    private static final float ON_FLOOR_METRES = 0.015f;

    final List<Pose> poses = new ArrayList<>();
    final List<Matrix4x3f> places = new ArrayList<>();
    final List<Integer> frames = new ArrayList<>();
    private float metres;

    Tour(MatchingPlayer player, float topSpeed) {
        Parameters parameters = MatchingPlayer.PARAMETERS.newParameters();
        var position = new Vector3f();
        float speed = 0;
        float heading = 0;
        for (float[] leg : PATH) {
            for (int tick = 0; tick < leg[0] * 60; tick++) {
                speed += (leg[1] * topSpeed - speed) * 0.075f;
                heading += leg[2] * STEP;
                Vector3f ahead = new Vector3f(0, 0, 1).rotateY(heading);
                float wanted = leg[1] * topSpeed;
                parameters.writeAll(new float[] {
                    ahead.x * speed,
                    ahead.z * speed,
                    heading,
                    ahead.x * wanted,
                    ahead.z * wanted,
                    heading,
                    leg[2],
                    0,
                    0,
                    0,
                    0,
                    0,
                    0
                });
                player.advance(STEP, parameters, Signals.NONE);
                poses.add(RIG.skeleton().newPose());
                player.sample(poses.get(poses.size() - 1));
                places.add(new Matrix4x3f()
                        .translation(position.fma(speed * STEP, ahead))
                        .rotateY(heading));
                frames.add(player.frame());
                metres += speed * STEP;
            }
        }
    }

    Vector3f position(int tick, Bone bone) {
        return places.get(tick)
                .transformPosition(new ModelPose(RIG.skeleton())
                        .update(poses.get(tick))
                        .position(RIG.joint(bone), new Vector3f()));
    }

    /** Returns how many centimetres the stiller ball moves while either is on the floor, for each metre of the path. */
    float slide() {
        float floor = new ModelPose(RIG.skeleton()).position(RIG.joint(Bone.BALL_L), new Vector3f()).y;
        float slid = 0;
        for (int tick = 1; tick < poses.size(); tick++) {
            float least = Float.POSITIVE_INFINITY;
            for (Bone ball : List.of(Bone.BALL_L, Bone.BALL_R)) {
                Vector3f now = position(tick, ball);
                Vector3f before = position(tick - 1, ball);
                least = Math.min(least, (float) Math.hypot(now.x - before.x, now.z - before.z));
            }
            float lowest = Math.min(position(tick, Bone.BALL_L).y, position(tick, Bone.BALL_R).y);
            slid += lowest < floor + ON_FLOOR_METRES ? least : 0;
        }
        return 100 * slid / metres;
    }

    /** Returns the most that a hand, a foot, a knee or the head changes its velocity in one tick, in metres a second. */
    float worstJolt() {
        float worst = 0;
        for (int tick = 2; tick < poses.size(); tick++) {
            for (Bone bone :
                    List.of(Bone.HEAD, Bone.HAND_L, Bone.HAND_R, Bone.CALF_L, Bone.CALF_R, Bone.FOOT_L, Bone.FOOT_R)) {
                Vector3f change =
                        position(tick, bone).fma(-2, position(tick - 1, bone)).add(position(tick - 2, bone));
                worst = Math.max(worst, change.length() / STEP);
            }
        }
        return worst;
    }
}
