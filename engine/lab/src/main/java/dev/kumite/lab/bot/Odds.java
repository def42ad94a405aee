package dev.kumite.lab.bot;

import dev.kumite.core.Fixed;
import dev.kumite.fight.Body;
import dev.kumite.fight.Match;
import dev.kumite.fight.Status;
import java.util.List;

/** What a situation is worth to a fighter, in ten-thousandths of a health bar. It knows no fighter by name. */
final class Odds {
    static final int WHOLE_BAR = 10_000;

    private static final int KO = 3000;

    /** A hit in hand, as a punish or a link, and what each further tick of advantage adds. */
    private static final int OPENING = 450;

    private static final int OPENING_TICK = 30;
    private static final int MOST_OPENING = 1500;
    private static final int TEMPO_TICK = 15;
    private static final int KNOCKDOWN = 250;
    private static final int HELD = 700;
    private static final int SHOT_IN_FLIGHT = 160;

    /** The least advantage in which an attack fits. */
    private static final int QUICKEST = 5;

    private static final int CLOSE = Fixed.of(50);

    /** Each tick of advantage lets a slower attack reach this much further, up to the longest. */
    private static final int REACH_A_TICK = Fixed.of(5);

    private static final int LONGEST_REACH = Fixed.of(190);
    private static final int ANY_DISTANCE = Integer.MAX_VALUE;

    private final Match match;
    private final Lore lore;
    private final Footing footing;

    Odds(Match match, Lore lore, Footing footing) {
        this.match = match;
        this.lore = lore;
        this.footing = footing;
    }

    int of(Body body, Body target) {
        int gap = Footing.gap(body, target);
        // Without a pull toward the fight, two careful players would wait for each other.
        int position = -Math.max(0, gap - CLOSE) * 3 / (2 * Fixed.ONE)
                + (footing.peril(target) - 2 * footing.peril(body)) * 8 / Fixed.ONE
                - (footing.isLinedUp(body, target) ? 0 : TEMPO_TICK * QUICKEST);
        return health(body) + position + initiative(body, target, gap) - initiative(target, body, gap);
    }

    private int health(Body body) {
        int lead = 0;
        List<Body> bodies = match.bodies();
        for (int i = 0; i < bodies.size(); i++) {
            Body other = bodies.get(i);
            int left = other.status() == Status.KO || other.health() == 0
                    ? -KO
                    : (int) ((long) WHOLE_BAR * other.health() / other.fighter().maxHealth());
            lead += other.player().team() == body.player().team() ? left : -left;
        }
        return lead;
    }

    /** Returns what one fighter can expect from being free before the other. */
    private int initiative(Body body, Body target, int gap) {
        int shot = Threats.shot(body, target, ANY_DISTANCE) == null ? 0 : SHOT_IN_FLIGHT;
        Status status = target.status();
        if (status == Status.THROWN) {
            return HELD;
        }
        if (status == Status.KNOCKDOWN || status == Status.WAKE_UP) {
            return shot + KNOCKDOWN;
        }
        int busy = lore.busyTicks(body);
        int opening = lore.openTicks(target) - busy;
        int falls = status == Status.HITSTUN && !target.isGrounded() ? KNOCKDOWN : 0;
        if (opening >= QUICKEST && gap < Math.min(LONGEST_REACH, CLOSE + (opening - QUICKEST) * REACH_A_TICK)) {
            int worth = Math.min(MOST_OPENING, OPENING + OPENING_TICK * opening);
            return shot
                    + falls
                    + (falls > 0 ? worth / 3 : worth) * 4 / (4 + target.combo().hits());
        }
        int tempo = Math.max(0, Math.min(4 * QUICKEST, lore.busyTicks(target) - busy));
        return shot + falls + TEMPO_TICK * tempo / (gap < LONGEST_REACH ? 1 : 3);
    }
}
