package dev.kumite.game.internal;

import dev.kumite.assets.avatar.AvatarFiles;
import java.util.Map;

/** The way into a lobby. */
final class LobbyMenu extends Page {
    private static final String NAME_HELP = "What is written over your head.";
    private static final String SERVER_HELP = "The HOST or HOST:PORT of a machine that runs kumite server.";
    private static final Map<String, String> HELP = Map.of(
            "Own hall",
            "A hall on this machine, with bots that wander, fight one another and take any challenge.",
            "Join a server",
            "Meet other players in the hall of a server. Matches go through its relay, so no player learns your address.",
            "Name",
            NAME_HELP,
            "Motion",
            "How bodies move in your window: by a move set of clips, or by motion matching.");

    LobbyMenu(Shell shell) {
        super(shell, "LOBBY", HELP);
    }

    @Override
    void list() {
        Settings settings = shell.settings;
        menu.action("Own hall", () -> shell.show(shell.online.enter(Lobby.own())));
        menu.action("Join a server", this::askForServer);
        menu.action("Name", settings.name, () -> shell.show(TextPage.naming(this, NAME_HELP)));
        menu.choice("Motion", settings.avatar, by -> {
            settings.avatar = Picker.neighbour(AvatarFiles.BUNDLED, settings.avatar, by);
            shell.saveSettings();
        });
        menu.action("Back", this::back);
    }

    private void askForServer() {
        var question = new TextPage.Question("SERVER", "Join", SERVER_HELP);
        shell.show(new TextPage(shell, question, shell.settings.lobby, this, address -> {
            Lookup.resolve(this, Address.parse(address), found -> shell.show(shell.online.enter(new Lobby(found))));
            shell.settings.lobby = address;
            shell.saveSettings();
        }));
    }

    @Override
    void back() {
        shell.show(new TitleScreen(shell));
    }
}
