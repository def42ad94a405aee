package dev.kumite.game.internal;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a host decides before it opens a room. */
final class HostMenu extends Page {
    private static final List<Integer> SPECTATOR_DELAYS = List.of(0, 5, 10, 30, 60, 120, 300, 600);
    private static final String RELAY_HELP = "A machine that runs \"kumite server\", as HOST or HOST:PORT. With one, "
            + "players behind home routers can meet. With none, the room works on a LAN or with a forwarded port.";
    private static final String ADDRESS_HELP = "Where the code leads, as HOST or HOST:PORT. Left empty, it is this "
            + "machine's address on its LAN. If you have forwarded a port, give your router's public address.";
    private static final String PORT_HELP = "The UDP port on which this machine listens. With 0, any that is free.";
    private static final Map<String, String> HELP = Map.of(
            "Open the room", "You get one code for players and one for spectators.",
            "Players", "The match starts when this many are in the room and ready.",
            "Relay", RELAY_HELP,
            "Route", "A direct path is faster. The relay alone shows no player another's address.",
            "Address", ADDRESS_HELP,
            "Port", PORT_HELP,
            "Spectators", "How far behind the match they are held, so that none can coach a player.");

    private final Screen back;
    private final Catalogue catalogue;
    private final Picker mode;
    private final Picker stage;
    private final Meeting meeting = Meeting.host();
    private Bill bill;

    HostMenu(Shell shell, Screen back) {
        super(shell, "HOST", HELP);
        this.back = back;
        catalogue = shell.online.catalogue();
        mode = new Picker(catalogue.modes(), Math.max(0, catalogue.modes().indexOf(shell.lineup.mode.get())));
        stage = new Picker(
                Stream.concat(Stream.of(Lineup.USUAL_STAGE), catalogue.stages().stream())
                        .toList(),
                0);
        bill = catalogue.bill(mode.get(), stage.get());
    }

    @Override
    void list() {
        menu.action("Open the room", this::open);
        menu.choice("Mode", bill.rules().name(), by -> {
            mode.step(by);
            stage.pick(Lineup.USUAL_STAGE);
            meeting.players = null;
            bill = catalogue.bill(mode.get(), stage.get());
        });
        menu.choice("Stage", bill.stage().name() + (stage.get().isEmpty() ? " (usual)" : ""), by -> {
            stage.step(by);
            bill = catalogue.bill(mode.get(), stage.get());
        });
        if (bill.mostPlayers() > Lineup.MIN_PLAYERS) {
            List<Integer> counts = IntStream.rangeClosed(Lineup.MIN_PLAYERS, bill.mostPlayers())
                    .boxed()
                    .toList();
            int players = bill.players(meeting.players);
            menu.choice(
                    "Players", String.valueOf(players), by -> meeting.players(Picker.neighbour(counts, players, by)));
        }
        listRoute();
        int seconds = meeting.spectatorDelaySeconds;
        menu.choice(
                "Spectators",
                seconds == 0 ? "Live" : seconds + " s behind",
                by -> meeting.spectatorDelaySeconds(Picker.neighbour(SPECTATOR_DELAYS, seconds, by)));
        menu.action("Back", this::back);
    }

    private void listRoute() {
        String relay = shell.settings.server;
        text("Relay", relay, "None", typed -> {
            shell.settings.server = Meeting.checkedAddress(typed);
            shell.saveSettings();
            meeting.relayOnly(meeting.relayOnly && !typed.isEmpty());
        });
        if (relay.isEmpty()) {
            text("Address", meeting.address, "This machine's", meeting::address);
            text("Port", Objects.toString(meeting.port, ""), String.valueOf(Meeting.HOST_PORT), this::setPort);
        } else {
            menu.choice(
                    "Route",
                    meeting.relayOnly ? "Relay only" : "Direct if possible",
                    by -> meeting.relayOnly(!meeting.relayOnly));
        }
    }

    private void text(String label, String value, String ifEmpty, Consumer<String> change) {
        menu.action(
                label,
                value.isEmpty() ? ifEmpty : value,
                () -> shell.show(TextPage.editing(
                        this, label.toUpperCase(Locale.ROOT), HELP.getOrDefault(label, ""), value, change)));
    }

    private void setPort(String typed) {
        if (typed.isEmpty()) {
            meeting.port = null;
        } else if (typed.matches("[0-9]{1,9}")) {
            meeting.port(Integer.parseInt(typed));
        } else {
            throw new ProblemException("a port is a number, not " + Wording.quote(typed));
        }
    }

    private void open() {
        meeting.mode(mode.get()).stage(stage.get()).server(shell.settings.server);
        meeting.found = null;
        meeting.destination(shell.settings)
                .ifPresentOrElse(named -> Lookup.resolve(this, named, this::openAt), () -> openAt(null));
    }

    private void openAt(@Nullable Address found) {
        meeting.found = found;
        shell.show(shell.online.open(meeting));
    }

    @Override
    void back() {
        shell.show(back);
    }
}
