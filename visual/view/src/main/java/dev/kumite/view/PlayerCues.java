package dev.kumite.view;

import dev.kumite.core.Event;
import dev.kumite.fight.Body;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Match;
import dev.kumite.fight.Player;
import dev.kumite.fight.Status;
import dev.kumite.view.internal.Cause;

/**
 * What the HUD says about one player beyond the plain state: recent damage, the combo it is dealing, and a notice. Its
 * view's updates change it. Allocates nothing. Not thread-safe.
 */
public final class PlayerCues {
    private static final int SHOWN_TICKS = 75;
    private static final int TRAIL_WAIT_TICKS = 24;
    private static final float TRAIL_DRAIN = 0.008f;

    private final Player player;
    private final Cause noticeCause = new Cause();
    private final Cause comboCause = new Cause();
    private Body watched;
    private float trail;
    private int trailWait;
    private int comboHits;
    private int comboDamage;
    private int comboAge = SHOWN_TICKS;
    private String notice = "";
    private int noticeAge = SHOWN_TICKS;

    PlayerCues(Player player) {
        this.player = player;
        watched = player.body();
    }

    /** Returns the share of health that the player had before its recent damage. It drains once a combo is over. */
    public float trail() {
        return trail;
    }

    /** Returns the hits in the player's latest combo, or 0 when there is none to show. */
    public int comboHits() {
        return comboAge < SHOWN_TICKS ? comboHits : 0;
    }

    /** Returns the damage of that combo. */
    public int comboDamage() {
        return comboDamage;
    }

    /** Returns the ticks since that combo's last hit. */
    public int comboAge() {
        return comboAge;
    }

    /** Returns a word on what the player just did, such as {@code COUNTER}, or empty. */
    public String notice() {
        return noticeAge < SHOWN_TICKS ? notice : "";
    }

    void age() {
        comboAge = Math.min(comboAge + 1, SHOWN_TICKS);
        noticeAge = Math.min(noticeAge + 1, SHOWN_TICKS);
        Body body = player.body();
        float health = body.health() / (float) body.fighter().maxHealth();
        if (body.status() == Status.HITSTUN || body.status() == Status.THROWN) {
            // Each combo starts its own trail, which the state gives, so it is the same however the tick was reached.
            watched = body;
            trail = Ease.unit(
                    health + body.combo().damage() / (float) body.fighter().maxHealth());
            trailWait = TRAIL_WAIT_TICKS;
        } else if (body != watched || health >= trail) {
            watched = body;
            trail = health;
            trailWait = TRAIL_WAIT_TICKS;
        } else if (trailWait > 0) {
            trailWait--;
        } else {
            trail = Math.max(health, trail - TRAIL_DRAIN);
        }
    }

    /** Takes note of something that this player did. */
    void notice(Event event, Match match) {
        String word = wordFor(event);
        if (!word.isEmpty()) {
            notice = word;
            noticeAge = 0;
            noticeCause.set(event);
        }
        if (event.is(FightEvents.HIT) && event.target() != Event.NOBODY) {
            if (countCombo(match.players().get(event.target()))) {
                comboAge = 0;
                comboCause.set(event);
            }
        }
    }

    /** Takes back what it noted of an event that a rollback has undone. */
    void cancel(Event event, Match match) {
        if (noticeCause.is(event)) {
            noticeAge = SHOWN_TICKS;
        }
        if (comboCause.is(event) && !countCombo(match.players().get(event.target()))) {
            comboAge = SHOWN_TICKS;
        }
    }

    /** Returns whether the victim is in a combo, and if so takes its figures. */
    private boolean countCombo(Player victim) {
        var combo = victim.body().combo();
        if (combo.hits() > 1) {
            comboHits = combo.hits();
            comboDamage = combo.damage();
        }
        return combo.hits() > 1;
    }

    private static String wordFor(Event event) {
        if (event.is(FightEvents.HIT)) {
            if ((event.flags() & FightEvents.PUNISH) != 0) {
                return "PUNISH";
            }
            return (event.flags() & FightEvents.COUNTER) != 0 ? "COUNTER" : "";
        }
        if (event.is(FightEvents.THROW_BREAK)) {
            return "THROW BREAK";
        }
        if (event.is(FightEvents.GUARD_BREAK)) {
            return "GUARD BREAK";
        }
        return event.is(FightEvents.PARRY) ? "PARRY" : "";
    }
}
