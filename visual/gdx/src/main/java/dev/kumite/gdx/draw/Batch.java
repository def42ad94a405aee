package dev.kumite.gdx.draw;

import dev.kumite.anim.model.Mesh;
import dev.kumite.anim.model.Mesh.Attribute;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.joml.Vector3f;

/** As much of a mesh as one draw call can take, laid out for the shader. It needs no GL. */
final class Batch {
    /** With three vectors each, these fit in the fewest uniforms that GL 3.2 promises. The shader has the same number. */
    static final int MAX_JOINTS = 72;

    /** Indices are shorts. */
    static final int MAX_VERTICES = Short.MAX_VALUE;

    /** The order of a vertex's numbers. The direction in which its outline grows follows them. */
    static final List<Attribute> LAYOUT = List.of(
            Attribute.POSITION, Attribute.NORMAL, Attribute.UV, Attribute.COLOUR, Attribute.JOINTS, Attribute.WEIGHTS);

    static final int STRIDE = LAYOUT.stream().mapToInt(Attribute::width).sum() + 3;

    /** For each of its joints, the place in the mesh's skin. */
    final int[] places;

    /** For each of its vertices, the mesh's. */
    final int[] sources;

    final float[] vertices;
    final short[] indices;

    private Batch(Mesh mesh, Vector3f[] outward, Map<Integer, Integer> joints, List<Integer> corners) {
        Map<Integer, Integer> renumbered = new LinkedHashMap<>();
        indices = new short[corners.size()];
        for (int i = 0; i < indices.length; i++) {
            renumbered.putIfAbsent(corners.get(i), renumbered.size());
            indices[i] = renumbered.getOrDefault(corners.get(i), 0).shortValue();
        }
        places = joints.keySet().stream().mapToInt(Integer::intValue).toArray();
        sources = renumbered.keySet().stream().mapToInt(Integer::intValue).toArray();
        vertices = new float[sources.length * STRIDE];
        List<FloatBuffer> values = LAYOUT.stream().map(mesh::get).toList();
        int at = 0;
        for (int source : sources) {
            for (int kind = 0; kind < LAYOUT.size(); kind++) {
                Attribute attribute = LAYOUT.get(kind);
                for (int i = 0; i < attribute.width(); i++) {
                    float value = values.get(kind).get(source * attribute.width() + i);
                    vertices[at++] = attribute == Attribute.JOINTS ? joints.getOrDefault((int) value, 0) : value;
                }
            }
            for (int axis = 0; axis < 3; axis++) {
                vertices[at++] = outward[source].get(axis);
            }
        }
    }

    /** Cuts a mesh wherever the next triangle would bring too many joints or vertices. */
    static List<Batch> of(Mesh mesh) {
        Vector3f[] outward = outward(mesh);
        IntBuffer triangles = mesh.triangles();
        FloatBuffer places = mesh.get(Attribute.JOINTS);
        FloatBuffer weights = mesh.get(Attribute.WEIGHTS);
        List<Batch> batches = new ArrayList<>();
        Map<Integer, Integer> joints = new LinkedHashMap<>();
        List<Integer> corners = new ArrayList<>();
        for (int first = 0; first < triangles.limit(); first += 3) {
            Set<Integer> needed = new LinkedHashSet<>();
            for (int i = 0; i < 3 * Mesh.INFLUENCES; i++) {
                int at = triangles.get(first + i / Mesh.INFLUENCES) * Mesh.INFLUENCES + i % Mesh.INFLUENCES;
                if (weights.get(at) != 0) {
                    needed.add((int) places.get(at));
                }
            }
            long more =
                    needed.stream().filter(place -> !joints.containsKey(place)).count();
            if (joints.size() + more > MAX_JOINTS || corners.size() + 3 > MAX_VERTICES) {
                batches.add(new Batch(mesh, outward, joints, corners));
                joints.clear();
                corners.clear();
            }
            needed.forEach(place -> joints.putIfAbsent(place, joints.size()));
            corners.addAll(List.of(triangles.get(first), triangles.get(first + 1), triangles.get(first + 2)));
        }
        if (!corners.isEmpty()) {
            batches.add(new Batch(mesh, outward, joints, corners));
        }
        return batches;
    }

    /** Sums the normals of vertices that share a place, so that an outline does not split along a hard edge. */
    private static Vector3f[] outward(Mesh mesh) {
        FloatBuffer positions = mesh.get(Attribute.POSITION);
        FloatBuffer normals = mesh.get(Attribute.NORMAL);
        Map<Vector3f, Vector3f> sums = new HashMap<>();
        var outward = new Vector3f[mesh.vertexCount()];
        for (int i = 0; i < outward.length; i++) {
            // Adding zero makes -0 and 0 the same key.
            var place = new Vector3f(positions.get(), positions.get(), positions.get()).add(0, 0, 0);
            outward[i] = sums.computeIfAbsent(place, unused -> new Vector3f())
                    .add(normals.get(), normals.get(), normals.get());
        }
        return outward;
    }
}
