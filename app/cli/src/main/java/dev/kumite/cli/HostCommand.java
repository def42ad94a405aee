package dev.kumite.cli;

import dev.kumite.game.internal.Meeting;
import dev.kumite.server.ServerSettings;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kumite host}. */
@Command(
        name = "host",
        description = {
            "Opens a room for online play, and prints a code for players and one for spectators.",
            "With no relay it works on a LAN, or with a forwarded port."
        },
        footer = {"", "Example:", "  kumite host --name Ana", "  kumite host --server relay.example.org --mode teams"})
final class HostCommand implements Callable<Integer> {
    @Mixin
    Invocation invocation = new Invocation();

    @Option(names = "--mode", paramLabel = "NAME", description = "The ruleset, by a name that every player has.")
    @Nullable
    String mode;

    @Option(names = "--stage", paramLabel = "NAME", description = "The stage, in place of the ruleset's own.")
    @Nullable
    String stage;

    @Option(
            names = "--players",
            paramLabel = "N",
            description = "From 2 to as many as the mode has, which is the default.")
    @Nullable
    Integer players;

    @Option(
            names = "--server",
            paramLabel = "HOST[:PORT]",
            description = "The relay, by default on port " + ServerSettings.DEFAULT_PORT
                    + ". By default, the one in the settings.")
    @Nullable
    String server;

    @Option(names = "--no-server", description = "Does without the relay in the settings.")
    boolean serverless;

    @Option(
            names = "--relay-only",
            description = "Sends everything through the relay, so no player learns another's address.")
    boolean relayOnly;

    @Option(
            names = "--address",
            paramLabel = "HOST[:PORT]",
            description =
                    "Uses no relay, and puts this in the code: your public address, if you have forwarded a port.")
    @Nullable
    String address;

    @Option(names = "--spectator-delay", paramLabel = "SECONDS", description = "Holds spectators this far behind.")
    @Nullable
    Integer spectatorDelaySeconds;

    @Mixin
    PlayerOptions player = new PlayerOptions();

    @Mixin
    OnlineOptions online = new OnlineOptions();

    @Override
    public Integer call() {
        Meeting meeting = Meeting.host().relayOnly(relayOnly);
        if (serverless || address != null) {
            invocation.refuseAny(
                    List.of("--server", "--relay-only"),
                    "cannot go with " + (serverless ? "--no-server" : "--address"));
            meeting.server("");
        }
        OnlineOptions.apply(invocation, "--mode", mode, meeting::mode);
        OnlineOptions.apply(invocation, "--stage", stage, meeting::stage);
        OnlineOptions.apply(invocation, "--players", players, meeting::players);
        OnlineOptions.apply(invocation, "--server", server, meeting::server);
        OnlineOptions.apply(invocation, "--address", address, meeting::address);
        OnlineOptions.apply(invocation, "--spectator-delay", spectatorDelaySeconds, meeting::spectatorDelaySeconds);
        player.applyTo(meeting, invocation);
        return online.attend(invocation, meeting);
    }
}
