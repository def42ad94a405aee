package dev.kumite.anim;

import dev.kumite.core.problem.ProblemException;
import java.util.List;
import java.util.Objects;

/** How much of a blend reaches each joint, from 0 to 1. Immutable. */
public final class JointMask {
    final Skeleton skeleton;
    final float[] weights;

    private JointMask(Skeleton skeleton, float[] weights) {
        this.skeleton = skeleton;
        this.weights = weights;
    }

    /**
     * Returns a mask of some joints and all that hangs from them.
     *
     * @throws ProblemException if a name is no joint's
     */
    public static JointMask under(Skeleton skeleton, List<String> roots) {
        float[] weights = new float[skeleton.jointCount()];
        roots.forEach(root -> weights[skeleton.joint(root)] = 1);
        for (int joint = 0; joint < weights.length; joint++) {
            if (skeleton.parent(joint) != Skeleton.NONE && weights[skeleton.parent(joint)] > 0) {
                weights[joint] = 1;
            }
        }
        return new JointMask(skeleton, weights);
    }

    /** Returns this mask with another weight for a joint and all that hangs from it. */
    public JointMask with(int root, float weight) {
        if (!(weight >= 0 && weight <= 1)) {
            throw new IllegalArgumentException("a mask's weight is from 0 to 1, not " + weight);
        }
        float[] changed = weights.clone();
        for (int joint = Objects.checkIndex(root, changed.length); joint < changed.length; joint++) {
            changed[joint] = skeleton.isUnder(joint, root) ? weight : changed[joint];
        }
        return new JointMask(skeleton, changed);
    }

    /** Returns a mask of all that this one leaves out. */
    public JointMask inverse() {
        float[] rest = new float[weights.length];
        for (int joint = 0; joint < rest.length; joint++) {
            rest[joint] = 1 - weights[joint];
        }
        return new JointMask(skeleton, rest);
    }

    /** Returns a joint's weight. */
    public float weight(int joint) {
        return weights[joint];
    }
}
