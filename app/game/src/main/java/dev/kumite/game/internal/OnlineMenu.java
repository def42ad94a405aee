package dev.kumite.game.internal;

import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** The way to host, join or watch. */
final class OnlineMenu extends Page {
    static final String DELAY_HELP = "How long your presses wait before they are played. More delay means shorter "
            + "rollbacks. Auto follows the ping. You can change it during a match.";

    private static final String NAME_HELP = "What the other players see.";
    private static final Map<String, String> HELP = Map.of(
            "Host", "Open a room, and get a code to send to the other players.",
            "Join", "Play in the room of someone who has sent you a code.",
            "Watch", "Follow a room's matches. You can come in at any time.",
            "Name", NAME_HELP,
            "Delay", DELAY_HELP);

    OnlineMenu(Shell shell) {
        super(shell, "ONLINE", HELP);
    }

    @Override
    void list() {
        menu.action("Host", () -> shell.show(new HostMenu(shell, this)));
        menu.action("Join", () -> askForCode("Join", "The code that the host sent you.", Meeting::join));
        menu.action("Watch", () -> askForCode("Watch", "Either of the host's codes.", Meeting::watch));
        menu.action("Name", shell.settings.name, () -> shell.show(TextPage.naming(this, NAME_HELP)));
        menu.choice("Delay", shell.online.delay().label(), shell.online::stepDelay);
        menu.action("Back", this::back);
    }

    private void askForCode(String verb, String help, Function<String, Meeting> meeting) {
        var question = new TextPage.Question(verb.toUpperCase(Locale.ROOT), verb, help);
        shell.show(new TextPage(shell, question, "", this, code -> shell.show(shell.online.open(meeting.apply(code)))));
    }

    @Override
    void back() {
        shell.show(new TitleScreen(shell));
    }
}
