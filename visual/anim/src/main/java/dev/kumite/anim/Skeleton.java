package dev.kumite.anim;

import dev.kumite.anim.internal.Limits;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Quaternionf;
import org.joml.Quaternionfc;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** A tree of joints, each after its parent, with a rest pose and named morph weights. Immutable. */
public final class Skeleton {
    /** The parent of a root, and the index of a name that no joint has. */
    public static final int NONE = -1;

    /** The most joints, and the most morph weights. */
    public static final int MAX_JOINTS = Limits.mayChange(4096);

    final int[] parents;

    /** For each joint, the index after the last that hangs from it. */
    final int[] ends;

    final float[] rest;

    /** How many joints are under each, and its place in a walk that takes all of those straight after it. */
    private final int[] sizes;

    private final int[] places;
    private final Map<String, Integer> firstByName = new HashMap<>();
    private final List<String> names;
    private final List<String> morphs;

    private Skeleton(Builder builder) {
        names = builder.joints.stream().map(Joint::name).toList();
        parents = builder.joints.stream().mapToInt(Joint::parent).toArray();
        ends = new int[parents.length];
        sizes = new int[parents.length];
        for (int joint = parents.length - 1; joint >= 0; joint--) {
            firstByName.put(names.get(joint), joint);
            ends[joint] = Math.max(ends[joint], joint + 1);
            sizes[joint]++;
            if (parents[joint] != NONE) {
                ends[parents[joint]] = Math.max(ends[parents[joint]], ends[joint]);
                sizes[parents[joint]] += sizes[joint];
            }
        }
        places = walk(parents, sizes);
        morphs = List.copyOf(builder.morphs);
        rest = new float[Pose.FLOATS_A_JOINT * parents.length + morphs.size()];
        var pose = new Pose(this, rest);
        for (int i = 0; i < parents.length; i++) {
            Joint joint = builder.joints.get(i);
            pose.setTranslation(i, joint.translation());
            pose.setRotation(i, joint.rotation());
            pose.setScale(i, joint.scale());
        }
        for (int i = 0; i < morphs.size(); i++) {
            pose.setMorph(i, builder.morphWeights.get(i));
        }
    }

    private static int[] walk(int[] parents, int[] sizes) {
        int[] places = new int[parents.length];
        // The next free place under each joint, after that for the next root.
        int[] free = new int[parents.length + 1];
        for (int joint = 0; joint < parents.length; joint++) {
            places[joint] = free[parents[joint] + 1];
            free[parents[joint] + 1] += sizes[joint];
            free[joint + 1] = places[joint] + 1;
        }
        return places;
    }

    /** Begins a skeleton with no joints. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns how many joints it has. */
    public int jointCount() {
        return parents.length;
    }

    /** Returns the joints' names, which may repeat or be empty. */
    public List<String> names() {
        return names;
    }

    /** Returns the first joint with a name, or {@link #NONE}. */
    public int find(String name) {
        return firstByName.getOrDefault(name, NONE);
    }

    /**
     * Returns the first joint with a name.
     *
     * @throws ProblemException if there is none
     */
    public int joint(String name) {
        if (find(name) == NONE) {
            throw new ProblemException(Wording.unknown("joint", name, names));
        }
        return find(name);
    }

    /** Returns a joint's parent, or {@link #NONE}. */
    public int parent(int joint) {
        return parents[joint];
    }

    /** Returns whether a joint is another or hangs from it. Everything is under {@link #NONE}. */
    public boolean isUnder(int joint, int ancestor) {
        return ancestor == NONE
                || (joint >= ancestor
                        && places[joint] >= places[ancestor]
                        && places[joint] < places[ancestor] + sizes[ancestor]);
    }

    /** Returns the names of its morph weights. */
    public List<String> morphs() {
        return morphs;
    }

    /** Returns a new pose, at rest. */
    public Pose newPose() {
        return new Pose(this, rest.clone());
    }

    private record Joint(String name, int parent, Vector3fc translation, Quaternionfc rotation, Vector3fc scale) {}

    /** Collects joints. Each method throws {@link ProblemException} for what no skeleton can have. Not thread-safe. */
    public static final class Builder {
        private final List<Joint> joints = new ArrayList<>();
        private final List<String> morphs = new ArrayList<>();
        private final List<Float> morphWeights = new ArrayList<>();

        private Builder() {}

        /** Adds a joint that is neither turned nor scaled at rest, and returns its index. */
        public int add(String name, int parent, Vector3fc translation) {
            return add(name, parent, translation, new Quaternionf(), new Vector3f(1));
        }

        /** Adds a joint, under one that is already added or under {@link #NONE}, and returns its index. */
        public int add(String name, int parent, Vector3fc translation, Quaternionfc rotation, Vector3fc scale) {
            Limits.atMost("a skeleton", joints.size() + 1, MAX_JOINTS, "joints");
            if (parent < NONE || parent >= joints.size()) {
                throw new ProblemException("the joint " + Wording.quote(name) + " comes before its parent");
            }
            var unit = new Quaternionf(rotation).normalize();
            if (!translation.isFinite() || !unit.isFinite() || !scale.isFinite()) {
                throw new ProblemException(
                        "the joint " + Wording.quote(name) + " has a transform that is not a number");
            }
            joints.add(new Joint(name, parent, new Vector3f(translation), unit, new Vector3f(scale)));
            return joints.size() - 1;
        }

        /** Adds a morph weight, and returns its index. */
        public int addMorph(String name, float restWeight) {
            if (morphs.size() == MAX_JOINTS || !Float.isFinite(restWeight)) {
                throw new ProblemException("a skeleton has at most " + MAX_JOINTS + " morph weights, each a number");
            }
            morphs.add(name);
            morphWeights.add(restWeight);
            return morphs.size() - 1;
        }

        /** Returns the skeleton. */
        public Skeleton build() {
            var skeleton = new Skeleton(this);
            Reach.check(skeleton, List.of());
            return skeleton;
        }
    }
}
