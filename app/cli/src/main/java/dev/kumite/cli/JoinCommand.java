package dev.kumite.cli;

import dev.kumite.game.internal.Meeting;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code kumite join}. */
@Command(
        name = "join",
        description = "Plays in the room of whoever sent you the code.",
        footer = {"", "Example:", "  kumite join CODE --name Bo"})
final class JoinCommand implements Callable<Integer> {
    @Mixin
    Invocation invocation = new Invocation();

    @Parameters(paramLabel = "CODE", arity = "1..*", description = "The host's code for players.")
    List<String> code = new ArrayList<>();

    @Mixin
    PlayerOptions player = new PlayerOptions();

    @Mixin
    OnlineOptions online = new OnlineOptions();

    @Override
    public Integer call() {
        return online.enter(invocation, code, Meeting::join, meeting -> player.applyTo(meeting, invocation));
    }
}
