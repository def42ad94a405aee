package dev.kumite.anim.model;

import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Skeleton;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;

/** The joints that move a mesh, and where each was when the mesh was made. Immutable. */
public final class Skin {
    private final int[] joints;
    private final Matrix4x3f[] inverseBinds;

    /** Makes a skin, given for each of its joints the transform from the mesh's space into that joint's. */
    public Skin(int[] joints, List<? extends Matrix4x3fc> inverseBinds) {
        if (joints.length != inverseBinds.size() || joints.length == 0) {
            throw new IllegalArgumentException("a skin needs at least one joint, and a matrix for each");
        }
        this.joints = joints.clone();
        this.inverseBinds = inverseBinds.stream().map(Matrix4x3f::new).toArray(Matrix4x3f[]::new);
    }

    /** Returns a skin of every joint, for a mesh that is made round the rest pose. */
    public static Skin atRest(Skeleton skeleton) {
        var rest = new ModelPose(skeleton);
        int[] all = IntStream.range(0, skeleton.jointCount()).toArray();
        return new Skin(
                all,
                IntStream.of(all)
                        .mapToObj(
                                joint -> rest.transform(joint, new Matrix4x3f()).invert())
                        .toList());
    }

    /** Returns a skin for a stiff mesh that is made in one joint's own space, such as a sword. */
    public static Skin rigid(int joint) {
        return new Skin(new int[] {joint}, List.of(new Matrix4x3f()));
    }

    /** Returns how many joints it has. A mesh's vertices name them by their place here. */
    public int size() {
        return joints.length;
    }

    /** Returns the skeleton's joint at a place. */
    public int joint(int place) {
        return joints[place];
    }

    /** Reads the transform that a place gives its vertices, into the model's space. Allocates nothing. */
    public Matrix4x3f transform(int place, ModelPose pose, Matrix4x3f into) {
        return pose.transform(joints[place], into).mul(inverseBinds[place]);
    }
}
