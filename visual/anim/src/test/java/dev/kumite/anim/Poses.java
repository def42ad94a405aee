package dev.kumite.anim;

import static org.assertj.core.api.Assertions.assertThat;

import org.joml.Quaternionf;
import org.joml.Vector3f;

/** Poses and comparisons that tests share. */
public final class Poses {
    private Poses() {}

    /** Returns a chain of three joints, each a metre along x from the last, with one morph weight. */
    public static Skeleton arm() {
        Skeleton.Builder arm = Skeleton.builder();
        int elbow = arm.add("elbow", arm.add("shoulder", Skeleton.NONE, new Vector3f()), new Vector3f(1, 0, 0));
        arm.add("wrist", elbow, new Vector3f(1, 0, 0));
        arm.addMorph("flex", 0.25f);
        return arm.build();
    }

    /** Returns the rest pose with one joint turned about z. */
    public static Pose turned(Skeleton skeleton, int joint, float degrees) {
        Pose pose = skeleton.newPose();
        pose.setRotation(joint, new Quaternionf().rotationZ((float) Math.toRadians(degrees)));
        return pose;
    }

    /** Returns an animation that holds a pose. */
    public static Animation still(Pose pose) {
        return new Animation() {
            @Override
            public Skeleton skeleton() {
                return pose.skeleton();
            }

            @Override
            public float duration() {
                return 0;
            }

            @Override
            public void sample(float seconds, Pose into) {
                into.set(pose);
            }
        };
    }

    public static Vector3f position(Pose pose, int joint) {
        return new ModelPose(pose.skeleton()).update(pose).position(joint, new Vector3f());
    }

    public static void assertAt(Pose pose, int joint, double x, double y, double z) {
        Vector3f found = position(pose, joint);
        assertThat(found.distance((float) x, (float) y, (float) z))
                .as("%s", found)
                .isLessThan(1e-3f);
    }
}
