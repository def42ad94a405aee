package dev.kumite.content;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.Hashes;
import dev.kumite.core.Snapshot;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Snapshots as JSON that tools in any language can read and compare. Thread-safe. Every call allocates, so it is not for
 * rollback.
 *
 * <pre>{@code
 * String json = SnapshotJson.format(Snapshot.of(match));
 * SnapshotJson.parse(json).restore(match);
 * }</pre>
 */
public final class SnapshotJson {
    /** The version of the format that is written, and the latest that is read. */
    private static final int VERSION = 1;

    private static final List<String> KEYS =
            List.of("checksum", "fields", "fingerprint", "revision", "tick", "version");
    private static final int MAX_DEPTH = 32;

    /** No more than this many wrong keys, and as many wrong fields, are named. */
    private static final int MAX_NAMED = 20;

    /** The end of a message, where the parser tells its programmer what to switch on. */
    private static final Pattern PARSER_ADVICE = Pattern.compile("(: enable `| \\(not recognized as one since).*");

    private static final JsonMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MAX_DEPTH)
                            .build())
                    .build())
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private SnapshotJson() {}

    /** Returns the canonical text, with sorted keys and no spaces, led by its checksum. */
    public static String format(Snapshot snapshot) {
        return JSON.createObjectNode()
                .put("checksum", Hashes.hex(checksum(snapshot)))
                .<ObjectNode>setAll(canonical(snapshot))
                .toString();
    }

    /** Returns the 64-bit FNV-1a hash of the canonical text without its checksum, in UTF-8. The tick is part of that text. */
    public static long checksum(Snapshot snapshot) {
        return Hashes.fnv1a(canonical(snapshot).toString().getBytes(StandardCharsets.UTF_8));
    }

    /**
     * Writes a file, whole or not at all. It replaces one that is there.
     *
     * @throws ProblemException if it cannot be written, or would be too large to read
     */
    public static void write(Snapshot snapshot, Path file) {
        String text = format(snapshot) + "\n";
        if (text.getBytes(StandardCharsets.UTF_8).length > TextFiles.MAX_BYTES) {
            throw tooLarge(TextFiles.locate(file));
        }
        TextFiles.write(file, text);
    }

    /**
     * Reads a snapshot, with its keys in any order and any spacing.
     *
     * @throws ProblemException if it is malformed, incomplete, of a later version, or at odds with its checksum
     */
    public static Snapshot parse(String json) {
        return parse(json, Location.of("snapshot"));
    }

    /** Reads a file as {@link #parse} does. */
    public static Snapshot read(Path file) {
        return parse(TextFiles.read(file), TextFiles.locate(file));
    }

    private static ObjectNode canonical(Snapshot snapshot) {
        ObjectNode root = JSON.createObjectNode();
        ObjectNode fields = root.putObject("fields");
        snapshot.fields().forEach((name, cells) -> cells.forEach(fields.putArray(name)::add));
        return root.put("fingerprint", Hashes.hex(snapshot.fingerprint()))
                .put("revision", snapshot.revision())
                .put("tick", snapshot.tick())
                .put("version", VERSION);
    }

    private static Snapshot parse(String json, Location file) {
        JsonNode root = tree(json, file);
        if (root.isMissingNode()) {
            throw new ProblemException(file, "the snapshot is empty");
        }
        var members = new Members(root, file, new Problems());
        int version = members.whole("version");
        members.problems().throwIfAny();
        if (version != VERSION) {
            throw new ProblemException(
                    file,
                    "the snapshot is in format " + version + ", and this Kumite reads " + VERSION
                            + (version > VERSION ? "; use a later Kumite" : ""));
        }
        root.properties().stream()
                .map(Map.Entry::getKey)
                .filter(key -> !KEYS.contains(key))
                .limit(MAX_NAMED)
                .forEach(key -> members.problems().add(file, Wording.unknown("key", key, KEYS)));
        var snapshot = new Snapshot(
                members.whole("revision"), members.hash("fingerprint"), members.whole("tick"), members.fields());
        long stated = root.has("checksum") ? members.hash("checksum") : checksum(snapshot);
        members.problems().throwIfAny();
        if (stated != checksum(snapshot)) {
            throw new ProblemException(
                    file, "the snapshot does not match its checksum; if it was edited on purpose, delete \"checksum\"");
        }
        return snapshot;
    }

    private static JsonNode tree(String json, Location file) {
        if (json.length() > TextFiles.MAX_BYTES) {
            throw tooLarge(file);
        }
        try {
            return JSON.readTree(json);
        } catch (StreamConstraintsException e) {
            throw new ProblemException(
                    file,
                    "the snapshot is nested more than " + MAX_DEPTH
                            + " deep, or has a number or a name that is far too long");
        } catch (JsonProcessingException e) {
            JsonLocation at = e.getLocation();
            String reason = PARSER_ADVICE
                    .matcher(String.valueOf(e.getOriginalMessage()))
                    .replaceFirst("");
            throw new ProblemException(
                    at == null ? file : new Location(file.file(), at.getLineNr(), at.getColumnNr()),
                    "this is not valid JSON: " + Wording.plain(reason));
        }
    }

    private static ProblemException tooLarge(Location file) {
        return new ProblemException(
                file, "the snapshot is larger than the limit of " + (TextFiles.MAX_BYTES >> 20) + " MB");
    }

    /** Reads the members of the top object. One that is wrong is noted, and reads as zero. */
    private record Members(JsonNode root, Location file, Problems problems) {
        int whole(String key) {
            return require(isWhole(root.path(key)), key, "a whole number")
                    ? root.path(key).intValue()
                    : 0;
        }

        long hash(String key) {
            String digits = root.path(key).isTextual() ? root.path(key).asText() : "";
            return require(digits.matches("\\p{XDigit}{16}"), key, "text of 16 hexadecimal digits")
                    ? HexFormat.fromHexDigitsToLong(digits)
                    : 0;
        }

        Map<String, List<Integer>> fields() {
            var fields = new TreeMap<String, List<Integer>>();
            require(root.path("fields").isObject(), "fields", "an object");
            int wrong = 0;
            for (Map.Entry<String, JsonNode> field : root.path("fields").properties()) {
                JsonNode cells = field.getValue();
                if (require(
                        cells.isArray() && cells.valueStream().allMatch(Members::isWhole),
                        field.getKey(),
                        "a list of 32-bit whole numbers")) {
                    fields.put(
                            field.getKey(),
                            cells.valueStream().map(JsonNode::intValue).toList());
                } else if (++wrong == MAX_NAMED) {
                    break;
                }
            }
            return fields;
        }

        /** Some languages write every number with a point. */
        private static boolean isWhole(JsonNode number) {
            return number.canConvertToExactIntegral() && number.canConvertToInt();
        }

        private boolean require(boolean holds, String key, String what) {
            if (!holds) {
                problems.add(file, "a snapshot needs " + Wording.quote(key) + " to be " + what);
            }
            return holds;
        }
    }
}
