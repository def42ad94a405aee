package dev.kumite.fight.part;

import dev.kumite.core.Fixed;
import dev.kumite.core.problem.ProblemException;
import dev.kumite.core.problem.Wording;
import dev.kumite.fight.define.ComboDef;
import dev.kumite.fight.spec.Spec;

/** A ruleset's combo section, baked. */
final class ComboRules {
    final int step;
    final int[] table;
    final int floor;
    final int stunDecay;
    final int juggleBudget;
    final int wallBounces;
    final int groundBounces;

    ComboRules(Spec<ComboDef> spec) {
        step = spec.fixed(ComboDef.STEP);
        table = spec.get(ComboDef.TABLE).stream()
                .mapToInt(text -> share(spec, text))
                .toArray();
        floor = spec.fixed(ComboDef.FLOOR);
        stunDecay = spec.fixed(ComboDef.STUN_DECAY);
        juggleBudget = spec.get(ComboDef.JUGGLE_BUDGET);
        wallBounces = spec.get(ComboDef.WALL_BOUNCES);
        groundBounces = spec.get(ComboDef.GROUND_BOUNCES);
    }

    private static int share(Spec<ComboDef> spec, String text) {
        try {
            return ComboDef.FLOOR.parse(text).thousandths();
        } catch (ProblemException e) {
            throw new ProblemException(
                    spec.where(ComboDef.TABLE, text),
                    "each share in the table must be a number from 0 to 1, not " + Wording.quote(text));
        }
    }

    /** Returns the share of its damage that a hit deals after this many others. */
    int shareAfter(int hits) {
        return table.length > 0 ? table[Math.max(0, Math.min(hits, table.length - 1))] : left(step, hits);
    }

    /** Returns what remains of a whole after losing a share so many times. */
    static int left(int share, int times) {
        return (int) Math.max(0, Fixed.ONE - (long) share * times);
    }
}
