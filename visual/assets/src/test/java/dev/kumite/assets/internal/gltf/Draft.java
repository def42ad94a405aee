package dev.kumite.assets.internal.gltf;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;

/** A glTF file that a test changes. It begins as a triangle on two joints, with a clip that slides the second. */
final class Draft {
    static final int BYTES = 5121;
    static final int SHORTS = 5122;
    static final int FLOATS = 5126;

    private static final Map<String, Integer> WIDTHS = Map.of("SCALAR", 1, "VEC2", 2, "VEC3", 3, "VEC4", 4, "MAT4", 16);
    private static final JsonMapper LOOSE = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES, JsonReadFeature.ALLOW_SINGLE_QUOTES)
            .build();

    final ObjectNode root;
    private final ByteBuffer data = ByteBuffer.allocate(4096).order(ByteOrder.LITTLE_ENDIAN);

    Draft() throws IOException {
        root = (ObjectNode) LOOSE.readTree("""
                {asset: {version: '2.0'}, scene: 0, scenes: [{nodes: [0, 2]}], buffers: [{}],
                 nodes: [{name: 'tip', mesh: 0, skin: 0}, {name: 'tip', translation: [0, 1, 0]}, {children: [1]}],
                 skins: [{joints: [2, 1]}],
                 meshes: [{primitives: [{attributes: {POSITION: 0, JOINTS_0: 1, WEIGHTS_0: 2}}]}],
                 animations: [{channels: [{sampler: 0, target: {node: 1, path: 'translation'}}],
                               samplers: [{input: 3, output: 4}]}]}""");
        accessor("VEC3", FLOATS, 0, 0, 0, 1, 0, 0, 0, 1, 0);
        accessor("VEC4", BYTES, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0);
        accessor("VEC4", FLOATS, 1, 0, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0);
        accessor("SCALAR", FLOATS, 0, 2);
        accessor("VEC3", FLOATS, 0, 1, 0, 4, 1, 0);
    }

    /** Adds an accessor and a view with the same index, and returns that. */
    int accessor(String type, int component, double... values) {
        int start = data.position();
        for (double value : values) {
            switch (component) {
                case BYTES -> data.put((byte) (int) value);
                case SHORTS -> data.putShort((short) value);
                default -> data.putFloat((float) value);
            }
        }
        int index = root.withArrayProperty("accessors").size();
        root.withArrayProperty("bufferViews")
                .addObject()
                .put("buffer", 0)
                .put("byteOffset", start)
                .put("byteLength", data.position() - start);
        root.withArrayProperty("accessors")
                .addObject()
                .put("bufferView", index)
                .put("type", type)
                .put("componentType", component)
                .put("count", values.length / WIDTHS.get(type));
        root.withObject("/buffers/0").put("byteLength", data.position());
        return index;
    }

    /** Sets a key of an object, to JSON whose keys need no quotes. */
    Draft set(String pointer, Object json) throws IOException {
        JsonPointer at = JsonPointer.compile(pointer);
        JsonNode value = LOOSE.readTree(json.toString());
        root.withObject(at.head()).set(at.last().getMatchingProperty(), value);
        return this;
    }

    byte[] binary() {
        return Arrays.copyOf(data.array(), data.position());
    }

    /** Returns it as text, with the data embedded unless the buffer has a URI already. */
    String text() {
        ObjectNode copy = root.deepCopy();
        if (!copy.at("/buffers/0").has("uri")) {
            copy.withObject("/buffers/0").put("uri", dataUri(binary()));
        }
        return copy.toPrettyString();
    }

    byte[] glb() {
        byte[] json = root.toString().getBytes(StandardCharsets.UTF_8);
        int length = 28 + json.length + data.position();
        return ByteBuffer.allocate(length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put("glTF".getBytes(StandardCharsets.UTF_8))
                .putInt(2)
                .putInt(length)
                .putInt(json.length)
                .put("JSON".getBytes(StandardCharsets.UTF_8))
                .put(json)
                .putInt(data.position())
                .put("BIN\0".getBytes(StandardCharsets.UTF_8))
                .put(binary())
                .array();
    }

    static String dataUri(byte[] bytes) {
        return "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(bytes);
    }
}
