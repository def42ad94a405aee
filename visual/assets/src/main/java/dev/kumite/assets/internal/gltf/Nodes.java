package dev.kumite.assets.internal.gltf;

import dev.kumite.anim.Skeleton;
import dev.kumite.assets.internal.Json;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Matrix3f;
import org.joml.Matrix4f;
import org.joml.Quaternionf;
import org.joml.Vector3f;

/** The nodes as a skeleton. Skins' joints come first, so that a bone is found before a mesh of the same name. */
final class Nodes {
    private final Json root;
    private final Json all;
    private final int[] parents;
    private final int[] joints;
    private final int[] firstMorphs;
    private final Skeleton.Builder builder = Skeleton.builder();
    private final Skeleton skeleton;

    Nodes(Json root) {
        this.root = root;
        all = root.get("nodes");
        all.expect(all.size() <= Skeleton.MAX_JOINTS, "at most " + Skeleton.MAX_JOINTS + " nodes");
        parents = unset();
        joints = unset();
        firstMorphs = unset();
        findParents();
        for (Json skin : root.get("skins").items()) {
            skin.get("joints").items().forEach(index -> addWithAncestors(index.indexIn(all)));
        }
        for (int node = 0; node < all.size(); node++) {
            addWithAncestors(node);
            addMorphs(node);
        }
        skeleton = builder.build();
    }

    Skeleton skeleton() {
        return skeleton;
    }

    int[] inJointOrder() {
        int[] nodes = new int[joints.length];
        IntStream.range(0, joints.length).forEach(node -> nodes[joints[node]] = node);
        return nodes;
    }

    /** Reads an index of a node. */
    int named(Json index) {
        return index.indexIn(all);
    }

    Json get(int node) {
        return all.item(node);
    }

    int joint(int node) {
        return joints[node];
    }

    /** Returns the skeleton's morph weight for one of the targets of a node's mesh. */
    int morph(int node, int target) {
        return firstMorphs[node] + target;
    }

    int morphCount(int node) {
        if (!get(node).get("mesh").exists()) {
            return 0;
        }
        Json primitives = meshOf(node).get("primitives");
        return primitives.item(0).get("targets").size();
    }

    Json meshOf(int node) {
        return get(node).get("mesh").in(root.get("meshes"));
    }

    /** Returns the nodes with a mesh in the default scene, or all with one if the file has no scene. */
    List<Integer> drawn() {
        Json scenes = root.get("scenes");
        Json scene = root.get("scene").exists() ? root.get("scene").in(scenes) : scenes.item(0);
        int[] tops = scene.get("nodes").items().stream()
                .mapToInt(index -> joint(named(index)))
                .distinct()
                .toArray();
        boolean[] shown = new boolean[joints.length];
        IntStream.of(tops).forEach(joint -> shown[joint] = true);
        for (int joint = 0; joint < shown.length; joint++) {
            shown[joint] |= skeleton.parent(joint) == Skeleton.NONE ? !scene.exists() : shown[skeleton.parent(joint)];
        }
        var drawn = new ArrayList<Integer>();
        for (int node = 0; node < joints.length; node++) {
            if (shown[joint(node)] && get(node).get("mesh").exists()) {
                drawn.add(node);
            }
        }
        return drawn;
    }

    private int[] unset() {
        int[] values = new int[all.size()];
        Arrays.fill(values, Skeleton.NONE);
        return values;
    }

    private void findParents() {
        for (int node = 0; node < all.size(); node++) {
            for (Json index : get(node).get("children").items()) {
                int child = named(index);
                for (int above = node; above != Skeleton.NONE; above = parents[above]) {
                    if (above == child) {
                        throw index.refusal("makes a cycle: " + get(child).path() + " would hang from itself");
                    }
                }
                if (parents[child] != Skeleton.NONE) {
                    throw index.refusal("gives " + get(child).path() + " a second parent, after "
                            + get(parents[child]).path() + "; nodes must form a tree, with no cycle");
                }
                parents[child] = node;
            }
        }
    }

    private void addWithAncestors(int node) {
        var waiting = new ArrayDeque<Integer>();
        for (int above = node; above != Skeleton.NONE && joints[above] == Skeleton.NONE; above = parents[above]) {
            waiting.push(above);
        }
        waiting.forEach(next -> joints[next] = add(next));
    }

    private int add(int index) {
        Json node = get(index);
        var translation = new Vector3f(node.get("translation").numbers(0, 0, 0));
        var scale = new Vector3f(node.get("scale").numbers(1, 1, 1));
        float[] q = node.get("rotation").numbers(0, 0, 0, 1);
        var rotation = new Quaternionf(q[0], q[1], q[2], q[3]);
        Matrix4f matrix = new Matrix4f().set(node.get("matrix").numbers(new Matrix4f().get(new float[16])));
        if (!matrix.equals(new Matrix4f())) {
            decompose(matrix, translation, rotation, scale);
        }
        String name = node.get("name").text("");
        int parent = parents[index] == Skeleton.NONE ? Skeleton.NONE : joints[parents[index]];
        return node.blame(() -> builder.add(name, parent, translation, rotation, scale));
    }

    /** A mirror goes into the scale of x. A node that is squashed flat is left unturned. */
    private static void decompose(Matrix4f matrix, Vector3f translation, Quaternionf rotation, Vector3f scale) {
        matrix.getTranslation(translation);
        matrix.getScale(scale).mul(matrix.determinant3x3() < 0 ? -1 : 1, 1, 1);
        Matrix3f turn = matrix.get3x3(new Matrix3f()).scale(1 / scale.x, 1 / scale.y, 1 / scale.z);
        rotation.setFromNormalized(turn.isFinite() ? turn : new Matrix3f());
    }

    private void addMorphs(int node) {
        for (int target = 0; target < morphCount(node); target++) {
            Json mesh = meshOf(node);
            // Names are a custom, not part of the format, so extras of any other shape are no error.
            String name = mesh.node()
                    .at("/extras/targetNames/" + target)
                    .asText(mesh.get("name").text("morph") + "." + target);
            float weight = get(node)
                    .get("weights")
                    .or(mesh.get("weights"))
                    .item(target)
                    .number(0);
            firstMorphs[node] = mesh.blame(() -> builder.addMorph(name, weight)) - target;
        }
    }
}
