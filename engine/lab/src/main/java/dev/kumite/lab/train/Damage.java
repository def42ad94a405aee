package dev.kumite.lab.train;

import dev.kumite.core.Event;
import dev.kumite.core.Events;
import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.core.Struct;
import dev.kumite.core.View;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Match;
import dev.kumite.fight.contact.Hit;
import dev.kumite.fight.define.ComboDef;
import dev.kumite.fight.define.HitDef;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.part.Combo;

/** The figures of the latest combo on the dummy. They stay until the next one. Allocates nothing. Not thread-safe. */
public final class Damage extends View {
    private static final int PERCENT = 100;
    private static final Struct FIELDS = new Struct();
    private static final int LAST_HIT = FIELDS.add("lastHit", Role.VALUE);
    private static final int HITS = FIELDS.add("hits", Role.VALUE);
    private static final int COMBO = FIELDS.add("combo", Role.VALUE);
    private static final int BEST = FIELDS.add("best", Role.VALUE);
    private static final int SCALED_OFF = FIELDS.add("scaledOff", Role.VALUE);
    private static final int JUGGLE_SPENT = FIELDS.add("juggleSpent", Role.VALUE);

    private final Match match;
    private final Hit plainHit;
    private final int juggleBudget;

    Damage(Scope scope, Match match) {
        super(scope, FIELDS);
        this.match = match;
        plainHit = Hit.of(HitDef.BLANK, match.rules().definition(), 0);
        juggleBudget = match.rules().definition().get(RulesDef.COMBO).get(ComboDef.JUGGLE_BUDGET);
    }

    /** Returns the health that the latest hit took. */
    public int lastHit() {
        return read(LAST_HIT);
    }

    /** Returns the combo's hits. */
    public int hits() {
        return read(HITS);
    }

    /** Returns the combo's damage. */
    public int combo() {
        return read(COMBO);
    }

    /** Returns the most that any combo has dealt. */
    public int best() {
        return read(BEST);
    }

    /** Returns the percentage of its damage that one more hit would deal, unless it has a minimum of its own. */
    public int scalingPercent() {
        return PERCENT - read(SCALED_OFF);
    }

    /** Returns what the combo has left of the juggle budget. */
    public int juggleLeft() {
        return Math.max(0, juggleBudget - read(JUGGLE_SPENT));
    }

    /** Returns the juggle budget that a combo starts with. */
    public int juggleBudget() {
        return juggleBudget;
    }

    void setBest(int damage) {
        write(BEST, damage);
    }

    void afterTick(Events events) {
        Combo combo = match.players().get(Training.DUMMY).body().combo();
        for (int i = 0; i < events.size() && combo.hits() > 0; i++) {
            Event event = events.get(i);
            if (event.is(FightEvents.HIT) && event.target() == Training.DUMMY) {
                write(LAST_HIT, event.amount());
                write(HITS, combo.hits());
                write(COMBO, combo.damage());
                write(BEST, Math.max(best(), combo.damage()));
                write(SCALED_OFF, PERCENT - combo.scale(plainHit, PERCENT));
                write(JUGGLE_SPENT, juggleBudget - combo.juggleLeft());
            }
        }
    }
}
