package dev.kumite.assets.look;

import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kumite.anim.Skeleton;
import dev.kumite.anim.rig.BodyType;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3f;

/** Small files for tests of faces. */
final class FaceProps {
    private static final int RATE = 16_000;
    private static final int PITCH_HERTZ = 120;
    private static final int[] FORMANTS_OF_AH = {750, 1150, 2600};

    private FaceProps() {}

    /** Returns a WAV file of half a second of "ah": a buzz through that vowel's resonances. */
    static byte[] ah() {
        int samples = RATE / 2;
        ByteBuffer wav = ByteBuffer.allocate(44 + 2 * samples).order(ByteOrder.LITTLE_ENDIAN);
        wav.put("RIFF".getBytes(StandardCharsets.US_ASCII)).putInt(36 + 2 * samples);
        wav.put("WAVEfmt ".getBytes(StandardCharsets.US_ASCII)).putInt(16);
        wav.putShort((short) 1).putShort((short) 1).putInt(RATE).putInt(2 * RATE);
        wav.putShort((short) 2).putShort((short) 16);
        wav.put("data".getBytes(StandardCharsets.US_ASCII)).putInt(2 * samples);
        for (int i = 0; i < samples; i++) {
            double since = i % (RATE / PITCH_HERTZ) / (double) RATE;
            double ring = IntStream.of(FORMANTS_OF_AH)
                    .mapToDouble(hertz -> Math.sin(2 * Math.PI * hertz * since) * 750 / hertz)
                    .sum();
            wav.putShort((short) (9000 * ring * Math.exp(-300 * since)));
        }
        return wav.array();
    }

    /** Returns a human skeleton with two triangles on its head, each a mesh with these morph targets. */
    static String gltf(String... targets) throws IOException {
        ByteBuffer data = ByteBuffer.allocate(72).order(ByteOrder.LITTLE_ENDIAN);
        data.asFloatBuffer()
                .put(new float[] {0, 0, 0.1f, 0.08f, 0.22f, 0.1f, -0.08f, 0.22f, 0.1f})
                .put(new float[] {0, -0.03f, 0, 0, 0, 0, 0, 0, 0});
        var root = (ObjectNode)
                new JsonMapper().readTree("""
                {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}],
                 "buffers": [{"byteLength": 72, "uri": "data:application/octet-stream;base64,%s"}],
                 "bufferViews": [{"buffer": 0, "byteLength": 72}],
                 "accessors": [{"bufferView": 0, "type": "VEC3", "componentType": 5126, "count": 3},
                               {"bufferView": 0, "byteOffset": 36, "type": "VEC3", "componentType": 5126, "count": 3}]}
                """.formatted(Base64.getEncoder().encodeToString(data.array())));
        Skeleton skeleton = BodyType.BASE.rig().skeleton();
        for (int joint = 0; joint < skeleton.jointCount(); joint++) {
            Vector3f place = skeleton.newPose().translation(joint, new Vector3f());
            add(root, skeleton.names().get(joint), skeleton.parent(joint))
                    .putArray("translation")
                    .add(place.x)
                    .add(place.y)
                    .add(place.z);
        }
        for (String name : new String[] {"skin", "teeth"}) {
            add(root, name, skeleton.names().indexOf("head"))
                    .put("mesh", root.withArrayProperty("meshes").size());
            ObjectNode mesh = root.withArrayProperty("meshes").addObject().put("name", name);
            ObjectNode primitive = mesh.putArray("primitives").addObject();
            primitive.putObject("attributes").put("POSITION", 0);
            Stream.of(targets).forEach(target -> {
                primitive.withArrayProperty("targets").addObject().put("POSITION", 1);
                mesh.withObjectProperty("extras")
                        .withArrayProperty("targetNames")
                        .add(target);
            });
        }
        return root.toString();
    }

    private static ObjectNode add(ObjectNode root, String name, int parent) {
        var nodes = root.withArrayProperty("nodes");
        if (parent != Skeleton.NONE) {
            ((ObjectNode) nodes.get(parent)).withArrayProperty("children").add(nodes.size());
        }
        return nodes.addObject().put("name", name);
    }
}
