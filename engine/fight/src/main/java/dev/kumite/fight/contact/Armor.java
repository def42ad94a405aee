package dev.kumite.fight.contact;

import dev.kumite.core.Fixed;
import dev.kumite.fight.define.ArmorDef;
import dev.kumite.fight.spec.Spec;

/** Armor that is up. Immutable. */
public final class Armor {
    private final int hits;
    private final int reduction;
    private final boolean pierceable;

    /** Bakes authored armor. */
    public Armor(Spec<ArmorDef> spec) {
        hits = spec.get(ArmorDef.HITS);
        reduction = spec.fixed(ArmorDef.REDUCTION);
        pierceable = spec.get(ArmorDef.PIERCEABLE);
    }

    /** Returns how many hits it absorbs in one move. */
    public int hits() {
        return hits;
    }

    boolean absorbs(Hit hit) {
        return !(pierceable && hit.isPiercing());
    }

    int reduce(int damage) {
        return Fixed.times(damage, Fixed.ONE - reduction);
    }
}
