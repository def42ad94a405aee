package dev.kumite.game.internal;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.gdx.device.Controls;
import dev.kumite.net.InputSource;
import dev.kumite.net.Invite;
import dev.kumite.view.TickClock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The window's part in online play: the lobby and the room that it is in, if any, which are served whatever screen is up. */
final class OnlinePlay {
    private static final int KEPT_NEWS = 4;

    /** The latest lines of news, oldest first. */
    final List<String> news = new ArrayList<>();

    Meeting.Side side = Meeting.Side.EITHER;

    private final Shell shell;
    private final Opening opening;
    private final LongSupplier nanos;
    private final long[] sampled = new long[1];
    private final InputSource inputs = slot -> read();
    private final Farewells leaving = new Farewells();
    private List<String> team = List.of();
    private Meeting.Listener told = new Meeting.Listener() {};
    private @Nullable Visit visit;
    private @Nullable HallDoor door;
    private @Nullable Sojourn sojourn;
    private @Nullable OnlineMatchScreen matchScreen;
    private boolean resultTold;
    private int ticksSinceNews;
    private String failure = "";

    OnlinePlay(Shell shell, Opening opening, LongSupplier nanos) {
        this.shell = shell;
        this.opening = opening;
        this.nanos = nanos;
    }

    /** Goes to a meeting and returns the room's screen, or throws {@link ProblemException}. */
    RoomScreen open(Meeting meeting) {
        leave();
        if (sojourn == null) {
            // A room that is still saying farewell has the port.
            leaving.close();
        }
        visit = new Visit(meeting, sojourn == null ? home() : sojourn.home, new Crier());
        told = meeting.listener;
        team = meeting.team;
        side = meeting.side == Meeting.Side.EITHER ? side : meeting.side;
        news.clear();
        failure = "";
        return new RoomScreen(shell, visit);
    }

    Network network() {
        return opening.network;
    }

    /** Loads what is on offer afresh. */
    Catalogue catalogue() {
        return opening.catalogues.apply(shell.library);
    }

    private Visit.Home home() {
        return new Visit.Home(
                opening,
                shell.settings,
                catalogue(),
                nanos,
                (match, slot) -> new FolderTape(shell.recording, match, slot));
    }

    /** Sets out for a lobby and returns the screen that waits for it, or throws {@link ProblemException}. */
    HallDoor enter(Lobby lobby) {
        close();
        failure = "";
        door = new HallDoor(shell, lobby, opening.network, this::home);
        return door;
    }

    void goIn(Sojourn stay) {
        sojourn = stay;
        shell.show(stay.screen);
    }

    /** Leaves the lobby for its menu, which gives the reason unless that is empty. */
    void leaveLobby(String reason) {
        failure = sojourn != null && sojourn.wasAdmitted() ? "" : reason;
        close();
        var menu = new LobbyMenu(shell);
        menu.problem = Page.sentence(reason);
        shell.show(menu);
    }

    /** Leaves the room, for the hall if it was entered from there and otherwise for the menu. */
    void goBack() {
        if (sojourn != null) {
            sojourn.comeBack();
        } else {
            leave();
            shell.show(new OnlineMenu(shell));
        }
    }

    /** Returns the label of the row that does so. */
    String wayBack() {
        return sojourn == null ? "Leave" : "Back to the hall";
    }

    @Nullable
    Sojourn sojourn() {
        return sojourn;
    }

    @Nullable
    Visit visit() {
        return visit;
    }

    /** Returns why the latest room closed before it had a match, or the latest lobby kept the player out, or empty. */
    String failure() {
        return failure;
    }

    int ticksSinceNews() {
        return ticksSinceNews;
    }

    long tickNanos() {
        return visit == null ? TickClock.TICK_NANOS : visit.tickNanos();
    }

    void tick() {
        leaving.poll();
        if (visit != null) {
            ticksSinceNews++;
            serve(visit);
        }
        if (sojourn != null) {
            sojourn.tick();
        }
    }

    private void serve(Visit stay) {
        OnlineBout before = stay.bout();
        stay.tick(inputs);
        OnlineBout bout = stay.bout();
        OnlineResult result = stay.result();
        if (bout == null) {
            failure = sojourn == null ? stay.problem() : "";
        } else if (bout != before) {
            resultTold = false;
            news.clear();
            matchScreen = new OnlineMatchScreen(shell, stay, bout);
            shell.show(matchScreen);
        } else if (result != null && !resultTold) {
            resultTold = true;
            told.news(result.words());
        }
    }

    /** Only the session's reading takes a tap from the latch, so one made while the match is stalled still counts. */
    private long read() {
        shell.devices.sample(sampled);
        return matchScreen == null ? 0 : matchScreen.played(sampled[0]);
    }

    /** Gives the first person's controls to whoever plays here, in whichever slot. */
    Map<Integer, Controls> person() {
        return Map.of(0, shell.settings.controls[0]);
    }

    List<String> team(Bill bill) {
        return bill.suited(team);
    }

    void stepFighter(Bill bill, int place, int by) {
        var changed = new ArrayList<>(team(bill));
        changed.set(place, Picker.neighbour(List.copyOf(bill.fighters().keySet()), changed.get(place), by));
        team = changed;
    }

    /** Accepts the match with the fighters and scheme that are picked, if the room is ready for that. */
    void accept(Visit stay) {
        Bill bill = stay.bill();
        if (bill != null && stay.canChoose()) {
            stay.choose(new Bill.Pick(team(bill), shell.settings.schemes[0]));
        }
    }

    void stepDelay(int by) {
        shell.settings.delay = delay().step(by);
        shell.saveSettings();
        if (visit != null) {
            visit.setDelay(shell.settings.delay);
        }
    }

    Delay delay() {
        return visit == null ? shell.settings.delay : visit.delay();
    }

    void stepSide(int by) {
        side = Picker.neighbour(List.of(Meeting.Side.values()), side, by);
    }

    /** Leaves the room without waiting, which forfeits a match in progress. */
    void leave() {
        if (visit != null) {
            visit.leave();
            leaving.add(visit.room);
            visit = null;
            matchScreen = null;
        }
    }

    /** Leaves the room and the lobby, and waits up to two seconds for the others to hear of it. */
    void close() {
        leave();
        leaving.close();
        if (sojourn != null) {
            sojourn.close();
            sojourn = null;
        }
        if (door != null) {
            door.close();
            door = null;
        }
    }

    private final class Crier implements Meeting.Listener {
        @Override
        public void opened(Invite invite, String reach) {
            told.opened(invite, reach);
        }

        @Override
        public void news(String line) {
            if (news.size() == KEPT_NEWS) {
                news.remove(0);
            }
            news.add(Page.sentence(line));
            ticksSinceNews = 0;
            told.news(line);
        }
    }
}
