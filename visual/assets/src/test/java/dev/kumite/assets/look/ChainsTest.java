package dev.kumite.assets.look;

import static dev.kumite.assets.look.Studio.LIBRARY;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.model.Mesh;
import dev.kumite.anim.rig.BodyType;
import dev.kumite.assets.AssetPath;
import dev.kumite.assets.internal.costume.CostumeFiles;
import dev.kumite.core.problem.Problems;
import dev.kumite.fight.Fighter;
import dev.kumite.fight.Status;
import dev.kumite.view.PosedModel;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The samples of the page on cloth, with a model in centimetres that has a tail and a cape. */
class ChainsTest {
    private static final Pattern SAMPLE = Pattern.compile("```yaml\\R# (\\S+)\\R(.*?)```", Pattern.DOTALL);
    private static final Skeleton BODY = BodyType.BASE.rig().skeleton();

    @TempDir
    Path folder;

    @BeforeEach
    void writeSamples() throws IOException {
        Matcher samples = SAMPLE.matcher(Files.readString(Path.of("../../docs/cloth.md")));
        while (samples.find()) {
            Files.writeString(folder.resolve(samples.group(1)), samples.group(2));
        }
        Files.writeString(folder.resolve("fox.gltf"), fox());
    }

    /** Its only flesh is a block for a head. */
    private static String fox() throws IOException {
        ByteBuffer block = ByteBuffer.allocate(9 * 12).order(ByteOrder.LITTLE_ENDIAN);
        IntStream.range(0, 9)
                .forEach(i ->
                        block.putFloat(i % 2 * 16 - 8).putFloat(i / 2 % 2 * 22).putFloat(i / 4 % 2 * 16 - 8));
        var root = (ObjectNode)
                new JsonMapper().readTree("""
                {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
                 "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
                 "accessors": [{"bufferView": 0, "type": "VEC3", "componentType": 5126, "count": 9}],
                 "bufferViews": [{"buffer": 0, "byteLength": 108}],
                 "buffers": [{"byteLength": 108, "uri": "data:application/octet-stream;base64,%s"}]}
                """.formatted(Base64.getEncoder().encodeToString(block.array())));
        ArrayNode nodes = root.putArray("nodes");
        for (int joint = 0; joint < BODY.jointCount(); joint++) {
            add(
                    nodes,
                    BODY.names().get(joint),
                    BODY.parent(joint),
                    BODY.newPose().translation(joint, new Vector3f()).mul(100));
        }
        ((ObjectNode) nodes.get(BODY.joint("head"))).put("mesh", 0);
        addChain(nodes, "tail", "pelvis", 0, 5);
        addChain(nodes, "cape_left", "spine_03", 10, 4);
        addChain(nodes, "cape_right", "spine_03", -10, 4);
        return root.toString();
    }

    private static void addChain(ArrayNode nodes, String name, String parent, float x, int joints) {
        add(nodes, name + "_1", BODY.joint(parent), new Vector3f(x, 0, -14));
        for (int joint = 2; joint <= joints; joint++) {
            add(nodes, name + "_" + joint, nodes.size() - 1, new Vector3f(0, -8, -10));
        }
    }

    private static void add(ArrayNode nodes, String name, int parent, Vector3f offset) {
        if (parent != Skeleton.NONE) {
            nodes.get(parent).withArrayProperty("children").add(nodes.size());
        }
        nodes.addObject()
                .put("name", name)
                .putArray("translation")
                .add(offset.x)
                .add(offset.y)
                .add(offset.z);
    }

    private Fighter fox(String text, String replacement) throws IOException {
        Path file = folder.resolve("changed.yaml");
        Files.writeString(file, Files.readString(folder.resolve("fox.yaml")).replace(text, replacement));
        return LIBRARY.fighter(file.toString(), LIBRARY.defaultRules());
    }

    private static Vector3f find(Studio studio, String joint) {
        var figure = (PosedModel) studio.view.figure(0);
        return figure.toStage()
                .transformPosition(
                        figure.joints().position(figure.model().skeleton().joint(joint), new Vector3f()));
    }

    private static Studio standing(Fighter fighter) {
        var studio = new Studio(fighter, fighter);
        studio.rest(300);
        IntStream.range(0, 120).forEach(tick -> studio.step());
        return studio;
    }

    /** Returns how far the tail's tip rises against its root in a dash. */
    private static float rise(Studio studio) {
        float hanging = find(studio, "tail_5").y - find(studio, "tail_1").y;
        float highest = hanging;
        studio.body.controller().tryStart(studio.body.fighter().move("dash").orElseThrow());
        for (int tick = 0; tick < 30; tick++) {
            studio.step();
            highest = Math.max(highest, find(studio, "tail_5").y - find(studio, "tail_1").y);
        }
        return highest - hanging;
    }

    @Test
    void aModelsChainsHangAndSwingByItsWeightAndLieOnTheFloor() throws IOException {
        Studio heavy = standing(fox("", ""));
        assertThat(find(heavy, "cape_left_1").y - find(heavy, "cape_left_4").y).isGreaterThan(33);

        assertThat(rise(heavy)).isGreaterThan(5).isLessThan(rise(standing(fox("heavy", "slim"))));

        heavy.body.controller().interrupt(Status.KNOCKDOWN, 90);
        IntStream.range(0, 60).forEach(tick -> heavy.step());
        assertThat(find(heavy, "tail_5").y).isBetween(-3f, 5f);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '\'', textBlock = """
            tail_1       | tale_1                           | 6 | did you mean "tail_1"
            tail_1       | tail_5                           | 6 | needs exactly one child
            tail_1       | spine_02                         | 6 | moves the body itself
            tail_1       | cape_left_2                      | 6 | hangs twice
            braid        | fur                              | 7 | unknown fabric "fur"
            fabric.tail  | fabric.ears                      | 7 | name its joints in hang.ears
            cape_right_1 | cape_right_2                     | 8 | have 4 and 3 joints
            cape_right_1 | cape_right_1, cape_left_1        | 8 | at least 3 strands
            model: fox.gltf | costume: mira.costume         | 8 | only for a model
            """)
    void aWrongHintIsNamedWithItsLine(String text, String replacement, int line, String message) throws IOException {
        var problems = new Problems();

        Studio.LOOKS.check(fox(text, replacement), problems);

        assertThat(problems.list()).singleElement().asString().contains("changed.yaml:" + line, message);
    }

    @Test
    void theCostumeHasCardsForHairInACrowd() {
        var attire =
                CostumeFiles.read(AssetPath.of(folder.resolve("mira.costume"))).attire(0);
        List<Mesh> round = attire.model().meshes().stream()
                .filter(mesh -> mesh.name().startsWith("hair"))
                .toList();
        List<Mesh> cards = attire.distant().meshes().stream()
                .filter(mesh -> mesh.name().startsWith("hair"))
                .toList();

        assertThat(round).extracting(Mesh::name).containsExactly("hair");
        assertThat(cards).extracting(Mesh::name).containsExactly("hair-cards");
        assertThat(cards.get(0).material().isDoubleSided()).isTrue();
        assertThat(cards.get(0).triangles().limit())
                .isLessThan(round.get(0).triangles().limit() / 4);
    }
}
