package dev.kumite.cli;

import dev.kumite.content.internal.text.TextFiles;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that lends a V2RM file the content that it lacks. */
final class ContentOption {
    @Option(
            names = "--content",
            paramLabel = "FILE",
            description = "What a V2RM file was played with: a replay of that match, or its exported content.")
    @Nullable
    String file;

    ReplayOpener opener(Invocation invocation) {
        return new ReplayOpener(invocation.library(), file == null ? null : TextFiles.path(file));
    }
}
