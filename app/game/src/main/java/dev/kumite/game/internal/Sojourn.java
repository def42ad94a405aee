package dev.kumite.game.internal;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.game.internal.hall.Card;
import dev.kumite.game.internal.hall.Challenges;
import dev.kumite.game.internal.hall.Crowd;
import dev.kumite.game.internal.hall.Figure;
import dev.kumite.game.internal.hall.OwnBody;
import dev.kumite.game.internal.hall.Presence;
import dev.kumite.game.internal.hall.Quarters;
import dev.kumite.game.internal.hall.Walker;
import dev.kumite.game.internal.hall.Wardrobe;
import dev.kumite.lobby.Dismissal;
import dev.kumite.server.Server;
import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A person's stay in the lobby, which goes on whatever screen is up. */
final class Sojourn implements Challenges.Player {
    final Lobby lobby;
    final Visit.Home home;
    final String name;
    final InetSocketAddress server;
    final Wardrobe wardrobe;
    final List<String> emotes;
    final Presence<Figure> self;
    final OwnBody body;
    final Crowd crowd;
    final HallScreen screen;

    /** How others can join, if the hall is the player's own. */
    List<String> directions = List.of();

    private final Shell shell;

    /** What undoes each thing that was opened, the latest first. */
    private final Deque<Runnable> closers = new ArrayDeque<>();

    private @Nullable Appointment appointment;
    private String otherName = "";
    private boolean admitted;

    /** Starts to connect. Throws {@link ProblemException}, with nothing left open, if that cannot be done. */
    Sojourn(Shell shell, HallDoor door, Visit.Home home, Wardrobe wardrobe) {
        this.shell = shell;
        lobby = door.lobby;
        this.home = home;
        Settings settings = shell.settings;
        name = Objects.requireNonNullElse(lobby.name, settings.name);
        this.wardrobe = wardrobe;
        server = door.server;
        emotes = wardrobe.style.emotes();
        var card = new Card(fighter(), settings.twin, "");
        Network network = home.opening().network;
        HallLine line;
        try {
            if (door.own != null) {
                sendBotsInto(door.own);
            }
            line = HallLine.open(network, server, name);
        } catch (ProblemException unopened) {
            close();
            throw unopened;
        }
        closers.push(line::close);
        var random = new SplittableRandom(network.nanos());
        var walker = new Walker(Quarters.COURTYARD, random.nextFloat(-2, 0.5f), random.nextFloat(1, 2.5f));
        self = new Presence<>(line.client(), walker, card, () -> new Figure(wardrobe), this);
        body = new OwnBody(self, wardrobe);
        crowd = new Crowd(self.others);
        screen = new HallScreen(shell, this);
        closers.push(network.repeat("kumite-lobby", line.client()::poll));
    }

    /** A fighter that is only remembered may have gone since, and is then passed over. */
    private String fighter() {
        List<String> wearable = wardrobe.wearable();
        if (lobby.fighter != null) {
            return Catalogue.offered("fighter", lobby.fighter, wearable);
        }
        return wearable.contains(shell.settings.fighter) ? shell.settings.fighter : wearable.get(0);
    }

    private void sendBotsInto(Server own) {
        closers.push(new Troupe(lobby, own.address(), home, new Troupe.Repertoire(wardrobe.wearable(), emotes))::close);
        directions = OwnServer.directions(own);
        directions.forEach(lobby.listener);
    }

    /** Returns whether the server has ever let this player in. */
    boolean wasAdmitted() {
        return admitted;
    }

    /** Returns why the server is no longer there for this player, or empty. */
    String problem() {
        Dismissal why = self.client.dismissal();
        return why == null ? "" : why.words() + " (" + Address.spell(server) + ")";
    }

    /** Returns the name of whoever the latest challenge is with. */
    String otherName() {
        return otherName;
    }

    void tick() {
        admitted |= self.client.isJoined();
        noteName();
        self.others.update();
        self.listen();
        noteName();
        if (appointment != null) {
            appointment.tick();
            // A match that has ended is left on the screen until its player has seen enough.
            if (!(shell.screen() instanceof OnlineMatchScreen)
                    && !appointment.breakdown().isEmpty()) {
                screen.say(Page.sentence(appointment.breakdown()));
                comeBack();
            }
        }
        if (shell.screen() == screen) {
            screen.steer();
        }
        body.tick();
        crowd.tick();
    }

    private void noteName() {
        Figure other = self.find(self.challenges.other());
        otherName = other == null ? otherName : other.name();
    }

    /** Goes to watch the match that somebody is in. */
    void watch(Figure fighter) {
        self.challenges.watch();
        self.walker.face(fighter.feet());
        enter(() -> Meeting.watch(fighter.card().doing()).through(server));
    }

    @Override
    public void host() {
        enter(() -> Meeting.hostAt(server, lobby.mode));
    }

    @Override
    public void join(String code) {
        enter(() -> Meeting.join(code).through(server));
    }

    private void enter(Supplier<Meeting> meeting) {
        try {
            shell.show(shell.online.open(
                    meeting.get().name(name).fighters(List.of(self.card().fighter()))));
            appointment = new Appointment(Objects.requireNonNull(shell.online.visit()), self);
        } catch (ProblemException unopened) {
            screen.say(Page.sentence(unopened.problems().get(0).toString()));
            self.challenges.free();
        }
    }

    @Override
    public void ended(int other, Challenges.Ending why) {
        screen.say(
                switch (why) {
                    case DECLINED -> otherName + " declines.";
                    case BUSY -> otherName + " is busy.";
                    case UNANSWERED -> otherName + " did not answer.";
                    case MISSED -> "The challenge from " + otherName + " has run out.";
                    case WITHDRAWN -> otherName + " has withdrawn the challenge.";
                    case LEFT -> otherName + " has left, so the challenge is off.";
                    case FAILED -> otherName + " could not open a room.";
                });
        if (appointment != null) {
            comeBack();
        }
    }

    /** Leaves the room, and shows the hall. */
    void comeBack() {
        shell.online.leave();
        if (appointment != null) {
            appointment.end();
            appointment = null;
        }
        shell.show(screen);
    }

    /** Says goodbye, and takes the bots out. */
    void close() {
        while (!closers.isEmpty()) {
            closers.pop().run();
        }
    }
}
