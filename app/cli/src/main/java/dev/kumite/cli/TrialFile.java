package dev.kumite.cli;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import dev.kumite.lab.train.Trial;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What {@code combos --json} printed, read as trials. Keys that trials do not need are passed over. */
record TrialFile(Optional<String> fighter, Optional<String> opponent, Optional<String> mode, List<Trial> trials) {
    static final TrialFile NONE = new TrialFile(Optional.empty(), Optional.empty(), Optional.empty(), List.of());

    private static final int VERSION = 1;
    private static final int MOST_REFUSALS = 20;
    private static final int MAX_TRIALS = 10_000;
    private static final List<String> POSITIONS = List.of("centre", "corner");

    /** Reads a file, or throws a {@link ProblemException} with what is wrong in it. */
    static TrialFile read(Path file) {
        Location place = TextFiles.locate(file);
        JsonNode root = withLowerCaseKeys(parse(TextFiles.read(file), place));
        int version = root.has("version") ? Failures.at(place, () -> whole(root, "version")) : VERSION;
        if (version != VERSION) {
            throw new ProblemException(
                    place, "it has version " + version + ", and this Kumite reads version " + VERSION);
        }
        JsonNode best = root.path("best");
        if (!best.isArray() || best.isEmpty() || best.size() > MAX_TRIALS) {
            throw new ProblemException(
                    place, "it needs \"best\", a list of 1 to " + MAX_TRIALS + " combos, as combos --json prints");
        }
        var problems = new Problems();
        var trials = new ArrayList<Trial>();
        for (int i = 0; i < best.size() && i - trials.size() < MOST_REFUSALS; i++) {
            try {
                trials.add(trial(withLowerCaseKeys(best.get(i))));
            } catch (ProblemException wrong) {
                problems.add(place, "combo " + (i + 1) + ": " + wrong.getMessage());
            }
        }
        problems.throwIfAny();
        Optional<String> fighter = name(root, "fighter", place);
        return new TrialFile(
                fighter, name(root, "opponent", place).or(() -> fighter), name(root, "mode", place), trials);
    }

    private static JsonNode parse(String text, Location place) {
        try {
            return JsonMapper.builder()
                    .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .build()
                    .readTree(text);
        } catch (StreamConstraintsException e) {
            throw new ProblemException(
                    place, "it is nested more than 1000 deep, or has a key or a number that is far too long");
        } catch (JacksonException e) {
            JsonLocation at = e.getLocation();
            throw new ProblemException(
                    at == null ? place : new Location(place.file(), at.getLineNr(), at.getColumnNr()),
                    "this is not valid JSON: " + reason(e));
        }
    }

    /** Jackson goes on, in brackets or after a colon, to name its own settings. */
    private static String reason(JacksonException refusal) {
        return Wording.plain(refusal.getOriginalMessage().split(" \\(|: ", 2)[0]);
    }

    /** Unknown keys are passed over, so one in another case would otherwise be lost in silence. */
    private static JsonNode withLowerCaseKeys(JsonNode object) {
        ObjectNode lowered = JsonNodeFactory.instance.objectNode();
        object.properties()
                .forEach(field -> lowered.set(field.getKey().strip().toLowerCase(Locale.ROOT), field.getValue()));
        return lowered;
    }

    private static Optional<String> name(JsonNode root, String key, Location place) {
        if (root.hasNonNull(key) && !root.get(key).isTextual()) {
            throw new ProblemException(place, Wording.quote(key) + " must be a name or a path");
        }
        return Optional.ofNullable(root.path(key).textValue()).map(String::strip);
    }

    private static Trial trial(JsonNode combo) {
        if (!combo.path("trace").isTextual()) {
            throw new ProblemException("it needs a \"trace\", as text");
        }
        String position = combo.path("position").asText("centre").toLowerCase(Locale.ROOT);
        if (!POSITIONS.contains(position)) {
            throw new ProblemException(Wording.unknown("position", position, POSITIONS));
        }
        return Trial.of(combo.get("trace").textValue())
                .withDistanceCm(whole(combo, "distance"))
                .withCorner(position.equals("corner"))
                .withMeter(whole(combo, "meter"));
    }

    private static int whole(JsonNode combo, String key) {
        JsonNode value = combo.path(key);
        if (combo.hasNonNull(key) && !(value.canConvertToExactIntegral() && value.canConvertToInt())) {
            throw new ProblemException("its " + key + " must be a whole number, with no quotes");
        }
        return value.asInt();
    }
}
