package dev.kumite.cli;

import dev.kumite.anim.face.Consent;
import dev.kumite.assets.AssetPath;
import dev.kumite.assets.face.FaceFiles;
import dev.kumite.assets.face.Take;
import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kumite face bake}. */
@Command(
        name = "bake",
        description = "Bakes a captured face, with the record of its performer's consent, into a .vxface file.",
        footer = {
            "",
            "Example:",
            "  kumite face bake take.csv --out taunt.vxface --performer \"The performer\" \\",
            "      --consent-date 2025-03-14 --consent-use \"In this game\""
        })
final class FaceBakeCommand implements Callable<Integer> {
    private static final Range TIMECODE_RATE = new Range("--timecode-rate", 1, 240);

    record Result(String file, float seconds, List<String> shapes, List<String> ignored) {}

    @Mixin
    Invocation invocation = new Invocation();

    @Parameters(
            paramLabel = "TAKE",
            description = "A Live Link Face .csv file, or a .gltf or .glb file with morph curves.")
    String file = "";

    @Option(names = "--out", paramLabel = "FILE", required = true, description = "The .vxface file to write.")
    String out = "";

    @Option(names = "--performer", paramLabel = "NAME", description = "Whose face it is.")
    @Nullable
    String performer;

    @Option(names = "--consent-date", paramLabel = "YYYY-MM-DD", description = "The day on which they agreed.")
    @Nullable
    String date;

    @Option(names = "--consent-use", paramLabel = "TEXT", description = "What they agreed to.")
    @Nullable
    String use;

    @Option(names = "--clip", paramLabel = "NAME", description = "The glTF animation, if there are several.")
    @Nullable
    String clip;

    @Option(
            names = "--timecode-rate",
            paramLabel = "N",
            description = "Frames in a second of the CSV's timecodes. By default, it is told from the file.")
    @Nullable
    Integer timecodeRate;

    @Option(names = "--force", description = "Replaces a file that exists.")
    boolean force;

    @Option(names = "--json", description = "Prints the result as JSON.")
    boolean json;

    @Override
    public Integer call() {
        AssetPath source = AssetPath.of(TextFiles.path(file));
        Path target = TextFiles.path(out);
        if (!AssetPath.of(target).extension().equals(FaceFiles.EXTENSION)) {
            throw invocation.wrongCall("--out names a ." + FaceFiles.EXTENSION + " file");
        }
        Consent consent = consent(source);
        Take take = read(source);
        OutputFiles.write(
                List.of(target), force, (index, temporary) -> Files.writeString(temporary, take.bake(consent)));
        if (json) {
            invocation.printJson(new Result(target.toString(), take.duration(), take.shapes(), take.ignored()));
            return Kumite.OK;
        }
        if (!take.ignored().isEmpty()) {
            invocation.err().println("Left out: " + Wording.plain(String.join(", ", take.ignored())));
        }
        invocation
                .out()
                .printf(
                        Locale.ROOT,
                        "Baked %s. Seconds: %.2f. Shapes: %d.%n",
                        target,
                        take.duration(),
                        take.shapes().size());
        return Kumite.OK;
    }

    private Consent consent(AssetPath source) {
        if (performer == null || date == null || use == null) {
            throw new ProblemException(
                    source.location(),
                    "a capture is baked only with its performer's consent; "
                            + "record it with --performer, --consent-date and --consent-use");
        }
        try {
            LocalDate day = LocalDate.parse(date);
            if (day.isAfter(LocalDate.now(ZoneOffset.MAX))) {
                throw new ProblemException("the performer must have agreed already, and " + day + " is yet to come");
            }
            return new Consent(performer, day, use);
        } catch (DateTimeParseException e) {
            throw invocation.wrongCall("--consent-date is a day written as YYYY-MM-DD, not " + Wording.quote(date));
        }
    }

    private Take read(AssetPath source) {
        boolean model = List.of("gltf", "glb").contains(source.extension());
        if (model ? timecodeRate != null : clip != null) {
            throw invocation.wrongCall(model ? "--timecode-rate is for a CSV file" : "--clip is for a glTF file");
        }
        if (model) {
            return Take.ofGltf(source, clip);
        }
        if (source.extension().equals("wav")) {
            throw new ProblemException(source.location(), "a recording needs no baking; name the WAV file itself");
        }
        return Take.ofLiveLink(
                source,
                timecodeRate == null
                        ? OptionalInt.empty()
                        : OptionalInt.of(TIMECODE_RATE.checkWhole(invocation, timecodeRate)));
    }
}
