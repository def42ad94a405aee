package dev.kumite.game;

import dev.kumite.core.problem.ProblemException;
import dev.kumite.gdx.device.Controls;
import dev.kumite.net.InputSource;
import dev.kumite.net.Invite;
import dev.kumite.net.Room;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The window's part in online play: the room that it is in, if any, which is served whatever screen is up. */
final class OnlinePlay {
    private static final int KEPT_NEWS = 4;

    /** The latest lines of news, oldest first. */
    final List<String> news = new ArrayList<>();

    Meeting.Side side = Meeting.Side.EITHER;

    private final Shell shell;
    private final Launch launch;
    private final LongSupplier nanos;
    private final long[] sampled = new long[1];
    private final InputSource inputs = slot -> read();
    private final List<Room> leaving = new ArrayList<>();
    private List<String> team = List.of();
    private Meeting.Listener told = new Meeting.Listener() {};
    private @Nullable Visit visit;
    private @Nullable OnlineMatchScreen matchScreen;
    private boolean resultTold;
    private int ticksSinceNews;
    private String failure = "";

    OnlinePlay(Shell shell, Launch launch, LongSupplier nanos) {
        this.shell = shell;
        this.launch = launch;
        this.nanos = nanos;
    }

    /** Goes to a meeting and returns the room's screen, or throws {@link ProblemException}. */
    RoomScreen open(Meeting meeting) {
        // A room that is still saying farewell has the port.
        close();
        var home = new Visit.Home(
                launch,
                shell.settings,
                new Catalogue(shell.library),
                nanos,
                (match, slot) -> new FolderTape(shell.recording, match, slot));
        visit = new Visit(meeting, home, new Crier());
        told = meeting.listener;
        team = meeting.team;
        side = meeting.side == Meeting.Side.EITHER ? side : meeting.side;
        news.clear();
        failure = "";
        return new RoomScreen(shell, visit);
    }

    @Nullable
    Visit visit() {
        return visit;
    }

    /** Returns why the latest room closed before it had a match, or empty. */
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
        for (int i = leaving.size() - 1; i >= 0; i--) {
            leaving.get(i).poll();
            if (leaving.get(i).hasLeft()) {
                leaving.remove(i).close();
            }
        }
        if (visit != null) {
            ticksSinceNews++;
            serve(visit);
        }
    }

    private void serve(Visit stay) {
        OnlineBout before = stay.bout();
        stay.tick(inputs);
        OnlineBout bout = stay.bout();
        OnlineResult result = stay.result();
        if (bout == null) {
            failure = stay.problem();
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
        List<String> suited = team.stream()
                .filter(name -> bill.fighters().keySet().stream().anyMatch(name::equalsIgnoreCase))
                .limit(bill.rules().teamSize())
                .toList();
        return bill.team(suited);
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

    /** Leaves, and waits up to two seconds for the others to hear of it. */
    void close() {
        leave();
        leaving.forEach(Room::close);
        leaving.clear();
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
