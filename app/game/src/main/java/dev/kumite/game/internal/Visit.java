package dev.kumite.game.internal;

import dev.kumite.content.internal.text.TextFiles;
import dev.kumite.core.Simulation;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.net.Desync;
import dev.kumite.net.InputSource;
import dev.kumite.net.NetSettings;
import dev.kumite.net.Notice;
import dev.kumite.net.Room;
import dev.kumite.net.Session;
import dev.kumite.view.TickClock;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** A stay in one room, from the first packet to the farewell. It needs no window, and is the same with one. */
final class Visit {
    final Room room;
    final Approach approach;
    final boolean hosting;

    private final Meeting.Listener listener;
    private final Catalogue catalogue;
    private final OnlineBout.Deck tapes;
    private final Path desyncFolder;
    private Delay delay;
    private @Nullable Bill bill;
    private @Nullable OnlineBout bout;
    private @Nullable OnlineResult result;
    private @Nullable Notice mishap;
    private @Nullable String refusal;
    private boolean announced;

    /** What a visit needs of the machine that it is made from. */
    record Home(Opening opening, Settings settings, Catalogue catalogue, LongSupplier nanos, OnlineBout.Deck tapes) {}

    /** Opens a socket and begins. Throws {@link ProblemException}, with none left open, if that cannot be done. */
    Visit(Meeting meeting, Home home, Meeting.Listener listener) {
        this.listener = listener;
        catalogue = home.catalogue();
        tapes = home.tapes();
        desyncFolder = home.opening().desyncFolder;
        hosting = meeting.invite == null;
        delay = Objects.requireNonNullElse(meeting.delay, home.settings().delay);
        NetSettings settings = catalogue
                .netSettings(home.opening().title)
                .name(Objects.requireNonNullElse(meeting.name, home.settings().name))
                .clock(home.nanos());
        if (hosting) {
            bill = catalogue.bill(
                    Objects.requireNonNullElse(meeting.mode, catalogue.modes().get(0)), meeting.stage);
            bill.team(meeting.team);
            settings.note(bill.note())
                    .players(bill.players(meeting.players))
                    .spectatorDelayTicks(meeting.spectatorDelaySeconds * Simulation.TICKS_PER_SECOND);
        } else {
            meeting.team.forEach(catalogue::requireFighter);
        }
        approach = Approach.open(meeting, home.settings(), home.opening().network);
        room = hosting
                ? Room.host(approach.invite(), approach.transport(), settings)
                : Room.join(approach.invite(), approach.transport(), settings);
    }

    boolean isWatching() {
        return approach.invite().isForSpectators();
    }

    /** Returns what the room plays, or null until the host has said. */
    @Nullable
    Bill bill() {
        return bill;
    }

    /** Returns the latest match, or null before the first. */
    @Nullable
    OnlineBout bout() {
        return bout;
    }

    /** Returns how the latest match ended, or null while there is none or it goes on. */
    @Nullable
    OnlineResult result() {
        return result;
    }

    /** Returns why the room has closed, or empty. */
    String problem() {
        return refusal != null ? refusal : room.problem().orElse("");
    }

    Delay delay() {
        return delay;
    }

    void setDelay(Delay wanted) {
        delay = wanted;
        if (bout != null && result == null) {
            wanted.applyTo(bout.session);
        }
    }

    /** Returns whether everybody is here with a measured ping, so that a choice is an informed yes. */
    boolean canChoose() {
        return room.stage() == Room.Stage.READY
                && room.members().stream().allMatch(member -> member.isLocal() || member.hasPing());
    }

    void choose(Bill.Pick pick) {
        room.choose(pick.encode());
    }

    /** Returns how long the next tick should last. */
    long tickNanos() {
        return bout != null && result == null ? bout.session.tickNanos() : TickClock.TICK_NANOS;
    }

    /** Plays a tick of the match if there is one, and in any case serves the room. */
    void tick(InputSource inputs) {
        if (bout != null && result == null) {
            bout.session.advance(inputs);
        } else {
            room.poll();
        }
        for (Notice notice = room.nextNotice(); notice != null; notice = room.nextNotice()) {
            hear(notice);
        }
        concludeIfOver();
        try {
            proceed();
        } catch (ProblemException unplayable) {
            refusal = unplayable.getMessage();
            room.leave();
        }
    }

    /** Passes on news. What ends a match or closes the room is told once, as the result or the problem. */
    private void hear(Notice notice) {
        boolean playing = bout != null && result == null;
        Notice.Kind kind = notice.kind();
        boolean refused = playing && bout != null && bout.session.status() == Session.Status.REFUSED;
        boolean grave = kind == Notice.Kind.LEFT
                || kind == Notice.Kind.LOST
                || kind == Notice.Kind.DISMISSED
                || (kind == Notice.Kind.REFUSED && refused);
        mishap = grave ? notice : mishap;
        boolean toldLater = kind == Notice.Kind.DESYNC
                || notice.message().equals(problem())
                || (grave && playing && bout != null && bout.session.status().isOver());
        if (!toldLater) {
            listener.news(notice.message());
        }
    }

    private void proceed() {
        Room.Stage stage = room.stage();
        if (stage == Room.Stage.CONNECTING || stage == Room.Stage.CLOSED) {
            return;
        }
        if (hosting && !announced) {
            announced = true;
            listener.opened(approach.invite(), approach.reach());
        }
        if (bill == null) {
            bill = catalogue.bill(room.members().get(0).note());
        }
        if (stage == Room.Stage.CHOSEN) {
            bout = new OnlineBout(room, bill, tapes);
            result = null;
            mishap = null;
            delay.applyTo(bout.session);
            listener.news("the match has begun: " + bout.pairing());
        }
    }

    private void concludeIfOver() {
        if (bout == null || result != null || !bout.session.status().isOver()) {
            return;
        }
        bout.stopRecording();
        result = switch (bout.session.status()) {
            case FINISHED -> new OnlineResult(bout, bout.verdict(), null);
            case DESYNCED -> saveDesync(bout);
            default -> new OnlineResult(bout, cutShort(), null);
        };
    }

    private String cutShort() {
        if (mishap == null) {
            return isWatching() ? "the match was abandoned" : "you left, and forfeit the match";
        }
        if (mishap.kind() == Notice.Kind.REFUSED) {
            return mishap.message();
        }
        boolean forfeit = mishap.kind() == Notice.Kind.LEFT && !isWatching();
        return mishap.message() + (forfeit ? ", and forfeits the match" : ", so the match is abandoned");
    }

    private OnlineResult saveDesync(OnlineBout ended) {
        Desync desync = ended.session.desync().orElseThrow();
        String words = "the games came apart, so the match has no result: " + Wording.plain(desync.toString());
        try {
            Path file = desync.withAttachment(ended.match.encode()).save(desyncFolder);
            return new OnlineResult(ended, words + ". The report is " + TextFiles.locate(file), file);
        } catch (ProblemException unsaved) {
            return new OnlineResult(ended, words + ". The report was not saved: " + unsaved.getMessage(), null);
        }
    }

    /** Says farewell, which forfeits a match in progress. Poll the room until it has left, or close it. */
    void leave() {
        mishap = null;
        room.leave();
        concludeIfOver();
    }
}
