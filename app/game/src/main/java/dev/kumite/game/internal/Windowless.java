package dev.kumite.game.internal;

import dev.kumite.content.Library;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.fight.Match;
import dev.kumite.input.ControlScheme;
import dev.kumite.lab.bot.Bot;
import dev.kumite.lab.bot.Level;
import dev.kumite.net.InputSource;
import dev.kumite.view.TickClock;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Plays one online match with no window: a bot has the controls, and a spectator just follows. It blocks the calling
 * thread for as long as the match lasts, in real time.
 */
public final class Windowless {
    private static final long NAP_NANOS = TickClock.TICK_NANOS / 4;

    private final Visit visit;
    private final List<String> wanted;
    private @Nullable Bot bot;

    private Windowless(Visit visit, List<String> wanted) {
        this.visit = visit;
        this.wanted = wanted;
    }

    /** Plays as {@link #play(Library, Opening, Function)} does, and records in the opening's replay folder. */
    public static OnlineResult play(Library library, Opening opening) {
        var recording = new Recording(new ReplayFolder(opening.replayFolder));
        OnlineResult result = attend(library, opening, (match, slot) -> new FolderTape(recording, match, slot));
        if (!recording.trouble().isEmpty()) {
            meetingOf(opening).listener.news("the match was not recorded: " + recording.trouble());
        }
        return result;
    }

    /**
     * Goes to the opening's {@linkplain Opening#online meeting}, accepts whoever is there, and leaves after one match.
     * Interrupting the thread leaves at once, which forfeits.
     *
     * @param tapes starts the recording of a match that is at its tick 0
     * @throws ProblemException if the room cannot be opened or entered, or closes before a match begins
     */
    public static OnlineResult play(Library library, Opening opening, Function<Match, Tape> tapes) {
        return attend(library, opening, (match, slot) -> tapes.apply(match));
    }

    private static OnlineResult attend(Library library, Opening opening, OnlineBout.Deck tapes) {
        Meeting meeting = meetingOf(opening);
        var settingsFile = new SettingsFile(opening.settingsFolder);
        Settings settings = settingsFile.load();
        settingsFile.trouble().lines().forEach(meeting.listener::news);
        var home = new Visit.Home(opening, settings, new Catalogue(library), System::nanoTime, tapes);
        var visit = new Visit(meeting, home, meeting.listener);
        try {
            new Windowless(visit, meeting.team).run();
        } finally {
            visit.leave();
            visit.room.close();
        }
        OnlineResult result = visit.result();
        if (result == null) {
            throw new ProblemException("left the room before any match");
        }
        return result;
    }

    private static Meeting meetingOf(Opening opening) {
        return Objects.requireNonNull(opening.meeting, "the opening has no meeting");
    }

    private void run() {
        var clock = new TickClock(System::nanoTime);
        InputSource inputs = this::read;
        while (visit.result() == null && !Thread.interrupted()) {
            LockSupport.parkNanos(NAP_NANOS);
            for (int due = clock.ticksDue(visit.tickNanos()); due > 0 && visit.result() == null; due--) {
                visit.tick(inputs);
                accept();
            }
        }
    }

    private void accept() {
        if (visit.bout() != null) {
            return;
        }
        if (!visit.problem().isEmpty()) {
            throw new ProblemException(visit.problem());
        }
        Bill bill = visit.bill();
        if (bill != null && visit.canChoose()) {
            visit.choose(new Bill.Pick(bill.team(wanted), ControlScheme.CLASSIC));
        }
    }

    private long read(int slot) {
        if (bot == null) {
            Match match = Objects.requireNonNull(visit.bout()).match;
            bot = new Bot(match, slot, Level.NORMAL, match.seed() + slot);
        }
        return bot.nextInput();
    }
}
