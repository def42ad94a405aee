package dev.kumite.cli;

import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.Events;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.Match;
import dev.kumite.replay.Exchange;
import dev.kumite.replay.Format;
import dev.kumite.replay.Playback;
import dev.kumite.replay.Recorder;
import dev.kumite.replay.Replay;
import dev.kumite.replay.ReplayFile;
import dev.kumite.replay.SampleStream;
import dev.kumite.replay.Verifier;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kumite replay export}. */
@Command(
        name = "export",
        description = "Writes a replay in another form, or saves what is whole of one that was cut short.",
        footer = {
            "",
            "Example:",
            "  kumite replay export final.kumite --out ko.gif --from 1200 --to 1500",
            "  kumite replay export final.kumite --format traces",
            "  kumite replay export crashed.kumite --recover"
        })
final class ReplayExportCommand implements Callable<Integer> {
    @Mixin
    Invocation invocation = new Invocation();

    @Parameters(paramLabel = "FILE", description = "A replay, or a V2RM file.")
    String name = "";

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "replay, v2rm, v2in, traces, events, content or gif. By default, what --out ends with.")
    @Nullable
    ExportFormat format;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "By default, the replay's name in the working folder. v2in and traces write a file for each"
                    + " player, with .p1 and so on before the extension.")
    @Nullable
    String out;

    @Option(names = "--recover", description = "Takes every complete chunk of a replay that was cut short.")
    boolean recover;

    @Option(names = "--force", description = "Replaces files that exist.")
    boolean force;

    @Mixin
    ContentOption content = new ContentOption();

    @Mixin
    GifOptions gif = new GifOptions();

    @Option(names = "--json", description = "Prints the files written as JSON.")
    boolean json;

    @Override
    public Integer call() {
        ExportFormat chosen = chooseFormat();
        if (chosen != ExportFormat.GIF) {
            invocation.refuseAny(GifOptions.NAMES, "is only for a GIF");
        }
        Path source = TextFiles.path(name);
        ReplayOpener opener = content.opener(invocation);
        Replay replay = recover
                ? Failures.about(source, () -> ReplayFile.recover(Format.readFile(source)))
                : opener.read(source);
        List<Path> files = files(source, chosen, replay.playerCount());
        export(chosen, replay, () -> opener.start(source, replay), files);
        if (recover) {
            invocation.err().println("Recovered " + replay.ticks() + " ticks.");
        }
        List<String> written = files.stream().map(Path::toString).toList();
        if (json) {
            invocation.printJson(new Report(written, replay.ticks()));
        } else {
            written.forEach(file -> invocation.out().println(Wording.plain(file)));
        }
        return Kumite.OK;
    }

    record Report(List<String> files, int ticks) {}

    private ExportFormat chooseFormat() {
        return Optional.ofNullable(format)
                .or(() -> Optional.ofNullable(out).flatMap(ExportFormat::ofFile))
                .or(() -> Optional.of(ExportFormat.REPLAY).filter(unused -> recover))
                .orElseThrow(() -> invocation.wrongCall("say what to write with --format, or end --out with one of "
                        + Stream.of(ExportFormat.values())
                                .map(each -> each.extension)
                                .collect(Collectors.joining(" "))));
    }

    private List<Path> files(Path source, ExportFormat chosen, int players) {
        Path whole = out != null
                ? TextFiles.path(out)
                : Path.of(TextFiles.stem(source) + (recover ? ".recovered" : "") + chosen.extension);
        OutputFiles.requireFree(whole, true);
        String stem = TextFiles.stem(whole);
        String ending = String.valueOf(whole.getFileName()).substring(stem.length());
        List<Path> files = chosen.isByPlayer()
                ? IntStream.rangeClosed(1, players)
                        .mapToObj(player -> whole.resolveSibling(stem + ".p" + player + ending))
                        .toList()
                : List.of(whole);
        for (Path file : files) {
            if (isSame(file, source)) {
                throw new ProblemException(
                        TextFiles.locate(file), "this is the file being exported; choose another --out");
            }
        }
        return files;
    }

    private static boolean isSame(Path file, Path source) {
        try {
            return Files.exists(file) && Files.isSameFile(file, source);
        } catch (IOException e) {
            throw TextFiles.refusal(file, "write", e);
        }
    }

    private void export(ExportFormat chosen, Replay replay, Supplier<Match> start, List<Path> files) {
        switch (chosen) {
            case REPLAY -> write(files, (unused, file) -> writeReplay(replay, start, file));
            case V2RM ->
                write(
                        files,
                        (unused, file) -> Files.write(file, Exchange.of(replay).encode()));
            case V2IN ->
                write(
                        files,
                        (slot, file) ->
                                Files.write(file, SampleStream.of(replay, slot).encode()));
            case CONTENT -> write(files, (unused, file) -> Files.write(file, replay.content()));
            case EVENTS -> {
                warnUnlessItVerifies(replay, start.get());
                write(files, (unused, file) -> writeEvents(replay, start.get(), file));
            }
            case TRACES -> {
                warnUnlessItVerifies(replay, start.get());
                var traces = new ReplayTraces(replay, start);
                write(files, (slot, file) -> Files.writeString(file, traces.text(slot)));
                traces.advice(Objects.requireNonNullElse(content.file, name), files)
                        .forEach(line -> invocation.err().println(Wording.plain(line)));
            }
            case GIF -> {
                gif.check(replay, invocation);
                warnUnlessItVerifies(replay, start.get());
                Match dressed = invocation.libraryWithOwnFighters().match(replay.content());
                write(files, (unused, file) -> gif.film(replay, dressed, file, invocation));
            }
        }
    }

    private void write(List<Path> files, OutputFiles.Author author) {
        OutputFiles.write(files, force, author);
    }

    /** Whoever looks into a bad replay needs its exports most, so this is no refusal. */
    private void warnUnlessItVerifies(Replay replay, Match match) {
        try {
            Verifier.verify(replay, match);
        } catch (ProblemException refusal) {
            invocation
                    .err()
                    .println(Wording.plain("warning: " + name + " does not verify: " + Failures.reason(refusal)));
        }
    }

    private static void writeEvents(Replay replay, Match match, Path file) throws IOException {
        var playback = new Playback(replay, match);
        var events = new Events();
        try (Writer out = Files.newBufferedWriter(file)) {
            var json = new MatchJson(match, out);
            while (playback.step(events)) {
                json.add(events);
            }
            json.finish();
        }
    }

    /** A V2RM file has no hashes, so it is played and recorded afresh. */
    private static void writeReplay(Replay replay, Supplier<Match> start, Path file) throws IOException {
        if (replay.lastHash().isPresent()) {
            Files.write(file, ReplayFile.encode(replay));
            return;
        }
        Match match = start.get();
        var failures = new ArrayList<String>();
        try (Recorder recorder = Recorder.start(file, replay.info(), replay.content(), match, failures::add)) {
            var playback = new Playback(replay, match);
            var events = new Events();
            long[] inputs = new long[replay.playerCount()];
            while (playback.step(events)) {
                Arrays.setAll(inputs, playback::input);
                recorder.record(inputs);
            }
        }
        if (!failures.isEmpty()) {
            throw new IOException(failures.get(0));
        }
    }
}
