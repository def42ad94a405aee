package dev.kumite.assets.gltf;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.kumite.assets.AssetPath;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;

/** A file's JSON, and the binary chunk that follows it in a GLB. The first bytes tell the two forms apart. */
record Container(Json root, Optional<ByteBuffer> binary) {
    private static final int MAX_TOKENS = 4_000_000;
    private static final int MAX_DEPTH = 64;

    /** "glTF", "JSON" and "BIN", read as little-endian numbers. */
    private static final int MAGIC = 0x46546C67;

    private static final int JSON_CHUNK = 0x4E4F534A;
    private static final int BINARY_CHUNK = 0x004E4942;
    private static final int VERSION = 2;

    private static final ObjectMapper MAPPER = new ObjectMapper(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxTokenCount(MAX_TOKENS)
                            .maxNestingDepth(MAX_DEPTH)
                            .maxStringLength(AssetPath.MAX_BYTES)
                            .build())
                    .build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    static Container of(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        if (bytes.length < Integer.BYTES || in.getInt() != MAGIC) {
            return new Container(parse(bytes), Optional.empty());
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
        return new Container(parse(unpadded(json)), in.hasRemaining() ? chunk(in, BINARY_CHUNK) : Optional.empty());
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

    private static Json parse(byte[] bytes) {
        try {
            JsonNode root = MAPPER.readTree(bytes);
            if (root.isMissingNode()) {
                throw new ProblemException("the file is empty");
            }
            return new Json(root, "");
        } catch (StreamConstraintsException e) {
            throw new ProblemException("its JSON is past a limit: it may have " + MAX_TOKENS + " tokens, nested "
                    + MAX_DEPTH + " deep, and no absurdly long key or number");
        } catch (JsonProcessingException e) {
            throw new ProblemException(describe(e));
        } catch (IOException e) {
            throw new ProblemException("this is not glTF: it is neither GLB nor text");
        }
    }

    private static String describe(JsonProcessingException failure) {
        JsonLocation place = failure.getLocation();
        String where = place == null ? "" : " at line " + place.getLineNr() + ", column " + place.getColumnNr();
        String reason = String.valueOf(failure.getOriginalMessage());
        if (reason.startsWith("Unexpected end-of-input")) {
            return "the file is truncated: its JSON breaks off" + where;
        }
        // What follows the first clause is advice to programmers.
        String clause = reason.replaceFirst("(?s)(: | \\(of type| \\(for ).*", "");
        return "this is not valid glTF: its JSON is wrong" + where + ": " + Wording.plain(clause);
    }
}
