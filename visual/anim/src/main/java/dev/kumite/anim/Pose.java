package dev.kumite.anim;

import java.util.Objects;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/**
 * Each joint's translation, rotation and scale against its parent, and the morph weights. No method allocates. Poses that
 * meet in one call must be of the same skeleton, and only the one that is called changes. Not thread-safe.
 */
public final class Pose {
    // The values lie in one array, a row of all joints for each of these, so that whole poses mix in one vector loop.
    static final int ROTATION = 0;
    static final int TRANSLATION = 4;
    static final int SCALE = 7;
    static final int FLOATS_A_JOINT = 10;

    final float[] values;
    final int joints;

    /**
     * A blend has left its quaternions short. Only another blend needs their lengths, so the last one of a frame is spared
     * normalising them.
     */
    boolean shortened;

    private final Skeleton skeleton;

    Pose(Skeleton skeleton, float[] values) {
        this.skeleton = skeleton;
        this.values = values;
        joints = skeleton.parents.length;
    }

    /** Returns what it is a pose of. */
    public Skeleton skeleton() {
        return skeleton;
    }

    /** Goes back to the rest pose. */
    public Pose reset() {
        System.arraycopy(skeleton.rest, 0, values, 0, values.length);
        shortened = false;
        return this;
    }

    /** Takes all of another pose. */
    public Pose set(Pose other) {
        requireOf(other.skeleton);
        System.arraycopy(other.values, 0, values, 0, values.length);
        shortened = other.shortened;
        return this;
    }

    /** Reads a joint's translation. */
    public Vector3f translation(int joint, Vector3f into) {
        return vector(TRANSLATION, joint, into);
    }

    /** Reads a joint's rotation, as a unit quaternion. */
    public Quaternionf rotation(int joint, Quaternionf into) {
        int at = at(ROTATION, joint);
        return into.set(values[at], values[at + joints], values[at + 2 * joints], values[at + 3 * joints])
                .normalize();
    }

    /** Reads a joint's scale. */
    public Vector3f scale(int joint, Vector3f into) {
        return vector(SCALE, joint, into);
    }

    /** Returns a morph weight. */
    public float morph(int index) {
        return values[morphAt(index)];
    }

    /** Sets a joint's translation. */
    public void setTranslation(int joint, Vector3fc translation) {
        setVector(TRANSLATION, joint, translation);
    }

    /** Sets a joint's rotation, which must be a unit quaternion. */
    public void setRotation(int joint, Quaternionfc rotation) {
        int at = at(ROTATION, joint);
        values[at] = rotation.x();
        values[at + joints] = rotation.y();
        values[at + 2 * joints] = rotation.z();
        values[at + 3 * joints] = rotation.w();
    }

    /** Sets a joint's scale. */
    public void setScale(int joint, Vector3fc scale) {
        setVector(SCALE, joint, scale);
    }

    /** Sets a morph weight. */
    public void setMorph(int index, float weight) {
        values[morphAt(index)] = weight;
    }

    /** Moves a share, from 0 to 1, of the way to another pose. Rotations take the shorter way. */
    public Pose blend(Pose other, float share) {
        lineUpWith(other);
        Mixing.mix(values, other.values, share, values);
        return mixedWith(other);
    }

    /** Blends each joint by the share times its weight in a mask. Morph weights stay as they are. */
    public Pose blend(Pose other, float share, JointMask mask) {
        requireOf(mask.skeleton);
        lineUpWith(other);
        for (int row = 0; row < FLOATS_A_JOINT * joints; row += joints) {
            for (int joint = 0; joint < joints; joint++) {
                values[row + joint] += (other.values[row + joint] - values[row + joint]) * share * mask.weights[joint];
            }
        }
        return mixedWith(other);
    }

    private void lineUpWith(Pose other) {
        requireOf(other.skeleton);
        if (other.shortened) {
            Mixing.matchLengths(values, other.values, joints);
        } else if (shortened) {
            Mixing.normaliseRotations(values, joints);
        }
        Mixing.alignRotations(values, other.values, joints);
    }

    /** A mix with short quaternions is shorter still, and a chain of those would come to nothing. */
    private Pose mixedWith(Pose other) {
        shortened = !other.shortened;
        if (!shortened) {
            Mixing.normaliseRotations(values, joints);
        }
        return this;
    }

    /** Adds a share of how one pose differs from a reference, as an additive layer does. */
    public Pose add(Pose changed, Pose reference, float share) {
        requireOf(changed.skeleton);
        requireOf(reference.skeleton);
        Mixing.addRotations(values, changed.values, reference.values, share, joints);
        shortened = false;
        for (int i = TRANSLATION * joints; i < values.length; i++) {
            values[i] += (changed.values[i] - reference.values[i]) * share;
        }
        return this;
    }

    void requireOf(Skeleton expected) {
        if (skeleton != expected) {
            throw new IllegalArgumentException("the pose is of another skeleton");
        }
    }

    int at(int row, int joint) {
        return row * joints + Objects.checkIndex(joint, joints);
    }

    int morphAt(int index) {
        return FLOATS_A_JOINT * joints + Objects.checkIndex(index, values.length - FLOATS_A_JOINT * joints);
    }

    private Vector3f vector(int row, int joint, Vector3f into) {
        int at = at(row, joint);
        return into.set(values[at], values[at + joints], values[at + 2 * joints]);
    }

    private void setVector(int row, int joint, Vector3fc vector) {
        int at = at(row, joint);
        values[at] = vector.x();
        values[at + joints] = vector.y();
        values[at + 2 * joints] = vector.z();
    }
}
