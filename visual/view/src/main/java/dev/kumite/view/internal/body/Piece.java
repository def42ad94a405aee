package dev.kumite.view.internal.body;

import dev.kumite.anim.model.Mesh;
import dev.kumite.anim.model.Mesh.Attribute;
import dev.kumite.anim.rig.Side;
import dev.kumite.view.internal.colour.Colours;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.joml.Vector3i;

/** One mesh in the making. */
final class Piece {
    /** Vertices this close share a normal, so that neither light nor outline breaks at a seam or a change of colour. */
    private static final float WELD_METRES = 1e-4f;

    private static final class Vertex {
        final Vector3fc point;
        final int colour;
        final int[] joints = new int[Mesh.INFLUENCES];
        final float[] weights = new float[Mesh.INFLUENCES];

        /** Those fit it to a body, and these move it. They differ for what hangs. */
        final int[] movers = new int[Mesh.INFLUENCES];

        final float[] shares = new float[Mesh.INFLUENCES];

        Vertex(Vector3fc point, int colour) {
            this.point = point;
            this.colour = colour;
        }
    }

    private final List<Vertex> vertices = new ArrayList<>();
    private final List<Integer> corners = new ArrayList<>();
    private final Binding.Weights weights = new Binding.Weights();

    /** Adds a vertex, or its image on the right of the body, and returns its index. */
    int add(Vector3f point, int colour, Binding binding, boolean mirrored) {
        var vertex = new Vertex(point, colour);
        binding.weigh(point, weights);
        weights.drain(mirrored, vertex.joints, vertex.weights);
        point.x *= mirrored ? -1 : 1;
        System.arraycopy(vertex.joints, 0, vertex.movers, 0, Mesh.INFLUENCES);
        System.arraycopy(vertex.weights, 0, vertex.shares, 0, Mesh.INFLUENCES);
        binding.hang(point, mirrored ? Side.RIGHT : Side.LEFT, vertex.movers, vertex.shares);
        vertices.add(vertex);
        return vertices.size() - 1;
    }

    void triangle(int a, int b, int c) {
        corners.add(a);
        corners.add(b);
        corners.add(c);
    }

    boolean isEmpty() {
        return corners.isEmpty();
    }

    /** Returns where a vertex is on the base body. */
    Vector3fc point(int vertex) {
        return vertices.get(vertex).point;
    }

    /** Gives the place of each vertex on the base body. */
    interface Places {
        Vector3fc of(int vertex);
    }

    /** Returns a morph target that takes the vertices to other places. */
    float[] offsets(Fit fit, Places moved) {
        float[] offsets = positions(fit, moved);
        float[] rest = positions(fit, this::point);
        IntStream.range(0, rest.length).forEach(i -> offsets[i] -= rest[i]);
        return offsets;
    }

    Mesh.Builder mesh(String name, Fit fit) {
        float[] positions = positions(fit, this::point);
        float[] colours = new float[positions.length];
        float[] joints = new float[vertices.size() * Mesh.INFLUENCES];
        float[] shares = new float[joints.length];
        for (int i = 0; i < vertices.size(); i++) {
            Vertex vertex = vertices.get(i);
            int colour = vertex.colour;
            put(new Vector3f(Colours.red(colour), Colours.green(colour), Colours.blue(colour)), colours, i);
            for (int place = 0; place < Mesh.INFLUENCES; place++) {
                joints[i * Mesh.INFLUENCES + place] = vertex.movers[place];
                shares[i * Mesh.INFLUENCES + place] = vertex.shares[place];
            }
        }
        int[] triangles = corners.stream().mapToInt(Integer::intValue).toArray();
        return Mesh.builder(name, fit.skin(), positions, triangles)
                .with(Attribute.NORMAL, normals(positions, triangles))
                .with(Attribute.COLOUR, colours)
                .with(Attribute.JOINTS, joints)
                .with(Attribute.WEIGHTS, shares);
    }

    private float[] positions(Fit fit, Places places) {
        float[] positions = new float[3 * vertices.size()];
        for (int i = 0; i < vertices.size(); i++) {
            put(fit.place(places.of(i), vertices.get(i).joints, vertices.get(i).weights), positions, i);
        }
        return positions;
    }

    private float[] normals(float[] positions, int[] triangles) {
        Map<Vector3i, Vector3f> byPlace = new HashMap<>();
        Vector3f[] sums = new Vector3f[vertices.size()];
        for (int i = 0; i < sums.length; i++) {
            Vector3f cell = get(positions, i).div(WELD_METRES).round();
            sums[i] = byPlace.computeIfAbsent(
                    new Vector3i((int) cell.x, (int) cell.y, (int) cell.z), unused -> new Vector3f());
        }
        for (int i = 0; i < triangles.length; i += 3) {
            Vector3f first = get(positions, triangles[i]);
            Vector3f area = get(positions, triangles[i + 1])
                    .sub(first)
                    .cross(get(positions, triangles[i + 2]).sub(first));
            for (int corner = i; corner < i + 3; corner++) {
                sums[triangles[corner]].add(area);
            }
        }
        float[] normals = new float[positions.length];
        for (int i = 0; i < sums.length; i++) {
            Vector3f normal = sums[i].normalize(new Vector3f());
            put(normal.isFinite() ? normal : normal.set(0, 0, 1), normals, i);
        }
        return normals;
    }

    private static Vector3f get(float[] values, int vertex) {
        return new Vector3f(values[3 * vertex], values[3 * vertex + 1], values[3 * vertex + 2]);
    }

    private static void put(Vector3fc value, float[] into, int vertex) {
        for (int axis = 0; axis < 3; axis++) {
            into[3 * vertex + axis] = value.get(axis);
        }
    }
}
