package dev.kumite.assets.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.io.IOException;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** Turns a file into {@link Json}, within limits. A refusal calls the file by the name of its format. */
public final class JsonParsing {
    private static final int MAX_TOKENS = 4_000_000;
    private static final int MAX_DEPTH = 64;

    private static final ObjectMapper MAPPER = new ObjectMapper(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxTokenCount(MAX_TOKENS)
                            .maxNestingDepth(MAX_DEPTH)
                            .maxStringLength(Integer.MAX_VALUE) // The size of the file bounds a data URI.
                            .build())
                    .build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private interface Reading {
        @Nullable
        JsonNode read() throws IOException;
    }

    private JsonParsing() {}

    /** Parses bytes. Of a repeated key, the last counts. */
    public static Json parse(byte[] bytes, String format) {
        return parse(() -> MAPPER.readTree(bytes), format);
    }

    /**
     * Parses text in which no key may repeat.
     *
     * @param lines hears of each object, with the line on which it starts
     */
    public static Json parse(String text, String format, ObjIntConsumer<JsonNode> lines) {
        return parse(() -> withLines(text, lines), format);
    }

    @SuppressWarnings("serial") // The factory lives for one call.
    private static @Nullable JsonNode withLines(String text, ObjIntConsumer<JsonNode> lines) throws IOException {
        try (JsonParser parser = MAPPER.createParser(text).enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)) {
            var factory = new JsonNodeFactory() {
                @Override
                public ObjectNode objectNode() {
                    ObjectNode node = super.objectNode();
                    lines.accept(node, parser.currentTokenLocation().getLineNr());
                    return node;
                }
            };
            return MAPPER.reader(factory).readTree(parser);
        }
    }

    private static Json parse(Reading reading, String format) {
        try {
            JsonNode root = reading.read();
            if (root == null || root.isMissingNode()) {
                throw new ProblemException("the file is empty");
            }
            return new Json(root, "");
        } catch (StreamConstraintsException e) {
            throw new ProblemException("its JSON is past a limit: it may have " + MAX_TOKENS + " tokens, nested "
                    + MAX_DEPTH + " deep, and no absurdly long key or number");
        } catch (JsonProcessingException e) {
            throw new ProblemException(describe(e, format));
        } catch (IOException e) {
            throw new ProblemException("this is not " + format + ": it is not text");
        }
    }

    private static String describe(JsonProcessingException failure, String format) {
        JsonLocation place = failure.getLocation();
        String where = place == null ? "" : " at line " + place.getLineNr() + ", column " + place.getColumnNr();
        String reason = String.valueOf(failure.getOriginalMessage());
        if (reason.startsWith("Unexpected end-of-input")) {
            return "the file is truncated: its JSON breaks off" + where;
        }
        // What follows the first clause is advice to programmers.
        String clause = reason.replaceFirst("(?s)(: | \\(of type| \\(for ).*", "");
        return "this is not valid " + format + ": its JSON is wrong" + where + ": " + Wording.plain(clause);
    }
}
