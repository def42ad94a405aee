package dev.kumite.fight.part;

import dev.kumite.core.Fixed;
import dev.kumite.core.IntArray;
import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.core.Struct;
import dev.kumite.core.View;
import dev.kumite.fight.contact.Hit;

/**
 * The combo that one fighter is taking. It is the victim's, so a second attacker continues it. Allocates nothing. Not
 * thread-safe.
 */
public final class Combo extends View {
    private static final Struct FIELDS = new Struct();
    private static final int HITS = FIELDS.add("hits", Role.TALLY);
    private static final int DAMAGE = FIELDS.add("damage", Role.TALLY);
    private static final int STARTER = FIELDS.add("starter", Role.VALUE);
    private static final int JUGGLE = FIELDS.add("juggle", Role.VALUE);
    private static final int WALL_BOUNCES = FIELDS.add("wallBounces", Role.VALUE);
    private static final int GROUND_BOUNCES = FIELDS.add("groundBounces", Role.VALUE);

    private final ComboRules rules;
    private final IntArray hitsBy;
    private final IntArray damageBy;

    Combo(Scope scope, ComboRules rules, int attackers) {
        super(scope, FIELDS);
        this.rules = rules;
        hitsBy = scope.array("hitsBy", attackers, Role.TALLY);
        damageBy = scope.array("damageBy", attackers, Role.TALLY);
    }

    /** Returns how many hits it has had; 0 when there is no combo. */
    public int hits() {
        return read(HITS);
    }

    /** Returns the damage that it has dealt. */
    public int damage() {
        return read(DAMAGE);
    }

    /** Returns one attacker's share of the damage. */
    public int damageBy(int attacker) {
        return damageBy.get(attacker);
    }

    /** Returns what is left of the juggle budget. */
    public int juggleLeft() {
        return Math.max(0, rules.juggleBudget - read(JUGGLE));
    }

    /** Returns whether a juggle has gone past the budget, so that the victim falls and nothing more lands. */
    public boolean isSpent() {
        return read(JUGGLE) > rules.juggleBudget;
    }

    /** Returns what the next hit would deal. */
    public int scale(Hit hit, int damage) {
        int share = rules.shareAfter(hits());
        if (hits() > 0) {
            share = Fixed.times(share, read(STARTER));
        }
        return Fixed.times(damage, Math.max(share, Math.max(rules.floor, hit.minimum())));
    }

    /** Returns how long the next hit would stun. */
    public int decay(int stunTicks) {
        return Fixed.times(stunTicks, ComboRules.left(rules.stunDecay, hits()));
    }

    /** Scales a hit, records it for its attacker, and returns the damage to deal. */
    public int land(int attacker, Hit hit, int damage) {
        int dealt = scale(hit, damage);
        credit(attacker, dealt);
        extend(hit, dealt);
        return dealt;
    }

    /** Records one hit, whose scaled damage several attackers share through {@link #credit}. */
    public void extend(Hit hit, int dealt) {
        if (hits() == 0) {
            write(STARTER, hit.starter());
        }
        increase(HITS, 1);
        increase(DAMAGE, dealt);
    }

    /** Records an attacker's part in a hit. */
    public void credit(int attacker, int dealt) {
        hitsBy.add(attacker, 1);
        damageBy.add(attacker, dealt);
    }

    /** Pays a move's juggle cost. */
    public void juggle(int cost) {
        increase(JUGGLE, cost);
    }

    /** Uses a wall bounce if one is left, and returns whether one was. */
    public boolean takeWallBounce() {
        return take(WALL_BOUNCES, rules.wallBounces);
    }

    /** Uses a ground bounce if one is left, and returns whether one was. */
    public boolean takeGroundBounce() {
        return take(GROUND_BOUNCES, rules.groundBounces);
    }

    private boolean take(int used, int allowed) {
        if (read(used) >= allowed) {
            return false;
        }
        increase(used, 1);
        return true;
    }

    /** Forgets one attacker's hits. With nobody else's left, the combo ends. */
    public void clear(int attacker) {
        increase(HITS, -hitsBy.get(attacker));
        increase(DAMAGE, -damageBy.get(attacker));
        hitsBy.set(attacker, 0);
        damageBy.set(attacker, 0);
        if (hits() <= 0) {
            clear();
        }
    }

    /** Ends the combo. */
    public void clear() {
        erase(FIELDS);
        hitsBy.fill(0);
        damageBy.fill(0);
    }
}
