package dev.kumite.game.internal;

import dev.kumite.core.Simulation;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.game.internal.hall.Card;
import dev.kumite.game.internal.hall.Challenges;
import dev.kumite.game.internal.hall.Neighbour;
import dev.kumite.game.internal.hall.Presence;
import dev.kumite.game.internal.hall.Stroll;
import dev.kumite.game.internal.hall.Walker;
import dev.kumite.input.ControlScheme;
import dev.kumite.lab.bot.Bot;
import dev.kumite.lab.bot.Level;
import dev.kumite.net.InputSource;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A lobby client like any other, which strolls, accepts every challenge, and has the CPU play its matches. */
final class HallBot implements Challenges.Player {
    private static final int THINKING_TICKS = Simulation.TICKS_PER_SECOND;

    /** It looks round a tick less often for each so many in the room, since a full hall of bots has 65,000 puppets. */
    private static final int OTHERS_A_GLANCE_TICK = 16;

    /** Against another bot, it stays this long after the match, for spectators to see the end. */
    private static final int LINGER_TICKS = 6 * Simulation.TICKS_PER_SECOND;

    final Presence<Neighbour> self;
    final Stroll stroll;

    private final Troupe troupe;
    private final HallLine line;
    private final String name;
    private final InputSource inputs = this::read;
    private @Nullable Appointment appointment;
    private @Nullable OnlineBout played;
    private @Nullable Bot fighter;
    private int ticks;
    private int waitedTicks;

    HallBot(Troupe troupe, String name, Card card, Walker walker) {
        this.troupe = troupe;
        this.name = name;
        line = HallLine.open(troupe.home.opening().network, troupe.server, name);
        self = new Presence<>(line.client(), walker, card, Neighbour::new, this);
        ticks = troupe.bots.size();
        stroll = new Stroll(self, troupe.random, troupe.emotes);
    }

    boolean isFree() {
        return self.client.isJoined() && self.challenges.state() == Challenges.State.FREE;
    }

    void tick() {
        self.client.poll();
        if (++ticks % (1 + self.others.size() / OTHERS_A_GLANCE_TICK) == 0) {
            self.others.update();
            stroll.greetBack();
        }
        self.listen();
        if (appointment != null) {
            attend(appointment);
        } else if (self.challenges.state() == Challenges.State.FREE) {
            waitedTicks = 0;
            stroll.tick();
        } else {
            consider();
        }
        self.move(stroll.isAble());
        self.client.publish();
    }

    private void consider() {
        stroll.pause(THINKING_TICKS);
        Neighbour other = self.find(self.challenges.other());
        if (other != null) {
            self.walker.face(other.feet());
        }
        if (++waitedTicks > THINKING_TICKS) {
            self.challenges.accept();
        }
    }

    private void attend(Appointment present) {
        Visit visit = present.visit;
        visit.tick(inputs);
        present.tick();
        boolean done = visit.result() != null && troupe.has(self.challenges.other());
        waitedTicks = done ? waitedTicks + 1 : 0;
        Bill bill = visit.bill();
        boolean playing = visit.bout() != null && visit.result() == null;
        if (waitedTicks > LINGER_TICKS || (!playing && !present.breakdown().isEmpty())) {
            leaveRoom();
        } else if (bill != null && !done && visit.canChoose()) {
            visit.choose(new Bill.Pick(bill.suited(List.of(self.card().fighter())), ControlScheme.CLASSIC));
        }
    }

    private long read(int slot) {
        OnlineBout bout =
                Objects.requireNonNull(Objects.requireNonNull(appointment).visit.bout());
        if (fighter == null || bout != played) {
            played = bout;
            Level level = troupe.home.settings().level;
            fighter = new Bot(bout.match, slot, level, bout.match.seed() + slot);
        }
        return fighter.nextInput();
    }

    @Override
    public void host() {
        enter(Meeting.hostAt(troupe.server, troupe.mode));
    }

    @Override
    public void join(String code) {
        try {
            enter(Meeting.join(code).through(troupe.server));
        } catch (ProblemException unreadable) {
            self.challenges.free();
        }
    }

    private void enter(Meeting meeting) {
        try {
            appointment = new Appointment(new Visit(meeting.name(name), troupe.home, meeting.listener), self);
        } catch (ProblemException unopened) {
            self.challenges.free();
        }
    }

    @Override
    public void ended(int other, Challenges.Ending why) {
        leaveRoom();
    }

    private void leaveRoom() {
        if (appointment != null) {
            appointment.visit.leave();
            troupe.farewells.add(appointment.visit.room);
            appointment.end();
            appointment = null;
        }
    }

    void close() {
        leaveRoom();
        line.close();
    }
}
