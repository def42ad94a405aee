package dev.kumite.fight.part;

import dev.kumite.core.Scope;
import dev.kumite.fight.define.ComboDef;
import dev.kumite.fight.spec.Spec;
import java.util.Arrays;

/**
 * The {@link Combo} of every fighter in a match. Fighters are numbered from 0. Allocates nothing after construction.
 * Not thread-safe.
 */
public final class ComboLedger {
    private final Combo[] combos;

    /**
     * Declares a combo for each fighter.
     *
     * @throws dev.kumite.core.problem.ProblemException if the scaling table is wrong
     */
    public ComboLedger(Scope scope, Spec<ComboDef> spec, int fighters) {
        var rules = new ComboRules(spec);
        combos = new Combo[fighters];
        Arrays.setAll(combos, i -> new Combo(scope.child("combo" + i), rules, fighters));
    }

    /** Returns the combo that a fighter is taking. Clear it there for one target, or for one pair. */
    public Combo on(int target) {
        return combos[target];
    }

    /** Forgets an attacker's hits on everyone. */
    public void clearAttacker(int attacker) {
        for (Combo combo : combos) {
            combo.clear(attacker);
        }
    }

    /** Ends every combo. */
    public void clear() {
        for (Combo combo : combos) {
            combo.clear();
        }
    }
}
