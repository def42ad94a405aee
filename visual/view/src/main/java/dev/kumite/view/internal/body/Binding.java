package dev.kumite.view.internal.body;

import static dev.kumite.view.internal.body.Curves.step;

import dev.kumite.anim.Skeleton;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.anim.rig.Bone;
import dev.kumite.anim.rig.Side;
import java.util.stream.IntStream;
import org.joml.Vector3fc;

/**
 * Which joints move a point, going by where it is. So cloth and markings move exactly as the skin beneath them. Limbs are
 * the left ones.
 */
interface Binding {
    Skeleton BASE = BodyType.BASE.rig().skeleton();

    Binding HEAD = (point, weights) -> weights.toward(Bone.HEAD, 1);

    Binding TRUNK = (point, weights) -> {
        float y = point.y();
        weights.toward(Bone.PELVIS, 1)
                .toward(Bone.SPINE_01, step(101, 113, y))
                .toward(Bone.SPINE_02, step(112, 126, y))
                .toward(Bone.SPINE_03, step(124, 138, y))
                .toward(
                        point.x() > 0 ? Bone.CLAVICLE_L : Bone.CLAVICLE_R,
                        0.7f * step(7, 19, Math.abs(point.x())) * step(132, 145, y))
                .toward(
                        point.x() > 0 ? Bone.THIGH_L : Bone.THIGH_R,
                        0.5f * step(100, 86, y) * step(0, 12, Math.abs(point.x())));
    };

    Binding NECK = (point, weights) -> weights.toward(Bone.SPINE_03, 1)
            .toward(Bone.NECK_01, step(148, 155, point.y()))
            .toward(Bone.HEAD, step(155, 162, point.y()));

    Binding ARM = (point, weights) -> weights.toward(Bone.CLAVICLE_L, 1)
            .toward(Bone.UPPERARM_L, step(4, 22, point.x()))
            .toward(Bone.LOWERARM_L, step(45.5f, 54.5f, point.x()))
            .toward(Bone.HAND_L, step(73, 80, point.x()));

    Binding LEG = (point, weights) -> weights.toward(Bone.PELVIS, 1)
            .toward(Bone.THIGH_L, step(110, 88, point.y()))
            .toward(Bone.CALF_L, step(56, 44, point.y()))
            .toward(Bone.FOOT_L, step(14, 6, point.y()));

    Binding FOOT = (point, weights) -> weights.toward(Bone.FOOT_L, 1).toward(Bone.BALL_L, step(11, 17, point.z()));

    /** Cloth that hangs from the waist, and is carried by the thigh beneath it. */
    Binding SKIRT = (point, weights) -> weights.toward(Bone.PELVIS, 1)
            .toward(Bone.SPINE_01, step(101, 113, point.y()))
            .toward(Bone.THIGH_L, step(104, 90, point.y()) * (0.7f + 0.25f * step(-10, 6, point.z())));

    /** Hair that hangs from the head, and lies more and more with the back. */
    Binding MANE =
            (point, weights) -> weights.toward(Bone.HEAD, 1).toward(Bone.SPINE_03, 0.7f * step(168, 125, point.y()));

    void weigh(Vector3fc point, Weights weights);

    /** Replaces the joints of a vertex, which is already on its own side, if it is of something that hangs. */
    default void hang(Vector3fc point, Side side, int[] joints, float[] weights) {}

    /** Binds to a finger's three joints, the first at a point and each next one a stride on. */
    static Binding finger(String name, Vector3fc knuckle, Vector3fc stride) {
        int first = BASE.joint(name + "_01_l");
        return (point, weights) -> {
            float strides = (point.dot(stride) - knuckle.dot(stride)) / stride.lengthSquared();
            weights.toward(Bone.HAND_L, 1);
            for (int joint = 0; joint < 3; joint++) {
                weights.toward(first + joint, step(joint - 0.3f, joint + 0.3f, strides));
            }
        };
    }

    /** A share for each joint. */
    final class Weights {
        private static final int[] OPPOSITE = IntStream.range(0, BASE.jointCount())
                .map(joint -> BASE.joint(opposite(BASE.names().get(joint))))
                .toArray();

        private final float[] shares = new float[OPPOSITE.length];

        private static String opposite(String name) {
            String stem = name.substring(0, name.length() - 1);
            return name.endsWith("_l") ? stem + "r" : name.endsWith("_r") ? stem + "l" : name;
        }

        Weights toward(Bone bone, float share) {
            return share == 0 ? this : toward(BodyType.BASE.rig().joint(bone), share);
        }

        /** Gives a joint a share of the whole, at the cost of all the others. */
        Weights toward(int joint, float share) {
            for (int i = 0; i < shares.length; i++) {
                shares[i] *= 1 - share;
            }
            shares[joint] += share;
            return this;
        }

        /** Moves the greatest shares into two arrays, making them add up to 1. */
        void drain(boolean mirrored, int[] joints, float[] weights) {
            float total = 0;
            for (int place = 0; place < joints.length; place++) {
                int greatest = 0;
                for (int i = 1; i < shares.length; i++) {
                    greatest = shares[i] > shares[greatest] ? i : greatest;
                }
                joints[place] = mirrored ? OPPOSITE[greatest] : greatest;
                weights[place] = shares[greatest];
                total += shares[greatest];
                shares[greatest] = 0;
            }
            for (int place = 0; place < joints.length; place++) {
                weights[place] /= total;
            }
        }
    }
}
