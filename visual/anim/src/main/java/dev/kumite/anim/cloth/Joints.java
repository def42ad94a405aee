package dev.kumite.anim.cloth;

import dev.kumite.anim.ModelPose;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix3fc;
import org.joml.Matrix4x3f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Writes particles into a pose: each joint goes to its particle, and turns to aim at the next as it did when animated. */
final class Joints {
    private final Weave weave;

    /** The joints that do not hang, but are under one that does. */
    private final int[] riders;

    private final Vector3f[] animated;
    private final Vector3f[] placed;

    /** For each particle, how its joint is turned from the way that it is animated. */
    private final Quaternionf[] turns;

    private final Quaternionf turn = new Quaternionf();
    private final Vector3f was = new Vector3f();
    private final Vector3f aim = new Vector3f();
    private final Matrix4x3f move = new Matrix4x3f();
    private final Matrix4x3f transform = new Matrix4x3f();

    Joints(Weave weave) {
        this.weave = weave;
        riders = IntStream.range(0, weave.carriers.length)
                .filter(joint -> weave.carriers[joint] != Weave.NONE)
                .toArray();
        animated = Points.of(weave.particles.length);
        placed = Points.of(animated.length);
        turns = Stream.generate(Quaternionf::new).limit(animated.length).toArray(Quaternionf[]::new);
    }

    void write(Vector3f[] points, Matrix3fc toModel, ModelPose pose) {
        Particle[] particles = weave.particles;
        for (int i = 0; i < particles.length; i++) {
            pose.position(particles[i].joint(), animated[i]);
            points[i].mul(toModel, placed[i]);
        }
        for (int i = 0; i < particles.length; i++) {
            if (particles[i].isPin()) {
                turn.identity();
            }
            if (i + 1 < particles.length && !particles[i + 1].isPin()) {
                aimAtNext(i);
            }
            turns[i].set(turn);
        }
        for (int i = 0; i < particles.length; i++) {
            move(particles[i].joint(), i, pose);
        }
        for (int rider : riders) {
            move(rider, weave.carriers[rider], pose);
        }
    }

    /** Adds the least turn to that of the joint above, so that a strand never twists between one joint and the next. */
    private void aimAtNext(int i) {
        turn.transformUnit(animated[i + 1].sub(animated[i], was));
        placed[i + 1].sub(placed[i], aim);
        float lengths = (float) Math.sqrt(was.lengthSquared() * aim.lengthSquared());
        float w = lengths + was.dot(aim);
        if (w > 1e-4f * lengths && w > Points.TINY && w < 1 / Points.TINY) {
            was.cross(aim);
            turn.premul(was.x, was.y, was.z, w).normalize();
        }
    }

    /** Moves a joint as a particle has moved. */
    private void move(int joint, int i, ModelPose pose) {
        pose.transform(joint, transform).translateLocal(-animated[i].x, -animated[i].y, -animated[i].z);
        move.translationRotate(placed[i].x, placed[i].y, placed[i].z, turns[i]);
        pose.setTransform(joint, move.mul(transform));
    }
}
