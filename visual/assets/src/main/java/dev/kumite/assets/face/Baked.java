package dev.kumite.assets.face;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.kumite.anim.face.Capture;
import dev.kumite.anim.face.Consent;
import dev.kumite.anim.face.Performance;
import dev.kumite.assets.internal.Json;
import dev.kumite.assets.internal.JsonParsing;
import dev.kumite.assets.internal.Loading;
import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Problems;
import dev.kumite.core.problem.Wording;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The {@code .vxface} format: JSON, with the consent at the top and then a line of thousandths for each shape. */
final class Baked {
    static final int RATE = 60;

    private static final int VERSION = 1;
    private static final int FULL = 1000;
    private static final int MAX_FRAMES = Performance.MAX_SECONDS * RATE + 1;

    private final IdentityHashMap<JsonNode, Integer> lines = new IdentityHashMap<>();
    private final Problems problems = new Problems();
    private final String file;

    private Baked(String file) {
        this.file = file;
    }

    static String write(Map<String, float[]> curves, Consent consent) {
        return "{\n  \"version\": " + VERSION + ",\n  \"consent\": {\n"
                + "    \"performer\": " + new TextNode(consent.performer()) + ",\n"
                + "    \"date\": \"" + consent.date() + "\",\n"
                + "    \"use\": " + new TextNode(consent.use()) + "\n  },\n  \"curves\": {\n"
                + curves.entrySet().stream()
                        .map(curve -> "    \"" + curve.getKey() + "\": " + thousandths(curve.getValue()))
                        .collect(Collectors.joining(",\n"))
                + "\n  }\n}\n";
    }

    static Performance read(String text, String file) {
        return new Baked(file).read(text);
    }

    private Performance read(String text) {
        Json root = JsonParsing.parse(text, "vxface", lines::put);
        Json version = root.get("version");
        if (version.between(1, Integer.MAX_VALUE) > VERSION) {
            throw new ProblemException(Loading.tooNew(version.whole(), VERSION));
        }
        at(root, object -> only(object, "version", "consent", "curves"));
        Optional<Consent> consent = at(root.get("consent"), Baked::consent);
        Optional<Map<String, float[]>> curves = at(root.get("curves"), Baked::curves);
        problems.throwIfAny();
        Optional<Performance> performance = at(root.get("curves"), unused -> {
            int frames = curves.orElseThrow().values().iterator().next().length;
            return Capture.of(curves.orElseThrow(), Math.max(frames - 1, 1) / (float) RATE, consent.orElseThrow());
        });
        problems.throwIfAny();
        return performance.orElseThrow();
    }

    private <T> Optional<T> at(Json object, Function<Json, T> reader) {
        return problems.attempt(
                new Location(file, lines.getOrDefault(object.node(), 0), 0), () -> reader.apply(object));
    }

    private static Consent consent(Json record) {
        if (!record.exists()) {
            throw new ProblemException("the capture has no record of its performer's consent, so it is refused; "
                    + "bake it again with \"kumite face bake\"");
        }
        Json date = only(record, "performer", "date", "use").get("date");
        try {
            return new Consent(
                    record.get("performer").text(),
                    LocalDate.parse(date.text()),
                    record.get("use").text());
        } catch (DateTimeParseException e) {
            throw date.unlike("a day written as YYYY-MM-DD");
        }
    }

    private static Map<String, float[]> curves(Json all) {
        all.expect(all.node().isObject() && !all.node().isEmpty(), "an object with a curve for at least one shape");
        var curves = new LinkedHashMap<String, float[]>();
        all.node().fieldNames().forEachRemaining(name -> {
            var curve = new Json(all.node().get(name), "curves." + Wording.quote(name));
            curve.expect(curve.size() <= MAX_FRAMES, "at most " + MAX_FRAMES + " frames");
            var weights = new float[curve.size()];
            for (int frame = 0; frame < weights.length; frame++) {
                weights[frame] = curve.item(frame).between(0, FULL) / (float) FULL;
            }
            curves.put(name, weights);
        });
        return curves;
    }

    private static Json only(Json object, String... keys) {
        object.node().fieldNames().forEachRemaining(key -> {
            if (!List.of(keys).contains(key)) {
                throw new ProblemException(Wording.unknown("key", key, List.of(keys)));
            }
        });
        return object;
    }

    private static String thousandths(float[] curve) {
        return IntStream.range(0, curve.length)
                .mapToObj(frame -> Integer.toString(Math.round(curve[frame] * FULL)))
                .collect(Collectors.joining(",", "[", "]"));
    }
}
