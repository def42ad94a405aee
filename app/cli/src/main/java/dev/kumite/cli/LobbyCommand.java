package dev.kumite.cli;

import dev.kumite.content.Library;
import dev.kumite.game.internal.Lobby;
import dev.kumite.game.internal.Opening;
import dev.kumite.game.internal.Window;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kumite lobby}. */
@Command(
        name = "lobby",
        description = "Opens the hall in which players meet, challenge one another and watch.",
        footer = {"", "Examples:", "  kumite lobby", "  kumite lobby 127.0.0.1 --name Bo --fighter ren"})
final class LobbyCommand implements Callable<Integer> {
    @Mixin
    Invocation invocation = new Invocation();

    @Parameters(
            paramLabel = "ADDRESS",
            arity = "0..1",
            description = "A server's HOST[:PORT]. With none, it starts its own on loopback, with bots.")
    @Nullable
    String address;

    @Option(names = "--name", paramLabel = "NAME", description = "What others see. By default, as in the settings.")
    @Nullable
    String name;

    @Option(names = "--fighter", paramLabel = "NAME", description = "Whose look you wear, and your first pick.")
    @Nullable
    String fighter;

    @Option(
            names = "--avatar",
            paramLabel = "NAME|FILE",
            description = "How bodies move: move-set, matching, or an avatar file. By default, as in the settings.")
    @Nullable
    String avatar;

    @Option(
            names = "--mode",
            paramLabel = "NAME",
            description = "The ruleset of challenges that you or your bots accept.")
    @Nullable
    String mode;

    @Option(
            names = "--bots",
            paramLabel = "N",
            description = "How many bots your own hall has: 0 to " + Lobby.MAX_BOTS + ", by default " + Lobby.USUAL_BOTS
                    + ".")
    @Nullable
    Integer bots;

    @Option(
            names = "--port",
            paramLabel = "N",
            description =
                    "The UDP port of your own hall. 0 takes a free one. By default 7700, or a free one if that is busy.")
    @Nullable
    Integer port;

    @Option(
            names = "--folder",
            paramLabel = "DIR",
            description = "Your own fighters, stages and rulesets, in place of ./fighters. An opponent needs the same.")
    @Nullable
    String folder;

    @Override
    public Integer call() {
        String server = address;
        if (server != null) {
            invocation.refuseAny(List.of("--bots", "--port"), "is for your own hall, which takes no ADDRESS");
        }
        Lobby lobby = server == null ? Lobby.own() : Arguments.parse(invocation, "ADDRESS", () -> Lobby.at(server));
        OnlineOptions.apply(invocation, "--name", name, lobby::name);
        OnlineOptions.apply(invocation, "--fighter", fighter, lobby::fighter);
        OnlineOptions.apply(invocation, "--avatar", avatar, lobby::avatar);
        OnlineOptions.apply(invocation, "--mode", mode, lobby::mode);
        OnlineOptions.apply(invocation, "--bots", bots, lobby::bots);
        OnlineOptions.apply(invocation, "--port", port, lobby::port);
        lobby.listen(line -> {
            invocation.out().println(line);
            invocation.out().flush();
        });
        Library library = invocation.libraryWith(folder);
        return Farewell.evenOnCtrlC(Window::quit, () -> {
            Window.play(library, new Opening(invocation.title()).lobby(lobby));
            return Kumite.OK;
        });
    }
}
