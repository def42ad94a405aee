package dev.kumite.cli;

import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.Match;
import dev.kumite.game.internal.MatchReplays;
import dev.kumite.game.internal.Tape;
import dev.kumite.lab.Playout;
import dev.kumite.replay.Recorder;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;

/** Records a match. A file that it replaces is kept until the new one is whole. */
final class Recording implements Tape {
    private final Path file;
    private final Path growing;
    private final PrintWriter err;
    private final Recorder recorder;
    private final long[] inputs;

    /** Refuses a file that is in the way. Any failure to write is only a warning. */
    Recording(Match match, Path file, boolean force, PrintWriter err) {
        OutputFiles.requireFree(file, force);
        this.file = file;
        this.err = err;
        growing = Files.exists(file)
                ? file.resolveSibling(
                        file.getFileName() + "." + ProcessHandle.current().pid() + ".part")
                : file;
        recorder = MatchReplays.record(
                match,
                growing,
                warning -> err.println("warning: " + TextFiles.locate(file) + ": " + Wording.plain(warning)));
        inputs = new long[match.playerCount()];
    }

    /** Adds the step that was just played. */
    void add(Playout playout) {
        Arrays.setAll(inputs, playout::input);
        record(inputs);
    }

    @Override
    public void record(long[] held) {
        recorder.record(held);
    }

    @Override
    public void finish() {
        recorder.close();
        if (!recorder.hasFailed() && !growing.equals(file)) {
            try {
                Files.move(growing, file, StandardCopyOption.ATOMIC_MOVE);
            } catch (IOException e) {
                err.println("warning: " + TextFiles.refusal(file, "replace", e).getMessage() + "; the replay is "
                        + TextFiles.locate(growing));
            }
        }
    }
}
