package dev.kumite.game.internal;

import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.fight.Match;
import dev.kumite.replay.Recorder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Records one match at a time into the replay folder. A failure is only noted, and the match goes on. */
final class Recording {
    private final ReplayFolder folder;
    private @Nullable Take take;
    private boolean worthKeeping;
    private String trouble = "";

    private record Take(Path file, Recorder recorder) {}

    Recording(ReplayFolder folder) {
        this.folder = folder;
    }

    /** Ends any recording that is open, and starts on a match at tick 0. */
    void start(Match match) {
        start(match, "");
    }

    /** Starts as {@link #start(Match)} does, with a few more letters at the end of the file's name. */
    void start(Match match, String ending) {
        stop();
        trouble = "";
        worthKeeping = false;
        Path file = folder.newFile(match, ending);
        take = new Take(file, MatchReplays.record(match, file, warning -> trouble = warning));
    }

    /** Takes the inputs of the step just played, if a recording is open. */
    void record(long[] inputs) {
        if (take != null) {
            take.recorder().record(inputs);
        }
    }

    /** Says that there has been a fight. Without one, stopping leaves no file. */
    void keep() {
        worthKeeping = true;
    }

    void stop() {
        if (take == null) {
            return;
        }
        Take ended = take;
        take = null;
        ended.recorder().close();
        // After a failure the file may be someone else's.
        if (!worthKeeping && !ended.recorder().hasFailed()) {
            try {
                Files.deleteIfExists(ended.file());
            } catch (IOException e) {
                trouble = String.valueOf(
                        TextFiles.refusal(ended.file(), "delete", e).getMessage());
            }
        }
    }

    /** Returns what went wrong with the latest recording, or empty. */
    String trouble() {
        return trouble;
    }
}
