package dev.kumite.cli;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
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
    private static final int MAX_TRIALS = 10_000;
    private static final List<String> POSITIONS = List.of("centre", "corner");

    /** Reads a file, or throws a {@link ProblemException} with all that is wrong in it. */
    static TrialFile read(Path file) {
        Location place = TextFiles.locate(file);
        JsonNode root = withLowerCaseKeys(parse(TextFiles.read(file), place));
        JsonNode version = root.path("version");
        if (!version.isMissingNode() && !(version.isInt() && version.intValue() == VERSION)) {
            throw new ProblemException(
                    place,
                    "it has version " + Wording.plain(version.toString()) + ", and this Kumite reads version "
                            + VERSION);
        }
        JsonNode best = root.path("best");
        if (!best.isArray() || best.isEmpty() || best.size() > MAX_TRIALS) {
            throw new ProblemException(
                    place, "it needs \"best\", a list of 1 to " + MAX_TRIALS + " combos, as combos --json prints");
        }
        var problems = new Problems();
        var trials = new ArrayList<Trial>();
        for (int i = 0; i < best.size(); i++) {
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
            return new ObjectMapper()
                    .enable(
                            DeserializationFeature.FAIL_ON_TRAILING_TOKENS,
                            DeserializationFeature.FAIL_ON_READING_DUP_TREE_KEY)
                    .readTree(text);
        } catch (JacksonException e) {
            JsonLocation at = e.getLocation();
            throw new ProblemException(
                    at == null ? place : new Location(place.file(), at.getLineNr(), at.getColumnNr()),
                    "it cannot be read as JSON, or has a key twice; write it with combos --json");
        }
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
        return Optional.ofNullable(root.path(key).textValue());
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
            throw new ProblemException("its " + key + " must be a whole number");
        }
        return value.asInt();
    }
}
