package dev.kumite.cli;

import dev.kumite.content.internal.schema.NewFighter;
import dev.kumite.content.internal.text.TextFiles;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kumite new}. */
@Command(
        name = "new",
        description = "Starts a playable fighter of your own.",
        footer = {"", "Example:", "  kumite new Mara", "  kumite play --p1 Mara"})
final class NewCommand implements Callable<Integer> {
    @Mixin
    Invocation invocation = new Invocation();

    @Parameters(
            paramLabel = "NAME",
            description = "The fighter's name, which is also that of its new folder. It may be a path.")
    String name = "";

    @Option(names = "--out", paramLabel = "DIR", description = "Writes into this folder instead.")
    @Nullable
    Path out;

    @Option(names = "--force", description = "Replaces the fighter's file if it is there already.")
    boolean force;

    @Override
    public Integer call() {
        Path folder = out == null ? TextFiles.path(name) : out;
        String fighter = out == null ? Objects.toString(folder.getFileName(), "") : name;
        Path file = NewFighter.create(fighter, folder, force);
        invocation.out().println(file);
        invocation
                .err()
                .println("Edit that file, and try it with: kumite play --p1 " + ShellWords.quote(file.toString()));
        return Kumite.OK;
    }
}
