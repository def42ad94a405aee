package dev.kumite.cli;

import dev.kumite.replay.ReplayFile;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What a replay can be exported as. */
enum ExportFormat {
    REPLAY(ReplayFile.EXTENSION),
    V2RM(".v2rm"),
    V2IN(".v2in"),
    TRACES(".trace"),
    EVENTS(".json"),
    CONTENT(".content"),
    GIF(".gif");

    final String extension;

    ExportFormat(String extension) {
        this.extension = extension;
    }

    static Optional<ExportFormat> ofFile(String name) {
        return Stream.of(values())
                .filter(format -> name.toLowerCase(Locale.ROOT).endsWith(format.extension))
                .findFirst();
    }

    /** Returns whether it makes one file for each player. */
    boolean isByPlayer() {
        return this == V2IN || this == TRACES;
    }
}
