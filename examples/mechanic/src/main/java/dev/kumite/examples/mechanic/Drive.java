package dev.kumite.examples.mechanic;

import dev.kumite.core.EventType;
import dev.kumite.core.Events;
import dev.kumite.core.Scope;
import dev.kumite.fight.Body;
import dev.kumite.fight.Match;
import dev.kumite.fight.Mechanic;
import dev.kumite.fight.Move;
import dev.kumite.fight.contact.Contact;
import dev.kumite.fight.contact.Verdict;
import java.util.Map;

/**
 * A gauge that pays for strong moves, and punishes the player who empties it. Immutable.
 *
 * <p>The gauge is the ruleset's resource {@code drive}, so moves spend it with {@code cost}. Hitting fills it, blocking
 * drains it, and it refills by itself after a pause. Empty, it burns out: until it is full again the player cannot
 * spend it, and blocks for longer and takes chip damage.
 */
public final class Drive implements Mechanic {
    /** The source's gauge is empty. The amount is how many ticks the burnout lasts. */
    public static final EventType BURNOUT = new EventType("burnout");
    /** The source's burnout is over. */
    public static final EventType RECOVERED = new EventType("driveRecovered");

    static final String RESOURCE = "drive";
    static final int HIT_GAIN = 200;
    static final int BLOCK_DRAIN = 400;
    static final int BURNOUT_BLOCKSTUN_TICKS = 4;
    static final int BURNOUT_CHIP_DIVISOR = 4;

    @Override
    public String id() {
        return "drive";
    }

    @Override
    public int revision() {
        return 1;
    }

    @Override
    public Map<String, Integer> settings() {
        return Map.of("hitGain", HIT_GAIN, "blockDrain", BLOCK_DRAIN);
    }

    @Override
    public Hooks attach(Match match, Scope scope) {
        return new Gauges(
                match.rules().setting(this, "hitGain"),
                match.rules().setting(this, "blockDrain"),
                match.players().stream()
                        .map(player -> new Gauge(scope.child("player" + player.slot()), player))
                        .toArray(Gauge[]::new));
    }

    /** One match's gauges. */
    private static final class Gauges implements Hooks {
        private final int hitGain;
        private final int blockDrain;
        private final Gauge[] bySlot;

        Gauges(int hitGain, int blockDrain, Gauge[] bySlot) {
            this.hitGain = hitGain;
            this.blockDrain = blockDrain;
            this.bySlot = bySlot;
        }

        private Gauge of(Body body) {
            return bySlot[body.player().slot()];
        }

        @Override
        public void roundStarted() {
            for (Gauge gauge : bySlot) {
                gauge.reset();
            }
        }

        @Override
        public boolean allowsMove(Body body, Move move) {
            return !of(body).isBurntOut() || move.cost(RESOURCE) == 0;
        }

        @Override
        public void beforeContact(Contact<Body> contact) {
            if (contact.verdict() == Verdict.BLOCKED && of(contact.target()).isBurntOut()) {
                contact.addStun(BURNOUT_BLOCKSTUN_TICKS);
                contact.setDamage(contact.damage() + contact.power() / BURNOUT_CHIP_DIVISOR);
            }
        }

        @Override
        public void afterContact(Contact<Body> contact, Events events) {
            if (contact.verdict() == Verdict.HIT) {
                of(contact.attacker()).owe(hitGain);
            } else if (contact.verdict() == Verdict.BLOCKED && contact.leads()) {
                of(contact.target()).owe(-blockDrain);
            }
        }

        @Override
        public void endOfTick(Events events) {
            for (Gauge gauge : bySlot) {
                gauge.settle(events);
            }
        }
    }
}
