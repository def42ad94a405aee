package dev.kumite.game.internal;

import dev.kumite.core.problem.Location;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.lab.train.Recordings;
import dev.kumite.lab.train.TrainingOptions;
import dev.kumite.lab.train.TrainingOptions.Guard;
import dev.kumite.lab.train.TrainingOptions.Occasion;
import dev.kumite.lab.train.TrainingOptions.Place;
import dev.kumite.lab.train.TrainingOptions.Playback;
import dev.kumite.lab.train.TrainingOptions.Stance;
import dev.kumite.lab.train.TrainingOptions.ThrowBreak;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.snakeyaml.engine.v2.api.Dump;
import org.snakeyaml.engine.v2.api.DumpSettings;
import org.snakeyaml.engine.v2.common.FlowStyle;

/** Training settings as YAML, with each recording as a trace. */
final class TrainingText {
    private static final int FORMAT = 1;

    /** One token of a trace, whatever the ruleset calls its buttons. */
    private static final Pattern TOKEN = Pattern.compile("[1-9]?(?:\\p{L}[^*]*)?(?:\\*0*([1-9][0-9]{0,5}))?");

    private TrainingText() {}

    static String print(TrainingSettings settings) {
        return new Dump(DumpSettings.builder()
                        .setDefaultFlowStyle(FlowStyle.BLOCK)
                        .build())
                .dumpToString(fields(settings));
    }

    private static Map<String, Object> fields(TrainingSettings settings) {
        TrainingOptions options = settings.options;
        var reversals = new LinkedHashMap<String, String>();
        for (Occasion occasion : Occasion.values()) {
            reversals.put(Settings.nameOf(occasion), options.reversal(occasion));
        }
        var all = new LinkedHashMap<String, Object>();
        all.put(YamlValue.FORMAT_KEY, FORMAT);
        all.put("stance", Settings.nameOf(options.stance()));
        all.put("guard", Settings.nameOf(options.guard()));
        all.put("throwBreak", Settings.nameOf(options.throwBreak()));
        all.put("reversals", reversals);
        all.put("playback", Settings.nameOf(options.playback()));
        all.put(
                "recordings",
                IntStream.range(0, TrainingOptions.RECORDINGS)
                        .mapToObj(options::recording)
                        .toList());
        all.put("place", Settings.nameOf(options.place()));
        all.put("swapped", options.swapped());
        all.put("refillHealth", options.refillsHealth());
        all.put("refillMeter", options.refillsMeter());
        all.put("boxes", settings.showsBoxes);
        all.put("frameMeter", settings.showsMeter);
        all.put("inputs", settings.showsInputs);
        all.put("numbers", settings.showsNumbers);
        return all;
    }

    /** Reads all of the text or none of it. What it leaves out keeps its default. */
    static TrainingSettings parse(Location file, String text) {
        var settings = new TrainingSettings();
        TrainingOptions options = settings.options;
        YamlValue.document(file, text, FORMAT)
                .settings(fields(settings).keySet())
                .forEach((key, value) -> {
                    switch (key) {
                        case "stance" -> options.setStance(value.constant("stance", Stance.values()));
                        case "guard" -> options.setGuard(value.constant("guard", Guard.values()));
                        case "throwBreak" -> options.setThrowBreak(value.constant("throw break", ThrowBreak.values()));
                        case "reversals" -> readReversals(value, options);
                        case "playback" -> options.setPlayback(value.constant("playback", Playback.values()));
                        case "recordings" -> readRecordings(value, options);
                        case "place" -> options.setPlace(value.constant("place", Place.values()));
                        case "swapped" -> options.setSwapped(value.flag());
                        case "refillHealth" -> options.setRefillsHealth(value.flag());
                        case "refillMeter" -> options.setRefillsMeter(value.flag());
                        case "boxes" -> settings.showsBoxes = value.flag();
                        case "frameMeter" -> settings.showsMeter = value.flag();
                        case "inputs" -> settings.showsInputs = value.flag();
                        case "numbers" -> settings.showsNumbers = value.flag();
                        default -> {} // The format.
                    }
                });
        return settings;
    }

    private static void readReversals(YamlValue value, TrainingOptions options) {
        value.entries(key -> key.constant("occasion", Occasion.values()))
                .forEach((occasion, move) -> options.setReversal(occasion, move.text()));
    }

    private static void readRecordings(YamlValue value, TrainingOptions options) {
        List<YamlValue> traces = value.items("recording", TrainingOptions.RECORDINGS);
        for (int slot = 0; slot < traces.size(); slot++) {
            options.setRecording(slot, traces.get(slot).text(TrainingText::checkedTrace));
        }
    }

    /** Its buttons are not checked, since it may have been made under another ruleset. */
    private static String checkedTrace(String trace) {
        int ticks = 0;
        for (var tokens = new StringTokenizer(trace); tokens.hasMoreTokens(); ) {
            String token = tokens.nextToken();
            Matcher parts = TOKEN.matcher(token);
            if (token.startsWith("*") || !parts.matches()) {
                throw new ProblemException(Wording.quote(token) + " is not a tick of a trace, such as 2, 6LP or 5*20");
            }
            ticks += parts.group(1) == null ? 1 : Integer.parseInt(parts.group(1));
            if (ticks > Recordings.MAX_TICKS) {
                throw new ProblemException("it is longer than the limit of " + Recordings.MAX_TICKS + " ticks");
            }
        }
        return trace;
    }
}
