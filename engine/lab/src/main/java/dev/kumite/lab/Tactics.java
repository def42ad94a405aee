package dev.kumite.lab;

import dev.kumite.core.Fixed;
import dev.kumite.fight.Body;
import dev.kumite.fight.Player;
import dev.kumite.fight.Status;
import dev.kumite.lab.Technique.Use;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/** Which move a bot wants: each that it could do gets a weight for the situation, and one is drawn. */
final class Tactics {
    private static final int SHOT_DISTANCE = Fixed.of(190);
    private static final int DASH_DISTANCE = Fixed.of(200);
    private static final int NEARLY_LANDED = Fixed.of(60);

    /** How much further a jump, or pushback in a combo, is reckoned to carry an attack. */
    private static final int SLACK = Fixed.of(30);

    private final Technique[][] byBody;
    private final int firstBody;
    private final Footing footing;
    private final Hands hands;
    private final Random random;

    Tactics(Player player, Footing footing, Hands hands, Random random) {
        byBody = player.bodies().stream()
                .map(body -> Technique.allOf(body.fighter()))
                .toArray(Technique[][]::new);
        firstBody = player.bodies().get(0).index();
        this.footing = footing;
        this.hands = hands;
        this.random = random;
    }

    /** Returns whether the fighter has a move that is worth holding a charge for. */
    boolean charges(Body body) {
        for (Technique technique : techniques(body)) {
            if (technique.chargeTicks > 0) {
                return true;
            }
        }
        return false;
    }

    /** Returns the first technique with this use that the body could start. */
    @Nullable
    Technique find(Body body, Use use) {
        for (Technique technique : techniques(body)) {
            if (technique.use == use && technique.suits(body)) {
                return technique;
            }
        }
        return null;
    }

    /** Returns the throw whose command also breaks throws, by the genre's custom. */
    @Nullable
    Technique throwBreak(Body body) {
        for (Technique technique : techniques(body)) {
            if (technique.use == Use.THROW && technique.move.hits().get(0).isBreakable()) {
                return technique;
            }
        }
        return null;
    }

    /** Draws a technique, or with the given weight none. */
    @Nullable
    Technique choose(Body body, Body target, int weightOfNone) {
        Technique chosen = null;
        int total = weightOfNone;
        int gap = Footing.distance(body, target) - target.pushBox().width() / 2;
        for (Technique technique : techniques(body)) {
            boolean possible =
                    technique.suits(body) && hands.areReadyFor(technique) && footing.isSafe(body, technique.travel);
            int weight = !possible
                    ? 0
                    : technique.isAttack()
                            ? attackWeight(technique, body, target, gap)
                            : otherWeight(technique, body, gap);
            total += weight;
            if (weight > 0 && random.nextInt(total) < weight) {
                chosen = technique;
            }
        }
        return chosen;
    }

    private Technique[] techniques(Body body) {
        return byBody[body.index() - firstBody];
    }

    private static int attackWeight(Technique technique, Body body, Body target, int gap) {
        boolean cancels = body.move() != null;
        if (gap > technique.reach + (cancels || !body.isGrounded() ? SLACK : 0)) {
            return 0;
        }
        // What is seldom on offer is taken more readily when it is.
        int keenness = (technique.isSeldomReady() ? 12 : 1) * (technique.hasCost ? 4 : 1);
        if (technique.use == Use.THROW) {
            return !cancels && target.isThrowable() && target.isGrounded() == body.isGrounded() ? 14 * keenness : 0;
        }
        if (cancels) {
            return technique.hasCost && target.status() != Status.HITSTUN ? 0 : 12 * keenness;
        }
        if (target.y() > NEARLY_LANDED && body.isGrounded()) {
            return technique.hitsUpward ? 20 * keenness : 0;
        }
        if (technique.use == Use.SHOT) {
            return (gap > SHOT_DISTANCE ? 7 : 1) * keenness;
        }
        return (technique.isSpecial ? 2 : technique.move.lastActive() < 14 ? 12 : 6) * keenness;
    }

    private static int otherWeight(Technique technique, Body body, int gap) {
        if (body.move() != null) {
            return 0;
        }
        return switch (technique.use) {
            case DASH -> gap > DASH_DISTANCE ? 6 : 0;
            case ASSIST -> 8;
            case SWAP -> body.recoverable() > body.health() / 4 ? 14 : 1;
            case TRICK -> gap < DASH_DISTANCE ? 4 : 0;
            case JUMP -> 1;
            case STRIKE, THROW, SHOT, ESCAPE -> 0;
        };
    }
}
