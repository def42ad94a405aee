package dev.kumite.cli;

import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.game.Game;
import dev.kumite.game.Launch;
import dev.kumite.replay.Replay;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code kumite replay watch}. */
@Command(
        name = "watch",
        description = "Opens a replay in the game's viewer.",
        footer = {"", "Example:", "  kumite replay watch final.kumite"})
final class ReplayWatchCommand implements Callable<Integer> {
    @Mixin
    Invocation invocation = new Invocation();

    @Parameters(paramLabel = "FILE", description = "A replay, or a V2RM file.")
    String name = "";

    @Mixin
    ContentOption content = new ContentOption();

    @Override
    public Integer call() {
        Path file = TextFiles.path(name);
        ReplayOpener opener = content.opener(invocation);
        Replay replay = opener.read(file);
        opener.start(file, replay); // What cannot be played is refused here, by name, before a window opens.
        Game.watch(invocation.libraryWithOwnFighters(), new Launch(invocation.title()), replay);
        return Kumite.OK;
    }
}
