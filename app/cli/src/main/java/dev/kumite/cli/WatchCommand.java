package dev.kumite.cli;

import dev.kumite.game.internal.Meeting;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code kumite watch}. */
@Command(
        name = "watch",
        description = "Follows a room's matches. You can come in at any time.",
        footer = {"", "Example:", "  kumite watch CODE --name Bo"})
final class WatchCommand implements Callable<Integer> {
    @Mixin
    Invocation invocation = new Invocation();

    @Parameters(paramLabel = "CODE", arity = "1..*", description = "Either of the host's codes.")
    List<String> code = new ArrayList<>();

    @Mixin
    OnlineOptions online = new OnlineOptions();

    @Override
    public Integer call() {
        return online.enter(invocation, code, Meeting::watch, meeting -> {});
    }
}
