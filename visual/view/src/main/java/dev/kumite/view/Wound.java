package dev.kumite.view;

import dev.kumite.core.Event;
import dev.kumite.fight.Body;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Move;
import dev.kumite.fight.contact.Box;
import dev.kumite.view.internal.Cause;
import dev.kumite.view.internal.look.Reaction;
import java.util.List;

/** Where a standing body was hit. The state does not keep that, so with no event to go by it is taken from the attacker. */
final class Wound {
    private static final float LEGS_SHARE = 0.36f;
    private static final float HEAD_SHARE = 0.69f;

    private final Body body;
    private final Cause cause = new Cause();
    private boolean seen;
    private int y;

    Wound(Body body) {
        this.body = body;
    }

    void notice(Event event) {
        if (event.is(FightEvents.HIT) && event.target() == body.player().slot()) {
            cause.set(event);
            seen = true;
            y = event.y();
        }
    }

    void cancel(Event event) {
        seen &= !cause.is(event);
    }

    Reaction place() {
        float share =
                ((seen ? y : lastBlowY()) - body.y()) / (float) body.fighter().height();
        return share < LEGS_SHARE ? Reaction.LEGS : share < HEAD_SHARE ? Reaction.BODY : Reaction.HEAD;
    }

    private int lastBlowY() {
        Body attacker = body.target();
        if (attacker != null) {
            Move move = attacker.move();
            if (move == null || move.startup() == 0 || attacker.moveTick() < move.startup()) {
                move = attacker.controller().previousMove();
            }
            List<Box> boxes = move == null || move.hits().isEmpty()
                    ? List.of()
                    : move.hits().get(0).boxes();
            if (!boxes.isEmpty()) {
                return attacker.y() + boxes.get(0).y() + boxes.get(0).height() / 2;
            }
        }
        return body.y() + body.fighter().height() / 2;
    }
}
