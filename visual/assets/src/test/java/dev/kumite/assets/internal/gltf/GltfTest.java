package dev.kumite.assets.internal.gltf;

import static dev.kumite.assets.internal.gltf.Draft.BYTES;
import static dev.kumite.assets.internal.gltf.Draft.FLOATS;
import static dev.kumite.assets.internal.gltf.Draft.SHORTS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Pose;
import dev.kumite.anim.model.Material;
import dev.kumite.anim.model.Mesh;
import dev.kumite.anim.model.Mesh.Attribute;
import dev.kumite.anim.model.Model;
import dev.kumite.assets.AssetPath;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.joml.Matrix4x3f;
import org.joml.Vector3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GltfTest {
    private static final String PRIMITIVE = "/meshes/0/primitives/0";

    @TempDir
    Path folder;

    private final Draft draft = new Draft();

    GltfTest() throws IOException {}

    private Model model() throws IOException {
        return Gltf.read(AssetPath.of(Files.writeString(folder.resolve("a.gltf"), draft.text())))
                .model();
    }

    private Mesh mesh() throws IOException {
        return model().meshes().get(0);
    }

    private static void assertHolds(FloatBuffer buffer, float... expected) {
        float[] values = new float[buffer.remaining()];
        buffer.get(values);
        assertThat(values).containsExactly(expected, within(1e-3f));
    }

    @Test
    void theDataMayBeEmbeddedInAChunkOrInAFileWithAnEscapedName() throws IOException {
        Model embedded = model();
        Model binary = Gltf.read(AssetPath.of(Files.write(folder.resolve("a.glb"), draft.glb())))
                .model();
        Files.write(Files.createDirectory(folder.resolve("my data")).resolve("a+b 100%.bin"), draft.binary());
        draft.set("/buffers/0/uri", "'my%20data/a+b 100%.bin'");

        assertThat(List.of(embedded, binary, model())).allSatisfy(model -> {
            Pose pose = model.skeleton().newPose();
            model.animations().get("0").sample(0.5f, pose);
            assertThat(pose.translation(1, new Vector3f())).isEqualTo(new Vector3f(1, 1, 0));
            assertHolds(model.meshes().get(0).get(Attribute.POSITION), 0, 0, 0, 1, 0, 0, 0, 1, 0);
        });
    }

    @Test
    void aBoneIsFoundBeforeAMeshOfItsNameAndEveryClipHasANameOfItsOwn() throws IOException {
        draft.set("/animations", "[{name: 'jab'}, {}, {name: 'jab'}, {name: '1'}]");
        Gltf gltf = Gltf.read(AssetPath.of(Files.writeString(folder.resolve("a.gltf"), draft.text())));

        assertThat(gltf.model().skeleton().names()).containsExactly("", "tip", "tip");
        assertThat(gltf.node(gltf.model().skeleton().joint("tip"))).isEqualTo(1);
        assertThat(gltf.model().animations().keySet()).containsExactly("jab", "1", "jab#2", "1#3");
    }

    @Test
    void aSkinUndoesItsBindPose() throws IOException {
        draft.set(
                "/skins/0/inverseBindMatrices",
                draft.accessor(
                        "MAT4", FLOATS, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1,
                        0, 0, -1, 0, 1));
        Model model = model();
        Pose pose = model.skeleton().newPose();
        model.animations().get("0").sample(2, pose);

        Matrix4x3f moved = model.meshes()
                .get(0)
                .skin()
                .transform(1, new ModelPose(model.skeleton()).update(pose), new Matrix4x3f());

        assertThat(moved.transformPosition(new Vector3f(0, 1, 0))).isEqualTo(new Vector3f(4, 1, 0));
    }

    @Test
    void ofMoreThanFourInfluencesTheStrongestAreKeptAndAddUpToOne() throws IOException {
        draft.set(
                PRIMITIVE + "/attributes/JOINTS_1", draft.accessor("VEC4", BYTES, 1, 1, 1, 1, 9, 9, 9, 9, 0, 0, 0, 0));
        draft.set(
                PRIMITIVE + "/attributes/WEIGHTS_1",
                draft.accessor("VEC4", FLOATS, 2, 2, 2, 4, 0, 0, 0, 0, 0, 0, 0, 0));

        assertHolds(mesh().get(Attribute.JOINTS), 1, 1, 1, 1, 0, 1, 0, 0, 1, 0, 0, 0);
        assertHolds(mesh().get(Attribute.WEIGHTS), 0.4f, 0.2f, 0.2f, 0.2f, 0.5f, 0.5f, 0, 0, 1, 0, 0, 0);
    }

    @Test
    void aMeshWithNoSkinRidesOnItsNodeAndAMirrorTurnsItsTriangles() throws IOException {
        draft.set("/nodes/0/skin", "null")
                .set("/nodes/0/matrix", "[0, 2, 0, 0, 2, 0, 0, 0, 0, 0, 2, 0, 5, 0, 0, 1]")
                .set("/nodes/2/mesh", 0)
                .set("/scenes/0/nodes", "[0]");
        Model model = model();
        Mesh mesh = model.meshes().get(0);

        Matrix4x3f placed = mesh.skin().transform(0, new ModelPose(model.skeleton()), new Matrix4x3f());

        assertThat(model.meshes()).as("those in the scene").hasSize(1);
        assertThat(placed.transformPosition(new Vector3f(1, 2, 3)).distance(9, 2, 6))
                .isLessThan(1e-4f);
        assertThat(corners(mesh)).isEqualTo("[2, 1, 0]");
    }

    @Test
    void aSparseMorphTargetHasItsNameAndRestWeight() throws IOException {
        int places = draft.accessor("SCALAR", BYTES, 2);
        int offsets = draft.accessor("VEC3", FLOATS, 7, 8, 9);
        int target = draft.accessor("VEC3", FLOATS);
        draft.set("/accessors/" + target + "/bufferView", "null")
                .set("/accessors/" + target + "/count", 3)
                .set(
                        "/accessors/" + target + "/sparse",
                        "{count: 1, indices: {bufferView: %d, componentType: 5121}, values: {bufferView: %d}}"
                                .formatted(places, offsets))
                .set(PRIMITIVE + "/targets", "[{}, {POSITION: " + target + "}]")
                .set("/meshes/0/extras", "{targetNames: ['blink']}")
                .set("/meshes/0/weights", "[0, 0.25]");

        assertThat(model().skeleton().morphs()).containsExactly("blink", "morph.1");
        assertThat(model().skeleton().newPose().morph(1)).isEqualTo(0.25f);
        assertThat(mesh().morphs()).containsExactly(1);
        assertHolds(mesh().morphOffsets(1), 0, 0, 0, 0, 0, 0, 7, 8, 9);
    }

    @Test
    void cubicMorphKeysAreSplitByTarget() throws IOException {
        int keys = draft.accessor("SCALAR", FLOATS, 9, 9, 0, 1, 2, 0, 0, 0, 0, 3, 9, 9);
        draft.set(PRIMITIVE + "/targets", "[{}, {}]")
                .set("/animations/0/channels/0/target", "{node: 0, path: 'weights'}")
                .set("/animations/0/samplers", "[{input: 3, interpolation: 'CUBICSPLINE', output: " + keys + "}]");
        Model model = model();
        Pose pose = model.skeleton().newPose();

        model.animations().get("0").sample(1, pose);

        assertThat(List.of(pose.morph(0), pose.morph(1))).containsExactly(0.5f, 2f);
    }

    @Test
    void interleavedAndNormalisedNumbersAreDecodedAndColoursBecomeSrgb() throws IOException {
        int normals = draft.accessor("VEC4", SHORTS, 32767, 0, 0, 5, 0, -32768, 0, 5, 0, 0, 32767, 5);
        int colours = draft.accessor("VEC4", BYTES, 255, 0, 0, 9, 0, 55, 0, 9, 0, 0, 255, 9);
        draft.set("/accessors/" + normals + "/type", "'VEC3'")
                .set("/accessors/" + normals + "/normalized", true)
                .set("/bufferViews/" + normals + "/byteStride", 8)
                .set("/accessors/" + colours + "/normalized", true)
                .set(PRIMITIVE + "/attributes/NORMAL", normals)
                .set(PRIMITIVE + "/attributes/COLOR_0", colours);

        assertHolds(mesh().get(Attribute.NORMAL), 1, 0, 0, 0, -1, 0, 0, 0, 1);
        assertHolds(mesh().get(Attribute.COLOUR), 1, 0, 0, 0, 0.502f, 0, 0, 0, 1);
    }

    @ParameterizedTest
    @CsvSource({"5, '[0, 1, 2, 1, 0, 2]'", "6, '[0, 1, 2, 0, 2, 0]'", "1, ''"})
    void stripsAndFansBecomeTrianglesAndLinesAreLeftOut(int mode, String corners) throws IOException {
        draft.set(PRIMITIVE + "/mode", mode).set(PRIMITIVE + "/indices", draft.accessor("SCALAR", BYTES, 0, 1, 2, 0));

        assertThat(model().meshes().stream().map(GltfTest::corners).findFirst().orElse(""))
                .isEqualTo(corners);
    }

    private static String corners(Mesh mesh) {
        int[] corners = new int[mesh.triangles().remaining()];
        mesh.triangles().get(corners);
        return Arrays.toString(corners);
    }

    @Test
    void aMaterialKeepsItsColourCutoffSidesAndPlacedTexture() throws IOException {
        var grey = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
        grey.getRaster().setSample(0, 0, 0, 0x40);
        ImageIO.write(grey, "png", folder.resolve("grey.png").toFile());
        draft.set("/images", "[{uri: 'grey.png'}]")
                .set("/textures", "[{source: 0}]")
                .set("/extensionsRequired", "['KHR_texture_transform']")
                .set("/materials", """
                        [{doubleSided: true, alphaMode: 'MASK', alphaCutoff: 0.25, pbrMetallicRoughness: {
                          baseColorFactor: [1, 0.216, 0, 1], baseColorTexture: {index: 0, texCoord: 1, extensions: {
                            KHR_texture_transform: {offset: [0, 1], rotation: 1.5707963, scale: [0.5, 0.5]}}}}}]""")
                .set(PRIMITIVE + "/material", 0)
                .set(PRIMITIVE + "/attributes/TEXCOORD_1", draft.accessor("VEC2", FLOATS, 0, 0, 1, 0, 0, 1));
        Material material = mesh().material();

        assertThat(material.argb()).isEqualTo(0xffff8000);
        assertThat(material.alphaCutoff()).isEqualTo(0.25f);
        assertThat(material.isDoubleSided()).isTrue();
        assertThat(material.texture().getRGB(0, 0)).isEqualTo(0xff404040);
        assertHolds(mesh().get(Attribute.UV), 0, 1, 0, 0.5f, 0.5f, 1);
    }
}
