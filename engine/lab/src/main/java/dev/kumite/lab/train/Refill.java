package dev.kumite.lab.train;

import dev.kumite.core.IntArray;
import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.fight.Body;
import dev.kumite.fight.Match;
import dev.kumite.fight.Rules;
import dev.kumite.fight.part.Meters;
import dev.kumite.lab.internal.Stun;
import java.util.List;
import java.util.stream.IntStream;

/** Gives back health and meter between combos, and never during one. Allocates nothing. */
final class Refill {
    /** How long after its stun a fighter is healed, so that the damage can be seen first. */
    static final int HEALS_AFTER = 45;

    private final Match match;
    private final IntArray calmFor;

    /** By body: the super meter, and each other that a move spends. */
    private final List<int[]> spent;

    Refill(Scope scope, Match match) {
        this.match = match;
        calmFor = scope.array("calmFor", match.playerCount(), Role.VALUE);
        spent = match.bodies().stream().map(Refill::spentBy).toList();
    }

    private static int[] spentBy(Body body) {
        Meters meters = body.meters();
        return IntStream.range(0, meters.count())
                .filter(meter -> meters.name(meter).equals(Rules.SUPER)
                        || body.fighter().moves().stream().anyMatch(move -> move.cost(meters.name(meter)) > 0))
                .toArray();
    }

    void afterTick(TrainingOptions options) {
        for (int slot = 0; slot < calmFor.length(); slot++) {
            boolean stunned = Stun.holds(match.players().get(slot).body());
            calmFor.set(slot, stunned ? 0 : Math.min(calmFor.get(slot), HEALS_AFTER) + 1);
        }
        for (int i = 0; i < match.bodies().size(); i++) {
            Body body = match.bodies().get(i);
            int slot = body.player().slot();
            if (options.refillsHealth() && calmFor.get(slot) > HEALS_AFTER && body.health() > 0) {
                body.setHealth(body.fighter().maxHealth());
                fill(body.meters(), body.meters().indexOf(Rules.GUARD));
            }
            if (options.refillsMeter()
                    && calmFor.get(1 - slot) > 0
                    && body.player().body().move() == null) {
                fillMeters(body);
            }
        }
    }

    void fillMeters(Body body) {
        for (int meter : spent.get(body.index())) {
            fill(body.meters(), meter);
        }
    }

    private static void fill(Meters meters, int meter) {
        meters.gain(meter, meters.max(meter));
    }
}
