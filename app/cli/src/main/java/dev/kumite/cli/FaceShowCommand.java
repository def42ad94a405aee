package dev.kumite.cli;

import dev.kumite.anim.face.Consent;
import dev.kumite.anim.face.Performance;
import dev.kumite.anim.face.Speech;
import dev.kumite.assets.AssetPath;
import dev.kumite.assets.face.FaceFiles;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.fight.spec.Key;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kumite face show}. */
@Command(
        name = "show",
        description = "Lists the visemes of a written line, a recording or a baked capture.",
        footer = {"", "Example:", "  kumite face show \"Well fought.\"", "  kumite face show victory.wav"})
final class FaceShowCommand implements Callable<Integer> {
    private static final double STEPS_A_SECOND = 100;

    record Report(double seconds, @Nullable Agreement consent, List<Span> visemes) {}

    record Span(double from, double to, String viseme) {}

    record Agreement(String performer, String date, String use) {
        static Agreement of(Consent consent) {
            return new Agreement(consent.performer(), consent.date().toString(), consent.use());
        }
    }

    @Mixin
    Invocation invocation = new Invocation();

    @Parameters(
            paramLabel = "LINE",
            description = "Words, with any phonemes between slashes, or a .wav or .vxface file.")
    String line = "";

    @Option(names = "--json", description = "Prints the result as JSON.")
    boolean json;

    @Override
    public Integer call() {
        Performance performance =
                FaceFiles.isFile(line) ? FaceFiles.read(AssetPath.of(TextFiles.path(line))) : Speech.ofText(line);
        int steps = (int) Math.round(performance.duration() * STEPS_A_SECOND);
        Agreement consent = performance.consent().map(Agreement::of).orElse(null);
        List<Span> spans = spans(performance, steps);
        if (json) {
            invocation.printJson(new Report(steps / STEPS_A_SECOND, consent, spans));
            return Kumite.OK;
        }
        PrintWriter out = invocation.out();
        if (consent != null) {
            out.println(consent.performer() + " consented on " + consent.date() + ": " + consent.use());
        }
        out.println("  From      To  Viseme");
        spans.forEach(span -> out.printf(Locale.ROOT, "%6.2f  %6.2f  %s%n", span.from(), span.to(), span.viseme()));
        return Kumite.OK;
    }

    private static List<Span> spans(Performance performance, int steps) {
        var spans = new ArrayList<Span>();
        int start = 0;
        for (int step = 1; step <= steps; step++) {
            String viseme = visemeAt(performance, start);
            if (step == steps || !visemeAt(performance, step).equals(viseme)) {
                spans.add(new Span(start / STEPS_A_SECOND, step / STEPS_A_SECOND, viseme));
                start = step;
            }
        }
        return spans;
    }

    private static String visemeAt(Performance performance, int step) {
        return Key.spell(performance.viseme((float) (step / STEPS_A_SECOND)));
    }
}
