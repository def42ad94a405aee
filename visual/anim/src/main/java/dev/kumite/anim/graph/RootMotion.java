package dev.kumite.anim.graph;

import dev.kumite.anim.Animation;
import dev.kumite.anim.Ik;
import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Pose;
import java.util.Objects;
import org.joml.Vector3f;

/** Takes one joint's travel across the floor out of an animation. */
final class RootMotion {
    private final Animation animation;
    private final int joint;
    private final Pose pose;
    private final ModelPose model;
    private final Ik ik;
    private final Vector3f start = new Vector3f();
    private final Vector3f from = new Vector3f();
    private final Vector3f to = new Vector3f();

    RootMotion(Animation animation, int joint) {
        this.animation = animation;
        this.joint = Objects.checkIndex(joint, animation.skeleton().jointCount());
        pose = animation.skeleton().newPose();
        model = new ModelPose(animation.skeleton());
        ik = new Ik(pose, model);
        positionAt(0, start);
    }

    /** Returns a vector that the next call reuses. */
    Vector3f travel(float fromSeconds, float toSeconds) {
        return positionAt(toSeconds, to).sub(positionAt(fromSeconds, from));
    }

    void pin(Pose sampled) {
        model.update(pose.set(sampled)).position(joint, to);
        ik.place(joint, to.set(start.x, to.y, start.z));
        sampled.set(pose);
    }

    private Vector3f positionAt(float seconds, Vector3f into) {
        animation.sample(seconds, pose);
        return model.update(pose).position(joint, into);
    }
}
