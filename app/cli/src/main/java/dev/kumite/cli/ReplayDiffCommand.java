package dev.kumite.cli;

import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.Wording;
import dev.kumite.replay.Divergence;
import dev.kumite.replay.Replay;
import java.nio.file.Path;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kumite replay diff}. */
@Command(
        name = "diff",
        description = "Names the first tick and field at which two replays part. Exits with 1 if they do.",
        footer = {"", "Example:", "  kumite replay diff mine.kumite theirs.kumite"})
final class ReplayDiffCommand implements Callable<Integer> {
    record Report(boolean same, @Nullable Parting difference) {}

    record Parting(
            int tick,
            String field,
            String first,
            String second,
            @Nullable Integer inputTick) {
        static Parting of(Divergence found) {
            OptionalInt input = found.firstInputTick();
            return new Parting(
                    found.tick(),
                    found.field(),
                    found.ours(),
                    found.theirs(),
                    input.isPresent() ? input.getAsInt() : null);
        }
    }

    @Mixin
    Invocation invocation = new Invocation();

    @Parameters(index = "0", paramLabel = "FIRST", description = "A replay, or a V2RM file.")
    String first = "";

    @Parameters(index = "1", paramLabel = "SECOND", description = "Another.")
    String second = "";

    @Mixin
    ContentOption content = new ContentOption();

    @Option(names = "--json", description = "Prints the result as JSON.")
    boolean json;

    @Override
    public Integer call() {
        ReplayOpener opener = content.opener(invocation);
        Path ourFile = TextFiles.path(first);
        Path theirFile = TextFiles.path(second);
        Replay ours = opener.read(ourFile);
        Replay theirs = opener.read(theirFile);
        Parting parting = Divergence.between(ours, opener.start(ourFile, ours), theirs, opener.start(theirFile, theirs))
                .map(Parting::of)
                .orElse(null);
        if (json) {
            invocation.printJson(new Report(parting == null, parting));
        } else if (parting == null) {
            say("They play alike for all " + ours.ticks() + " ticks.");
        } else {
            say("They part on tick " + parting.tick + ", at " + parting.field + ":");
            say("  " + parting.first + " in " + first);
            say("  " + parting.second + " in " + second);
            if (parting.inputTick != null) {
                say("Their inputs first differ on tick " + parting.inputTick + ".");
            }
        }
        return parting == null ? Kumite.OK : Kumite.WRONG;
    }

    private void say(String line) {
        invocation.out().println(Wording.plain(line));
    }
}
