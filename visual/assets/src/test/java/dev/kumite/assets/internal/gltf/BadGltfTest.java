package dev.kumite.assets.internal.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.databind.JsonNode;
import dev.kumite.assets.AssetPath;
import dev.kumite.core.problem.ProblemException;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.assertj.core.api.AbstractThrowableAssert;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadGltfTest {
    @TempDir
    Path folder;

    private AbstractThrowableAssert<?, ? extends Throwable> assertRefused(Path file) {
        return assertThatThrownBy(() -> Gltf.read(AssetPath.of(file)))
                .isInstanceOf(ProblemException.class)
                .hasMessageStartingWith(file + ": ");
    }

    private Path write(Draft draft) throws IOException {
        return Files.writeString(folder.resolve("a.gltf"), draft.text());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            /asset/version         | '1.0'                          | this is glTF "1.0"; export it as glTF 2.0
            /asset                 | null                           | asset.version is missing
            /extensionsRequired    | ['KHR_draco_mesh_compression'] | requires the extension "KHR_draco_mesh_compression"
            /nodes/1/children      | [2]                            | nodes[2].children[0] makes a cycle
            /nodes/0/children      | [0]                            | nodes[0].children[0] makes a cycle
            /nodes/0/children      | [1]                            | gives nodes[1] a second parent
            /nodes/0/mesh          | 4                              | nodes[0].mesh is 4, but there is no meshes[4]
            /nodes/1/rotation      | [0, 0, 0, 0]                   | nodes[1]: the joint "tip" has a transform that is not
            /nodes/1/scale         | [1, 1]                         | must be a list of 3 numbers, not a list of 2
            /skins/0/joints        | [2]                            | has a vertex on a joint that its skin lacks
            /buffers/0/uri         | 'gone.bin'                     | gone.bin: cannot read it: there is no such file
            /buffers/0/uri         | 'https://model.invalid/a.bin'  | never a URL
            /buffers/0/uri         | 'file:a.gltf'                  | never a URL
            /buffers/0/uri         | '%2F/model.invalid/a.bin'      | never a URL
            /buffers/0/uri         | '../a.bin'                     | leaves the model's folder
            /buffers/0/uri         | 'in/%2E%2E%5C../a.bin'         | leaves the model's folder
            /nodes/0/scale         | [1, 3e38, 1]                   | too far out to compute
            /buffers/0/uri         | 'data:;base64,**'              | not valid base 64
            /buffers/0/uri         | 'data:;base64,AAAA'            | is truncated: it has 3 bytes, and needs 128
            /bufferViews/0/byteOffset | 2147483647                  | bufferViews[0] runs past the end of buffers[0]
            /bufferViews/0/byteStride | 2147483647                  | accessors[0] needs 4294967306 bytes
            /accessors/3/count     | 3                              | accessors[3] needs 12 bytes, but bufferViews[3] has 8
            /accessors/3/count     | 2000000000                     | accessors[3] is too large
            /accessors/0/count     | 60000000                       | passes the limit of 67108864 numbers
            /accessors/0/count     | 1e12                           | accessors[0].count must be a whole number
            /accessors/4/count     | 1                              | samplers[0]: a track has 2 times and 3 numbers
            /accessors/2/count     | 2                              | WEIGHTS_0 names an accessor of 2 elements, where 3
            /animations/0/channels/0/target/path | 'Scale'          | scale or weights, not "Scale"
            /accessors/4/type      | 'VEC2'                         | whose type must be VEC3
            """)
    void aMistakeIsNamed(String pointer, String value, String message) throws IOException {
        assertRefused(write(new Draft().set(pointer, value))).hasMessageContaining(message);
    }

    @Test
    void aFileCutShortAnywhereIsSaidToBeTruncated() throws IOException {
        byte[] glb = new Draft().glb();
        String text = new Draft().text();
        for (int length = 4; length < glb.length; length += 7) {
            assertRefused(Files.write(folder.resolve("a.glb"), Arrays.copyOf(glb, length)))
                    .hasMessageContaining("truncated");
        }
        for (int length = 1; length < text.length(); length += 5) {
            assertRefused(Files.writeString(folder.resolve("a.gltf"), text.substring(0, length)))
                    .hasMessageContaining("truncated");
        }
    }

    @Test
    void whatIsNotGltfOrIsFarTooLargeIsRefused() throws IOException {
        Path file = folder.resolve("a.gltf");

        assertRefused(Files.writeString(file, "")).hasMessageContaining("empty");
        assertRefused(Files.writeString(file, "{\n nodes }")).hasMessageContaining("JSON is wrong at line 2");
        assertRefused(Files.writeString(file, "[".repeat(100))).hasMessageContaining("nested 64 deep");
        assertRefused(write(new Draft().set("/nodes", "[" + "{},".repeat(4096) + "{}]")))
                .hasMessageContaining("at most 4096 nodes");
    }

    @Test
    void whatASmallFileCanAskForManyTimesIsCounted() throws IOException {
        assertRefused(write(new Draft().set("/animations", "[" + "{},".repeat(4096) + "{}]")))
                .hasMessageContaining("at most 4096 animations");

        // Every image is the same view: a PNG of one pixel, and 8 MB of nothing.
        int length = 8 << 20;
        Files.write(folder.resolve("a.bin"), Arrays.copyOf(png(1), length));
        Draft draft = new Draft();
        draft.root.withArrayProperty("buffers").addObject().put("uri", "a.bin").put("byteLength", length);
        draft.root.withArrayProperty("bufferViews").addObject().put("buffer", 1).put("byteLength", length);
        draft.set("/images", numbered("{bufferView: 5}"))
                .set("/textures", numbered("{source: #}"))
                .set("/materials", numbered("{pbrMetallicRoughness: {baseColorTexture: {index: #}}}"))
                .set("/meshes/0/primitives", numbered("{attributes: {POSITION: 0}, material: #}"));
        assertRefused(write(draft)).hasMessageContainingAll("images[63] is too large", "536870912 bytes");
    }

    private static List<String> numbered(String item) {
        return IntStream.range(0, 64).mapToObj(i -> item.replace("#", "" + i)).toList();
    }

    @Test
    void aTextureMustBeWholeAndOfASensibleSize() throws IOException {
        Draft draft = new Draft()
                .set("/textures", "[{source: 0}]")
                .set("/materials", "[{pbrMetallicRoughness: {baseColorTexture: {index: 0}}}]")
                .set("/images", "[{uri: 'skin.png'}]")
                .set("/meshes/0/primitives/0/material", 0);
        Path image = folder.resolve("skin.png");

        assertRefused(write(draft)).hasMessageContainingAll("images[0].uri", "skin.png", "no such file");
        Files.write(image, png(8193));
        assertRefused(write(draft)).hasMessageContaining("is 8193 by 1 pixels; the limit is 8192");
        Files.write(image, Arrays.copyOf(png(8), 45));
        assertRefused(write(draft)).hasMessageContaining("(\"skin.png\") is truncated or damaged");
        Files.writeString(image, "GIF89a");
        assertRefused(write(draft)).hasMessageContaining("neither a PNG nor a JPEG");
    }

    @Test
    void noValueAtAnyKeyGivesAnythingButAModelOrAProblem() throws IOException {
        List<String> pointers = keysUnder(new Draft().root, "").toList();
        assertThat(pointers).contains("/animations/0/samplers/0/input");
        for (String pointer : pointers) {
            for (String value : List.of("null", "-1", "0", "1", "2147483647", "'x'", "[]", "[1]", "[[]]", "{}")) {
                Path file = Files.write(
                        folder.resolve("a.glb"), new Draft().set(pointer, value).glb());
                Throwable thrown = catchThrowable(() -> Gltf.read(AssetPath.of(file)));

                assertThat(thrown == null || thrown instanceof ProblemException)
                        .as("%s = %s gave %s", pointer, value, thrown)
                        .isTrue();
            }
        }
    }

    private static Stream<String> keysUnder(JsonNode node, String pointer) {
        if (node.isArray()) {
            return IntStream.range(0, node.size()).boxed().flatMap(i -> keysUnder(node.get(i), pointer + "/" + i));
        }
        return node.propertyStream().flatMap(property -> {
            String key = pointer + "/" + property.getKey();
            return Stream.concat(Stream.of(key), keysUnder(property.getValue(), key));
        });
    }

    private static byte[] png(int width) throws IOException {
        var out = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(width, 1, BufferedImage.TYPE_INT_RGB), "png", out);
        return out.toByteArray();
    }
}
