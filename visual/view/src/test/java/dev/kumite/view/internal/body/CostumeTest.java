package dev.kumite.view.internal.body;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kumite.anim.ModelPose;
import dev.kumite.anim.face.FaceMixer;
import dev.kumite.anim.model.Mesh;
import dev.kumite.anim.model.Mesh.Attribute;
import dev.kumite.anim.model.Model;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.anim.rig.Side;
import dev.kumite.fight.spec.Spec;
import dev.kumite.view.Allocation;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CostumeTest {
    private static final Spec<Costume> BARE = Costume.SHAPE.blank().with(Costume.VERSION, 1);

    private static Spec<Part> part(PartKind kind) {
        return Part.SHAPE.blank().with(Part.KIND, kind);
    }

    private static Model model(Spec<Costume> spec) {
        return Costume.of(spec).model(0);
    }

    private static Model wearing(Spec<Part> part) {
        return model(BARE.plus(Costume.PARTS, part));
    }

    private static List<FloatBuffer> all(Model model, Attribute attribute) {
        return model.meshes().stream().map(mesh -> mesh.get(attribute)).toList();
    }

    private static Vector3f vector(FloatBuffer values, int vertex) {
        return new Vector3f(values.get(3 * vertex), values.get(3 * vertex + 1), values.get(3 * vertex + 2));
    }

    private static List<Vector3f> points(Model model) {
        return all(model, Attribute.POSITION).stream()
                .flatMap(values -> IntStream.range(0, values.limit() / 3).mapToObj(i -> vector(values, i)))
                .toList();
    }

    /** Every normal is of unit length, and every vertex is wholly carried by joints that are near it. */
    private static void assertSound(Model model, float reachMetres) {
        var rest = new ModelPose(model.skeleton());
        List<String> faults = new ArrayList<>();
        for (Mesh mesh : model.meshes()) {
            FloatBuffer joints = mesh.get(Attribute.JOINTS);
            FloatBuffer weights = mesh.get(Attribute.WEIGHTS);
            for (int i = 0; i < mesh.vertexCount(); i++) {
                Vector3f point = vector(mesh.get(Attribute.POSITION), i);
                float total = 0;
                float distance = 0;
                for (int place = 0; place < Mesh.INFLUENCES; place++) {
                    float weight = weights.get();
                    total += Math.abs(weight);
                    distance += weight * point.distance(rest.position((int) joints.get(), new Vector3f()));
                }
                float normal = vector(mesh.get(Attribute.NORMAL), i).length();
                if (Math.abs(total - 1) > 1e-4 || Math.abs(normal - 1) > 1e-4 || distance > reachMetres) {
                    faults.add(mesh.name() + " at " + point + ": " + total + ", " + normal + ", " + distance);
                }
            }
        }
        assertThat(faults).isEmpty();
    }

    @ParameterizedTest
    @EnumSource(BodyType.class)
    void everyPartIsSoundOnEveryBody(BodyType body) {
        List<Spec<Part>> parts =
                Stream.of(PartKind.values()).map(CostumeTest::part).toList();

        assertSound(model(BARE.with(Costume.BODY, body).with(Costume.PARTS, parts)), 0.36f * body.height());
    }

    @ParameterizedTest
    @EnumSource(BodyType.class)
    void aBareBodyStandsOnTheFloorAtItsHeightAndIsMovedByEveryJoint(BodyType body) {
        Model model = model(BARE.with(Costume.BODY, body));
        var heights = points(model).stream().mapToDouble(point -> point.y).summaryStatistics();
        Set<Integer> moving = new HashSet<>();
        for (Mesh mesh : model.meshes()) {
            IntStream.range(0, mesh.vertexCount() * Mesh.INFLUENCES)
                    .filter(i -> mesh.get(Attribute.WEIGHTS).get(i) > 0.4f)
                    .forEach(i -> moving.add((int) mesh.get(Attribute.JOINTS).get(i)));
        }

        assertSound(model, 0.24f * body.height());
        assertThat(heights.getMin()).isCloseTo(0, within(0.005));
        assertThat(heights.getMax()).isCloseTo(body.height(), within(0.07));
        assertThat(model.skeleton().names()).isEqualTo(body.rig().skeleton().names());
        assertThat(moving).hasSize(model.skeleton().jointCount() - 1).doesNotContain(0);
    }

    @Test
    void trianglesFaceOutwardOnBothSidesOfTheBody() {
        Mesh body = model(BARE).meshes().get(0);
        FloatBuffer positions = body.get(Attribute.POSITION);
        IntBuffer corners = body.triangles();
        double[] litres = new double[2];
        while (corners.hasRemaining()) {
            Vector3f[] triangle = Stream.generate(
                            () -> vector(positions, corners.get()).sub(0, 1.45f, 0))
                    .limit(3)
                    .toArray(Vector3f[]::new);
            int side = triangle[0].x + triangle[1].x + triangle[2].x > 0 ? 0 : 1;
            litres[side] += triangle[0].dot(triangle[1].cross(triangle[2])) / 6 * 1000;
        }

        assertThat(litres[0]).isBetween(30.0, 55.0).isCloseTo(litres[1], within(0.5));
    }

    @ParameterizedTest
    @EnumSource(PartKind.class)
    void eachKeyOfAPartChangesItAndItsLimitsAreSound(PartKind kind) {
        Spec<Part> part = part(kind);
        Model usual = wearing(part);
        List<FloatBuffer> shape = all(usual, Attribute.POSITION);
        assertThat(shape).isNotEqualTo(all(model(BARE), Attribute.POSITION));

        kind.recipe().defaults().forEach((key, fallback) -> {
            boolean isEnd = key.equals(Part.FROM) || key.equals(Part.TO);
            boolean isLength = key.equals(Part.LENGTH);
            Model least = wearing(
                    part.with(key, isEnd ? 20 : isLength ? kind.lengths().least() : key.min()));
            Model most = wearing(
                    part.with(key, isEnd ? 40 : isLength ? kind.lengths().most() : key.max()));
            assertSound(least, 1);
            assertSound(most, 1);
            assertThat(all(least, Attribute.POSITION)).as(key.name()).isNotEqualTo(all(most, Attribute.POSITION));
        });
        if (kind.recipe().others().contains(Part.TRIM)) {
            assertThat(all(wearing(part.with(Part.TRIM, "f0f")), Attribute.COLOUR))
                    .isNotEqualTo(all(usual, Attribute.COLOUR));
        }
        if (kind.recipe().others().contains(Part.SIDE)) {
            assertThat(all(wearing(part.with(Part.SIDE, Side.RIGHT)), Attribute.POSITION))
                    .isNotEqualTo(shape);
        }
    }

    @Test
    void eachKeyOfABuildOrAFaceChangesTheModel() {
        Set<List<FloatBuffer>> shapes = new HashSet<>(Set.of(all(model(BARE), Attribute.POSITION)));
        List<Spec<Costume>> changed = new ArrayList<>();
        Stream.of(Build.MUSCLE, Build.BELLY, Build.BUST, Build.WAIST, Build.ARMS, Build.LEGS, Build.HEAD)
                .forEach(key ->
                        changed.add(BARE.with(Costume.BUILD, Build.SHAPE.blank().with(key, key.max()))));
        Stream.of(Face.JAW, Face.NOSE, Face.EYES, Face.BROWS, Face.SCOWL)
                .forEach(key ->
                        changed.add(BARE.with(Costume.FACE, Face.SHAPE.blank().with(key, key.max()))));
        changed.add(BARE.with(Costume.FACE, Face.SHAPE.blank().with(Face.LASHES, true)));
        changed.add(BARE.with(Costume.FACE, Face.SHAPE.blank().with(Face.LIPS, "a33")));

        changed.forEach(spec -> shapes.add(all(model(spec), Attribute.POSITION)));

        assertThat(shapes).hasSize(1 + changed.size());
    }

    @Test
    void whatHangsAndTheFaceAreMeshesOfTheirOwn() {
        List<Spec<Part>> parts = Stream.of(PartKind.SASH, PartKind.BRAID, PartKind.COAT_TAILS, PartKind.NECKLACE)
                .map(CostumeTest::part)
                .toList();
        Model model = model(BARE.with(Costume.PARTS, parts));

        assertThat(model.meshes()).extracting(Mesh::name).contains("sash", "hair", "coat-tails", "necklace");
        assertThat(model.meshes())
                .filteredOn(mesh -> !mesh.morphs().isEmpty())
                .extracting(Mesh::name)
                .containsExactly("head", "detail-face");
        assertThat(model.skeleton().morphs()).isEqualTo(FaceMixer.MORPHS);
    }

    @Test
    void eachColouringDiffersInItsClothesAlone() {
        Costume costume = Costume.plain(Map.of("top", "#c83", "skin", "nonsense", "build", "Heavy"));
        List<Model> models = IntStream.range(0, 4).mapToObj(costume::model).toList();

        assertThat(costume.body()).isEqualTo(BodyType.HEAVYWEIGHT);
        assertThat(models.stream().map(model -> all(model, Attribute.COLOUR))).doesNotHaveDuplicates();
        assertThat(models.stream().map(model -> all(model, Attribute.POSITION)).distinct())
                .hasSize(1);
        assertThat(models.stream()
                        .flatMap(model -> model.meshes().stream())
                        .filter(mesh -> mesh.name().equals("head"))
                        .map(mesh -> mesh.get(Attribute.COLOUR))
                        .distinct())
                .hasSize(1);
    }

    @ParameterizedTest
    @EnumSource(names = {"TOP", "SLEEVES", "TROUSERS", "BELT", "GLOVES"})
    void eachFurtherLayerOfClothesCostsAboutAsMuchAsTheFirst(PartKind kind) {
        long one = Allocation.bytesOf(() -> wearing(part(kind)));

        // The fewer come first, so that a cost which doubles with each layer fails and does not hang.
        for (int layers : new int[] {12, Costume.MAX_PARTS}) {
            Spec<Costume> spec = BARE.with(Costume.PARTS, Collections.nCopies(layers, part(kind)));

            assertThat(Allocation.bytesOf(() -> model(spec))).isLessThan(layers * one);
        }
    }
}
