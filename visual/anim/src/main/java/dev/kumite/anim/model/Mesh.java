package dev.kumite.anim.model;

import dev.kumite.anim.Skeleton;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.joml.Vector3f;

/** Skinned triangles of one material, whose fronts wind anticlockwise. Immutable. */
public final class Mesh {
    /** How many joints can move one vertex. */
    public static final int INFLUENCES = 4;

    /** What a vertex has. More may be added. */
    public enum Attribute {
        POSITION(3),
        /** By default, the mean of the triangles round the vertex. */
        NORMAL(3),
        /** Texture coordinates; 0 by default. */
        UV(2),
        /** Red, green and blue in sRGB, from 0 to 1; white by default. */
        COLOUR(3),
        /** Places in the skin, as whole numbers; the first by default. */
        JOINTS(INFLUENCES),
        /** They add up to 1; all on the first joint by default. */
        WEIGHTS(INFLUENCES);

        private final int width;

        Attribute(int width) {
            this.width = width;
        }

        /** Returns how many numbers a vertex has of it. */
        public int width() {
            return width;
        }
    }

    private final String name;
    private final Skin skin;
    private final Material material;
    private final int[] triangles;
    private final Map<Attribute, float[]> attributes = new EnumMap<>(Attribute.class);
    private final SortedMap<Integer, float[]> morphs = new TreeMap<>();
    private final int vertices;

    private Mesh(Builder builder) {
        name = builder.name;
        skin = builder.skin;
        material = builder.material;
        triangles = builder.triangles;
        attributes.putAll(builder.attributes);
        morphs.putAll(builder.morphs);
        float[] positions = Objects.requireNonNull(attributes.get(Attribute.POSITION));
        vertices = positions.length / Attribute.POSITION.width;
        attributes.forEach((attribute, values) -> requireOneEach(attribute.name(), values, attribute.width));
        morphs.values().forEach(offsets -> requireOneEach("morph target", offsets, Attribute.POSITION.width));
        require(
                triangles.length % 3 == 0
                        && IntStream.of(triangles).allMatch(corner -> corner >= 0 && corner < vertices),
                "has a triangle that is not of three of its vertices");
        for (Attribute attribute : Attribute.values()) {
            attributes.computeIfAbsent(attribute, missing -> defaultOf(missing, positions));
        }
        for (float place : Objects.requireNonNull(attributes.get(Attribute.JOINTS))) {
            require(place >= 0 && place < skin.size(), "has a vertex on a joint that its skin lacks");
        }
    }

    /** Begins a mesh from x, y and z for each vertex, and three vertices for each triangle. */
    public static Builder builder(String name, Skin skin, float[] positions, int[] triangles) {
        return new Builder(name, skin, triangles.clone()).with(Attribute.POSITION, positions);
    }

    /** Returns its name, which need not be unique. */
    public String name() {
        return name;
    }

    /** Returns its skin, which other meshes may share. */
    public Skin skin() {
        return skin;
    }

    /** Returns its material. */
    public Material material() {
        return material;
    }

    /** Returns how many vertices it has. */
    public int vertexCount() {
        return vertices;
    }

    /** Returns a new read-only view of an attribute. */
    public FloatBuffer get(Attribute attribute) {
        return FloatBuffer.wrap(Objects.requireNonNull(attributes.get(attribute)))
                .asReadOnlyBuffer();
    }

    /** Returns a new read-only view of the triangles' vertices. */
    public IntBuffer triangles() {
        return IntBuffer.wrap(triangles).asReadOnlyBuffer();
    }

    /** Returns the skeleton's morph weights that change it. */
    public List<Integer> morphs() {
        return List.copyOf(morphs.keySet());
    }

    /** Returns a new read-only view of how far one of those moves each vertex, at a weight of 1. */
    public FloatBuffer morphOffsets(int morph) {
        return FloatBuffer.wrap(Objects.requireNonNull(morphs.get(morph))).asReadOnlyBuffer();
    }

    boolean fits(Skeleton skeleton) {
        return IntStream.range(0, skin.size())
                        .map(skin::joint)
                        .allMatch(joint -> joint >= 0 && joint < skeleton.jointCount())
                && morphs.keySet().stream()
                        .allMatch(
                                morph -> morph >= 0 && morph < skeleton.morphs().size());
    }

    private float[] defaultOf(Attribute attribute, float[] positions) {
        float[] values = new float[vertices * attribute.width];
        if (attribute == Attribute.NORMAL) {
            addNormals(positions, values);
        } else if (attribute == Attribute.COLOUR) {
            Arrays.fill(values, 1);
        } else if (attribute == Attribute.WEIGHTS) {
            IntStream.range(0, vertices).forEach(vertex -> values[vertex * INFLUENCES] = 1);
        }
        return values;
    }

    private void addNormals(float[] positions, float[] normals) {
        var a = new Vector3f();
        var b = new Vector3f();
        var c = new Vector3f();
        for (int i = 0; i < triangles.length; i += 3) {
            read(positions, triangles[i], a);
            read(positions, triangles[i + 1], b)
                    .sub(a)
                    .cross(read(positions, triangles[i + 2], c).sub(a));
            for (int corner = i; corner < i + 3; corner++) {
                write(read(normals, triangles[corner], a).add(b), normals, triangles[corner]);
            }
        }
        for (int vertex = 0; vertex < vertices; vertex++) {
            write(read(normals, vertex, a).normalize().isFinite() ? a : a.set(0, 1, 0), normals, vertex);
        }
    }

    private static Vector3f read(float[] values, int vertex, Vector3f into) {
        return into.set(values[3 * vertex], values[3 * vertex + 1], values[3 * vertex + 2]);
    }

    private static void write(Vector3f value, float[] into, int vertex) {
        into[3 * vertex] = value.x;
        into[3 * vertex + 1] = value.y;
        into[3 * vertex + 2] = value.z;
    }

    private void requireOneEach(String what, float[] values, int width) {
        require(values.length == vertices * width, "has " + vertices + " vertices, and not one " + what + " for each");
        require(
                IntStream.range(0, values.length).allMatch(i -> Float.isFinite(values[i])),
                "has a " + what + " that is not a number");
    }

    private void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new ProblemException("the mesh " + Wording.quote(name) + " " + otherwise);
        }
    }

    /** Collects a mesh. It copies the arrays that it is given. Not thread-safe. */
    public static final class Builder {
        private final String name;
        private final Skin skin;
        private final int[] triangles;
        private final Map<Attribute, float[]> attributes = new EnumMap<>(Attribute.class);
        private final Map<Integer, float[]> morphs = new TreeMap<>();
        private Material material = Material.PLAIN;

        private Builder(String name, Skin skin, int[] triangles) {
            this.name = name;
            this.skin = skin;
            this.triangles = triangles;
        }

        /** Sets an attribute for every vertex. */
        public Builder with(Attribute attribute, float[] values) {
            attributes.put(attribute, values.clone());
            return this;
        }

        /** Sets how far one of the skeleton's morph weights moves each vertex. */
        public Builder withMorph(int morph, float[] offsets) {
            morphs.put(morph, offsets.clone());
            return this;
        }

        /** Sets the material. */
        public Builder material(Material material) {
            this.material = material;
            return this;
        }

        /**
         * Returns the mesh.
         *
         * @throws ProblemException if its counts, indices or numbers are wrong
         */
        public Mesh build() {
            return new Mesh(this);
        }
    }
}
