package dev.kumite.game.internal;

import dev.kumite.core.Simulation;
import dev.kumite.fight.Move;
import dev.kumite.game.internal.hall.Card;
import dev.kumite.game.internal.hall.Neighbour;
import dev.kumite.game.internal.hall.Presence;
import dev.kumite.game.internal.hall.Walker;
import dev.kumite.net.Member;
import dev.kumite.net.Room;
import dev.kumite.net.Session;
import dev.kumite.view.avatar.Avatar;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A visit to a room that was made from the hall, by a person or a bot. It keeps the body that stays behind in step with
 * the match: on guard, punching when the fighter does, and limping after a loss.
 */
final class Appointment {
    /** How long the other player has to come into the room. */
    static final int ARRIVAL_TICKS = 15 * Simulation.TICKS_PER_SECOND;

    private static final int TICKS_BETWEEN_PUNCHES = 40;
    private static final int RISING_TICKS = 90;

    /** In metres, how far apart the two bodies stand. */
    private static final float FURTHEST = 2.2f;

    private static final float CLOSEST = 1.3f;

    final Visit visit;

    private final Presence<?> self;
    private final String watchingCode;
    private @Nullable Move lastMove;
    private @Nullable OnlineResult judged;
    private int ticks;
    private int nextPunch;
    private int punches;
    private boolean announced;
    private boolean met;

    Appointment(Visit visit, Presence<?> self) {
        this.visit = visit;
        this.self = self;
        watchingCode = visit.approach.invite().forSpectators().code();
        self.show(self.card().doing(visit.isWatching() ? Card.WATCHING : Card.BUSY));
        self.walker.steer(0, 0, 0);
        if (!visit.isWatching()) {
            self.act(Presence.STOP, null);
            self.walker.limp(false);
            self.walker.guard(true);
        }
    }

    /** Follows the visit, which somebody else ticks. */
    void tick() {
        ticks++;
        met |= present() > 1 || (visit.isWatching() && visit.bill() != null);
        if (visit.hosting && !announced && visit.room.stage() == Room.Stage.WAITING) {
            announced = true;
            self.challenges.opened(visit.approach.invite().code());
        }
        if (visit.isWatching()) {
            return;
        }
        Neighbour foe = self.find(self.challenges.other());
        squareUp(foe);
        OnlineBout bout = visit.bout();
        if (bout != null && !self.card().isFighting()) {
            self.show(self.card().doing(watchingCode));
        }
        if (bout != null && visit.result() == null) {
            spar(bout, foe);
        }
        judged = visit.result() == null ? judged : visit.result();
    }

    /** They may have strayed while the challenge waited, so each closes to sparring distance, and faces the other. */
    private void squareUp(@Nullable Neighbour foe) {
        Walker walker = self.walker;
        walker.steer(0, 0, 0);
        if (foe == null) {
            return;
        }
        walker.face(foe.feet());
        float across = foe.feet().x() - walker.place().x();
        float distance = walker.place().distance(foe.feet());
        if (ticks > RISING_TICKS && distance > FURTHEST) {
            walker.steer(across, foe.feet().z() - walker.place().z(), Avatar.SNEAK_SPEED);
        } else if (ticks > RISING_TICKS && distance < CLOSEST && visit.hosting) {
            walker.steer(across > 0 ? -1 : 1, 0, Avatar.SNEAK_SPEED);
        }
    }

    private int present() {
        List<Member> members = visit.room.members();
        int count = 0;
        for (int i = 0; i < members.size(); i++) {
            count += members.get(i).hasLeft() ? 0 : 1;
        }
        return count;
    }

    private void spar(OnlineBout bout, @Nullable Neighbour foe) {
        Move move = bout.confirmed.players().get(bout.localSlot()).body().move();
        if (move != null && move != lastMove && ticks >= nextPunch) {
            nextPunch = ticks + TICKS_BETWEEN_PUNCHES;
            self.act(punches++ % 2 == 0 ? "jab" : "cross", foe);
        }
        lastMove = move;
    }

    /** Returns why no more can be played or watched here, or empty. */
    String breakdown() {
        if (!visit.problem().isEmpty()) {
            return visit.problem();
        }
        if (visit.room.stage() == Room.Stage.CLOSED || (met && !visit.isWatching() && present() < 2)) {
            return "the other player has left";
        }
        if (!met && ticks > ARRIVAL_TICKS) {
            return visit.hosting && announced ? "the other player did not come" : "the relay does not answer";
        }
        return "";
    }

    /** Puts the body back at its owner's command. */
    void end() {
        self.walker.guard(false);
        self.walker.steer(0, 0, 0);
        if (judged != null && judged.status() == Session.Status.FINISHED) {
            boolean won = judged.winners().contains(judged.slot().orElseThrow());
            self.walker.limp(!won && !judged.winners().isEmpty());
        }
        self.show(self.card().doing(""));
        self.challenges.free();
    }
}
