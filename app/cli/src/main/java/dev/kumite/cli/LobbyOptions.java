package dev.kumite.cli;

import dev.kumite.lobby.LobbyLimits;
import picocli.CommandLine.Option;

/** The options that say how much the lobby of {@code kumite server} takes on. */
final class LobbyOptions {
    private static final int MAX_NEAR_METRES = 1000;

    @Option(
            names = "--actors",
            paramLabel = "N",
            description = "The most actors in the lobby. The default is ${DEFAULT-VALUE}.")
    int actors = LobbyLimits.DEFAULT.actors();

    @Option(
            names = "--actors-per-address",
            paramLabel = "N",
            description = "The most from one IPv4 address or IPv6 /64. The default is ${DEFAULT-VALUE}.")
    int actorsPerAddress = LobbyLimits.DEFAULT.actorsPerAddress();

    @Option(
            names = "--near",
            paramLabel = "METRES",
            description = "How far away an actor is still sent at the full rate. The default is ${DEFAULT-VALUE}.")
    int nearMetres = (int) LobbyLimits.DEFAULT.nearMetres();

    LobbyLimits limits(Invocation invocation) {
        return LobbyLimits.DEFAULT
                .withActors(new Range("--actors", 1, LobbyLimits.MAX_ACTORS).checkWhole(invocation, actors))
                .withActorsPerAddress(new Range("--actors-per-address", 1, LobbyLimits.MAX_ACTORS)
                        .checkWhole(invocation, actorsPerAddress))
                .withNearMetres(new Range("--near", 1, MAX_NEAR_METRES).checkWhole(invocation, nearMetres));
    }
}
