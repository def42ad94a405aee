package dev.kumite.anim.rig;

import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Skeleton;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** Finds the opposite numbers of joints that no map names, by where they are. */
final class Symmetry {
    /** How far from a joint's reflection its opposite may lie, as a share of the hips' height. */
    private static final float TOLERANCE = 0.02f;

    private Symmetry() {}

    /**
     * Gives an opposite to each joint under the pelvis that lacks one, if it hangs from its parent's opposite and lies at its
     * reflection. One on the middle line is its own.
     */
    static void pairTheRest(Rig rig, ModelPose tPose, int[] opposites) {
        Skeleton skeleton = rig.skeleton();
        int pelvis = rig.joint(Bone.PELVIS);
        pairParents(skeleton, pelvis, opposites);
        Vector3f middle = tPose.position(pelvis, new Vector3f());
        Vector3f[] places = IntStream.range(0, opposites.length)
                .mapToObj(joint ->
                        tPose.position(joint, new Vector3f()).sub(middle).rotate(rig.toStandard()))
                .toArray(Vector3f[]::new);
        Map<Integer, List<Integer>> children =
                IntStream.range(0, opposites.length).boxed().collect(Collectors.groupingBy(skeleton::parent));
        float tolerance = TOLERANCE * rig.hipHeight();
        for (int joint = pelvis + 1; joint < opposites.length; joint++) {
            if (opposites[joint] != Skeleton.NONE
                    || !skeleton.isUnder(joint, pelvis)
                    || opposites[skeleton.parent(joint)] == Skeleton.NONE) {
                continue;
            }
            int parent = opposites[skeleton.parent(joint)];
            Vector3f reflection = new Vector3f(places[joint]).mul(-1, 1, 1);
            int nearest = Skeleton.NONE;
            float least = tolerance;
            for (int other : children.getOrDefault(parent, List.of())) {
                float miss = places[other].distance(reflection);
                if (other >= joint && opposites[other] == Skeleton.NONE && miss < least) {
                    nearest = other;
                    least = miss;
                }
            }
            if (nearest != Skeleton.NONE) {
                opposites[joint] = nearest;
                opposites[nearest] = joint;
            }
        }
    }

    /** The parents of opposites are opposites, even where they lie at one place, as the CMU skeleton's hip joints do. */
    private static void pairParents(Skeleton skeleton, int pelvis, int[] opposites) {
        for (int joint = opposites.length - 1; joint > pelvis; joint--) {
            if (opposites[joint] == Skeleton.NONE || !skeleton.isUnder(joint, pelvis)) {
                continue;
            }
            int parent = skeleton.parent(joint);
            int other = skeleton.parent(opposites[joint]);
            if (other != Skeleton.NONE && opposites[parent] == Skeleton.NONE && opposites[other] == Skeleton.NONE) {
                opposites[parent] = other;
                opposites[other] = parent;
            }
        }
    }
}
