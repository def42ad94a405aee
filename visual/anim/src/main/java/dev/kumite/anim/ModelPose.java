package dev.kumite.anim;

import java.util.Objects;
import org.joml.Matrix4x3f;
import org.joml.Matrix4x3fc;
import org.joml.Vector3f;

/** Each joint's transform in the model's own space. No method allocates. Not thread-safe. */
public final class ModelPose {
    private final Skeleton skeleton;

    /** It begins with the identity, which stands for the parent of every root and so saves a branch. */
    private final Affine[] transforms;

    /** Makes one at rest. */
    public ModelPose(Skeleton skeleton) {
        this.skeleton = skeleton;
        transforms = new Affine[skeleton.jointCount() + 1];
        transforms[0] = new Affine();
        for (int joint = 0; joint < skeleton.jointCount(); joint++) {
            transforms[joint + 1] = new Affine(of(skeleton.parents[joint]));
        }
        update(skeleton.newPose());
    }

    /** Returns what it is a pose of. */
    public Skeleton skeleton() {
        return skeleton;
    }

    /** Follows a pose. */
    public ModelPose update(Pose pose) {
        return update(pose, 0);
    }

    /** Follows a pose in which no joint before this one has changed since the last update. */
    public ModelPose update(Pose pose, int firstChanged) {
        return update(pose, firstChanged, pose.joints);
    }

    /** Follows a pose in which only one joint has changed, so that an arm does not cost all the cloth that comes after it. */
    void updateUnder(Pose pose, int joint) {
        update(pose, joint, skeleton.ends[joint]);
    }

    private ModelPose update(Pose pose, int firstChanged, int end) {
        pose.requireOf(skeleton);
        Objects.checkFromToIndex(firstChanged, end, pose.joints);
        // In locals, since the JIT keeps those in registers.
        Affine[] all = transforms;
        float[] values = pose.values;
        int joints = pose.joints;
        // Two loops run faster than one, in which the values of both steps would not fit in registers.
        for (int joint = firstChanged; joint < end; joint++) {
            all[joint + 1].setLocal(values, joint, joints);
        }
        for (int joint = firstChanged; joint < end; joint++) {
            Affine transform = all[joint + 1];
            transform.hangFrom(transform.parent);
        }
        return this;
    }

    /** Reads where a joint is. For {@link Skeleton#NONE}, this and the other readers give the model's own frame. */
    public Vector3f position(int joint, Vector3f into) {
        Affine transform = of(joint);
        return into.set(transform.originX, transform.originY, transform.originZ);
    }

    /** Reads a joint's whole transform. */
    public Matrix4x3f transform(int joint, Matrix4x3f into) {
        return of(joint).get(into);
    }

    /** Replaces one joint's transform until the next update. The joints under it stay where they are. */
    public void setTransform(int joint, Matrix4x3fc transform) {
        of(Objects.checkIndex(joint, skeleton.jointCount())).set(transform);
    }

    /** Returns the greatest distance between a joint here and the same joint there. */
    public float furthestFrom(ModelPose other) {
        float furthest = 0;
        for (int joint = 0; joint < skeleton.jointCount(); joint++) {
            Affine a = of(joint);
            Affine b = other.of(joint);
            furthest = Math.max(
                    furthest, Vector3f.distance(a.originX, a.originY, a.originZ, b.originX, b.originY, b.originZ));
        }
        return furthest;
    }

    private Affine of(int joint) {
        return transforms[joint + 1];
    }
}
