package dev.kumite.assets.internal.gltf;

import dev.kumite.assets.internal.Json;
import dev.kumite.assets.internal.JsonParsing;
import dev.kumite.core.problem.ProblemException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;

/** A file's JSON, and the binary chunk that follows it in a GLB. The first bytes tell the two forms apart. */
record Container(Json root, Optional<ByteBuffer> binary) {
    /** "glTF", "JSON" and "BIN", read as little-endian numbers. */
    private static final int MAGIC = 0x46546C67;

    private static final int JSON_CHUNK = 0x4E4F534A;
    private static final int BINARY_CHUNK = 0x004E4942;
    private static final int VERSION = 2;

    static Container of(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        if (bytes.length < Integer.BYTES || in.getInt() != MAGIC) {
            return new Container(JsonParsing.parse(bytes, "glTF"), Optional.empty());
        }
        long version = word(in);
        if (version != VERSION) {
            throw new ProblemException("this is version " + version + " of GLB; export it as glTF 2.0");
        }
        long length = word(in);
        requireUpTo(in, length);
        in.limit((int) Math.max(length, in.position()));
        ByteBuffer json = chunk(in, JSON_CHUNK)
                .orElseThrow(() -> new ProblemException("the file is damaged: its first chunk is not JSON"));
        return new Container(
                JsonParsing.parse(unpadded(json), "glTF"),
                in.hasRemaining() ? chunk(in, BINARY_CHUNK) : Optional.empty());
    }

    private static Optional<ByteBuffer> chunk(ByteBuffer in, int wantedType) {
        long length = word(in);
        long type = word(in);
        requireUpTo(in, in.position() + length);
        ByteBuffer chunk = in.slice(in.position(), (int) length);
        in.position(in.position() + (int) length);
        return type == wantedType ? Optional.of(chunk) : Optional.empty();
    }

    private static long word(ByteBuffer in) {
        requireUpTo(in, (long) in.position() + Integer.BYTES);
        return Integer.toUnsignedLong(in.getInt());
    }

    private static void requireUpTo(ByteBuffer in, long end) {
        if (end > in.limit()) {
            throw new ProblemException("the file is truncated: it has " + in.limit() + " bytes, and needs " + end);
        }
    }

    /** Some exporters pad the JSON with zeros, where the format asks for spaces. */
    private static byte[] unpadded(ByteBuffer json) {
        int length = json.limit();
        while (length > 0 && json.get(length - 1) == 0) {
            length--;
        }
        byte[] bytes = new byte[length];
        json.get(bytes);
        return bytes;
    }
}
