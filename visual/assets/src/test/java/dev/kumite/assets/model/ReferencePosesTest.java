package dev.kumite.assets.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kumite.anim.Animation;
import dev.kumite.anim.ModelPose;
import dev.kumite.anim.Pose;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.model.Mesh;
import dev.kumite.anim.model.Model;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4x3f;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every public model, against the poses that three.js gives it. */
class ReferencePosesTest {
    private static final ObjectMapper JSON = new ObjectMapper();
    private static final float BASIS_TOLERANCE = 1e-3f;

    static Stream<String> files() {
        return Stream.concat(PublicModels.models().stream(), PublicModels.captures().stream());
    }

    @ParameterizedTest
    @MethodSource("files")
    void everySampleMatches(String name) throws IOException {
        ModelFile file = PublicModels.read(name);
        JsonNode reference = JSON.readTree(PublicModels.path(name.replaceFirst("\\.\\w+$", ".expected.json"))
                .toFile());
        List<Animation> animations = List.copyOf(file.model().animations().values());
        List<JsonNode> clips = Stream.of("clips", "extraClips")
                .flatMap(key -> reference.path(key).valueStream())
                .toList();

        assertThat(animations).hasSize(reference.path("clipCount").asInt(1));
        assertThat(clips).isNotEmpty().allSatisfy(clip -> {
            Animation animation = animations.get(clip.path("index").asInt());
            assertThat(animation.duration()).isCloseTo(clip.get("duration").floatValue(), within(1e-3f));
            assertThat(clip.get("samples"))
                    .isNotEmpty()
                    .allSatisfy(sample -> assertMatches(file, animation, reference, sample));
        });
    }

    @Test
    void theKnightHasItsClipsByNameAndOneTextureOnSkinnedAndRigidMeshes() {
        Model knight = PublicModels.read("gltf/Knight/Knight.glb").model();
        Mesh helmet = knight.meshes().stream()
                .filter(mesh -> mesh.name().equals("Knight_Helmet"))
                .findFirst()
                .orElseThrow();

        assertThat(knight.animations()).containsKey("Unarmed_Melee_Attack_Kick");
        assertThat(knight.meshes())
                .hasSize(15)
                .filteredOn(mesh -> mesh.skin().size() == 41)
                .hasSize(6);
        assertThat(knight.skeleton().parent(helmet.skin().joint(0)))
                .isEqualTo(knight.skeleton().joint("head"));
        assertThat(knight.meshes())
                .allSatisfy(mesh -> assertThat(mesh.material().texture())
                        .isNotNull()
                        .isSameAs(helmet.material().texture()));
    }

    private static void assertMatches(ModelFile file, Animation animation, JsonNode reference, JsonNode sample) {
        Skeleton skeleton = animation.skeleton();
        Pose pose = skeleton.newPose();
        animation.sample(sample.get("time").floatValue(), pose);
        ModelPose model = new ModelPose(skeleton).update(pose);
        float tolerance = 1e-4f * Math.max(1, reference.get("maxAbs").floatValue());
        for (int i = 0; i < reference.get("joints").size(); i++) {
            JsonNode listed = reference.get("joints").get(i);
            int node = listed.path("node").asInt(i);
            int joint = IntStream.range(0, skeleton.jointCount())
                    .filter(candidate -> file.node(candidate) == node)
                    .findFirst()
                    .orElseThrow();
            float[] columns = model.transform(joint, new Matrix4x3f()).get(new float[12]);
            assertThat(skeleton.names().get(joint)).isEqualTo(listed.get("name").asText(""));
            assertThat(Arrays.copyOfRange(columns, 9, 12))
                    .containsExactly(floats(sample.get("positions").get(i)), within(tolerance));
            if (sample.has("basis")) {
                assertThat(Arrays.copyOf(columns, 9))
                        .containsExactly(floats(sample.get("basis").get(i)), within(BASIS_TOLERANCE));
            }
        }
        // The one model that has morph targets has them on one mesh.
        for (JsonNode weights : sample.path("morphWeights")) {
            for (int i = 0; i < weights.size(); i++) {
                assertThat(pose.morph(i)).isCloseTo(weights.get(i).floatValue(), within(1e-4f));
            }
        }
    }

    private static float[] floats(JsonNode list) {
        return JSON.convertValue(list, float[].class);
    }
}
