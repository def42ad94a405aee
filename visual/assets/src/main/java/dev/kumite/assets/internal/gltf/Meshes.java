package dev.kumite.assets.internal.gltf;

import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.model.Mesh;
import dev.kumite.anim.model.Mesh.Attribute;
import dev.kumite.anim.model.Skin;
import dev.kumite.assets.internal.Json;
import dev.kumite.assets.internal.gltf.Accessors.Shape;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.joml.Matrix4x3f;

/** Makes a mesh of each primitive of each node that is drawn. Points and lines are left out. */
final class Meshes {
    private static final int MAX_PRIMITIVES = 1 << 14;
    private static final int TRIANGLES = 4;
    private static final int STRIP = 5;
    private static final int FAN = 6;
    private static final int NUMBERS_A_VERTEX =
            Stream.of(Attribute.values()).mapToInt(Attribute::width).sum();

    private final Json root;
    private final Nodes nodes;
    private final Accessors accessors;
    private final Materials materials;
    private final ModelPose rest;
    private final Budget primitives = new Budget(MAX_PRIMITIVES, "primitives");
    private final Map<String, Skin> skins = new HashMap<>();

    Meshes(Json root, Nodes nodes, Accessors accessors, Materials materials) {
        this.root = root;
        this.nodes = nodes;
        this.accessors = accessors;
        this.materials = materials;
        rest = new ModelPose(nodes.skeleton());
    }

    List<Mesh> read() {
        var meshes = new ArrayList<Mesh>();
        for (int node : nodes.drawn()) {
            for (Json primitive : nodes.meshOf(node).get("primitives").items()) {
                primitives.spend(1, primitive);
                int mode = primitive.get("mode").whole(TRIANGLES);
                primitive.get("mode").expect(mode <= FAN, "from 0 to " + FAN);
                if (mode >= TRIANGLES
                        && primitive.get("attributes").get("POSITION").exists()) {
                    meshes.add(mesh(node, primitive, mode));
                }
            }
        }
        return meshes;
    }

    private Mesh mesh(int node, Json primitive, int mode) {
        Json attributes = primitive.get("attributes");
        int vertices = accessors.count(attributes.get("POSITION"));
        accessors.numbers.spend((long) vertices * NUMBERS_A_VERTEX, primitive);
        float[] positions = accessors.read(attributes.get("POSITION"), Shape.VEC3);
        Json skinIndex = nodes.get(node).get("skin");
        boolean skinned = skinIndex.exists() && attributes.get("JOINTS_0").exists();
        Skin skin = skinned ? skin(skinIndex.in(root.get("skins"))) : Skin.rigid(nodes.joint(node));
        int[] triangles = triangles(primitive, mode, vertices);
        if (!skinned && rest.transform(nodes.joint(node), new Matrix4x3f()).determinant() < 0) {
            turnOver(triangles);
        }
        String name =
                nodes.get(node).get("name").or(nodes.meshOf(node).get("name")).text("");
        Mesh.Builder mesh = Mesh.builder(name, skin, positions, triangles);
        if (skinned) {
            Influences.read(attributes, accessors, vertices).addTo(mesh);
        }
        addSurface(mesh, primitive, vertices);
        addMorphs(mesh, node, primitive.get("targets"), vertices);
        return primitive.blame(mesh::build);
    }

    private Skin skin(Json skin) {
        return skins.computeIfAbsent(skin.path(), unused -> {
            Json listed = skin.get("joints");
            listed.expect(
                    listed.size() > 0 && listed.size() <= Skeleton.MAX_JOINTS,
                    "a list of 1 to " + Skeleton.MAX_JOINTS + " nodes");
            accessors.numbers.spend((long) listed.size() * Shape.MAT4.width, skin);
            int[] joints = listed.items().stream()
                    .mapToInt(index -> nodes.joint(nodes.named(index)))
                    .toArray();
            return new Skin(joints, inverseBinds(skin.get("inverseBindMatrices"), joints.length));
        });
    }

    private List<Matrix4x3f> inverseBinds(Json index, int joints) {
        if (!index.exists()) {
            return Stream.generate(Matrix4x3f::new).limit(joints).toList();
        }
        float[] values = accessors.read(index, Shape.MAT4);
        List<Matrix4x3f> matrices = IntStream.range(0, Math.min(joints, values.length / Shape.MAT4.width))
                .mapToObj(place -> new Matrix4x3f().set(new Matrix4f().set(values, place * Shape.MAT4.width)))
                .filter(Matrix4x3f::isFinite)
                .toList();
        if (matrices.size() < joints) {
            throw index.refusal("must have a matrix of numbers for each of the " + joints + " joints");
        }
        return matrices;
    }

    private int[] triangles(Json primitive, int mode, int vertices) {
        Json index = primitive.get("indices");
        int[] corners =
                index.exists() ? indices(index) : IntStream.range(0, vertices).toArray();
        if (mode == TRIANGLES) {
            return corners;
        }
        accessors.numbers.spend(3L * corners.length, primitive);
        int[] triangles = new int[3 * Math.max(0, corners.length - 2)];
        for (int i = 0; i < triangles.length / 3; i++) {
            int swap = mode == STRIP ? i % 2 : 0;
            triangles[3 * i] = corners[mode == STRIP ? i : 0];
            triangles[3 * i + 1] = corners[i + 1 + swap];
            triangles[3 * i + 2] = corners[i + 2 - swap];
        }
        return triangles;
    }

    private int[] indices(Json index) {
        float[] values = accessors.read(index, Shape.SCALAR);
        return IntStream.range(0, values.length).map(i -> (int) values[i]).toArray();
    }

    /** Under a node that mirrors, glTF's fronts wind clockwise. */
    private static void turnOver(int[] triangles) {
        for (int i = 0; i + 2 < triangles.length; i += 3) {
            int first = triangles[i];
            triangles[i] = triangles[i + 2];
            triangles[i + 2] = first;
        }
    }

    private void addSurface(Mesh.Builder mesh, Json primitive, int vertices) {
        Json attributes = primitive.get("attributes");
        Materials.Surface surface = materials.of(primitive.get("material"));
        mesh.material(surface.material());
        if (attributes.get("NORMAL").exists()) {
            mesh.with(Attribute.NORMAL, accessors.read(attributes.get("NORMAL"), Shape.VEC3, vertices));
        }
        Json coordinates = attributes.get("TEXCOORD_" + surface.coordinateSet());
        if (coordinates.exists()) {
            mesh.with(Attribute.UV, surface.transform(accessors.read(coordinates, Shape.VEC2, vertices)));
        }
        Json colours = attributes.get("COLOR_0");
        if (colours.exists()) {
            Shape type = accessors.typeOf(colours, Shape.VEC3, Shape.VEC4);
            float[] linear = accessors.read(colours, type, vertices);
            float[] rgb = new float[3 * vertices];
            for (int i = 0; i < rgb.length; i++) {
                rgb[i] = Materials.toSrgb(linear[i / 3 * type.width + i % 3]);
            }
            mesh.with(Attribute.COLOUR, rgb);
        }
    }

    private void addMorphs(Mesh.Builder mesh, int node, Json targets, int vertices) {
        targets.expect(targets.size() == nodes.morphCount(node), "as many as the mesh's first primitive has");
        for (int target = 0; target < targets.size(); target++) {
            Json offsets = targets.item(target).get("POSITION");
            if (offsets.exists()) {
                mesh.withMorph(nodes.morph(node, target), accessors.read(offsets, Shape.VEC3, vertices));
            }
        }
    }
}
