package dev.kumite.cli;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.kumite.core.Hashes;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.replay.Replay;
import dev.kumite.replay.Verifier;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kumite replay verify}. */
@Command(
        name = "verify",
        description = "Plays replays again and checks that each ends as it was recorded. Exits with 1 if any does not.",
        footer = {
            "",
            "Example:",
            "  kumite replay verify replays/ final.kumite",
            "  kumite replay verify final.v2rm --content final.content"
        })
final class ReplayVerifyCommand implements Callable<Integer> {

    /** Exactly one of the hash and the problem is there. A V2RM file is played but has no outcome to be compared with. */
    private record Verdict(
            String file,
            @Nullable String hash,
            boolean compared,
            @Nullable String problem) {
        static Verdict bad(Path file, String problem) {
            return new Verdict(file.toString(), null, false, problem);
        }

        /** Each is printed as it comes, so that memory does not grow with the number of files. */
        String json() {
            return "{\"file\":" + quoted(file) + ",\"ok\":" + (problem == null) + ",\"hash\":" + quoted(hash)
                    + ",\"compared\":" + compared + ",\"problem\":" + quoted(problem) + "}";
        }

        String line() {
            String remark = compared ? "" : " (it plays, but records no outcome to compare)";
            return Wording.plain(
                    problem == null ? "ok   " + hash + "  " + file + remark : "BAD  " + file + ": " + problem);
        }

        private static String quoted(@Nullable String text) {
            return text == null
                    ? "null"
                    : '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
        }
    }

    @Mixin
    Invocation invocation = new Invocation();

    @Parameters(paramLabel = "PATH", arity = "1..*", description = "A file, or a folder of replays.")
    List<String> paths = new ArrayList<>();

    @Mixin
    ContentOption content = new ContentOption();

    @Mixin
    ThreadsOption threads = new ThreadsOption();

    @Option(names = "--json", description = "Prints the results as JSON.")
    boolean json;

    private int checked;
    private int bad;

    @Override
    public Integer call() {
        int threadCount = threads.count(invocation);
        ReplayOpener opener = content.opener(invocation);
        List<ReplaySearch.Found> files = ReplaySearch.of(paths, content.file != null);
        invocation.out().print(json ? "{\"files\":[" : "");
        try (var progress = new Progress(invocation.err(), "Verifying", files.size())) {
            InOrder.map(files, threadCount, file -> verify(file, opener), verdict -> report(verdict, progress));
        }
        if (json) {
            invocation.out().println("]}");
        } else {
            invocation
                    .err()
                    .println((checked - bad) + " of " + checked + " verified" + (bad > 0 ? "; " + bad + " bad." : "."));
        }
        return bad == 0 ? Kumite.OK : Kumite.WRONG;
    }

    private Verdict verify(ReplaySearch.Found found, ReplayOpener opener) {
        Path file = found.path();
        if (found.problem() != null) {
            return Verdict.bad(file, found.problem());
        }
        try {
            Replay replay = opener.read(file);
            long hash = Verifier.verify(replay, opener.start(file, replay));
            return new Verdict(
                    file.toString(), Hashes.hex(hash), replay.lastHash().isPresent(), null);
        } catch (RuntimeException failure) {
            // A mechanic that throws on one file must not keep the others from being checked.
            if (invocation.isDebugging() && !(failure instanceof ProblemException)) {
                failure.printStackTrace(invocation.err());
            }
            return Verdict.bad(file, Failures.reason(failure));
        }
    }

    private void report(Verdict verdict, Progress progress) {
        progress.clear();
        if (json) {
            invocation.out().print((checked == 0 ? "" : ",") + verdict.json());
        } else {
            invocation.out().println(verdict.line());
        }
        checked++;
        bad += verdict.problem == null ? 0 : 1;
        progress.advance();
    }
}
