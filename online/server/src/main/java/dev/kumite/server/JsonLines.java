package dev.kumite.server;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** The gateway's syntax: one JSON object a line, in UTF-8. */
final class JsonLines {
    static final int MAX_LINE_BYTES = 16 * 1024;
    static final int MAX_DEPTH = 16;
    static final int MAX_DIGITS = 64;

    private static final int MAX_REASON = 120;

    // NaN is let through so that its refusal can name the key. Keys are not cached, since strangers choose them.
    private static final ObjectMapper JSON = new ObjectMapper(JsonFactory.builder()
                    .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MAX_DEPTH)
                            .maxNumberLength(MAX_DIGITS)
                            .build())
                    .build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private JsonLines() {}

    /**
     * Returns a line's value, or nothing for a blank line.
     *
     * @throws ProblemException if it is not one JSON value
     */
    static Optional<Fields> read(ByteBuffer line) {
        try {
            String text = StandardCharsets.UTF_8.newDecoder().decode(line).toString();
            JsonNode value = JSON.readTree(text.startsWith("\uFEFF") ? text.substring(1) : text);
            return value.isMissingNode() ? Optional.empty() : Optional.of(new Fields(value, ""));
        } catch (CharacterCodingException e) {
            throw new ProblemException("the line is not UTF-8");
        } catch (StreamConstraintsException e) {
            throw new ProblemException(
                    "a line nests at most " + MAX_DEPTH + " deep, and a number has at most " + MAX_DIGITS + " digits");
        } catch (MismatchedInputException e) {
            throw new ProblemException("a line holds one JSON object; end each with a newline");
        } catch (JsonProcessingException e) {
            throw new ProblemException("the line is not JSON" + reason(e));
        }
    }

    static ObjectNode message(String type) {
        return JSON.createObjectNode().put("type", type);
    }

    /** Returns a message's bytes, without the newline. */
    static byte[] write(ObjectNode message) {
        try {
            return JSON.writeValueAsBytes(message);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Keeps what Jackson met and expected, without its asides and the advice about its own settings. */
    private static String reason(JsonProcessingException e) {
        JsonLocation at = e.getLocation();
        String clause = e.getOriginalMessage()
                .replaceFirst("\\(('.+?') \\(code [^)]*\\)\\)", "$1")
                .split("(: was expecting)? \\((?!\\()|: enable |: maybe a ", 2)[0];
        return (at == null ? "" : " at column " + at.getColumnNr()) + ": "
                + Wording.plain(clause.substring(0, Math.min(clause.length(), MAX_REASON)));
    }
}
