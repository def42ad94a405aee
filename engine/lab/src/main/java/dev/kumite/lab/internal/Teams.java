package dev.kumite.lab.internal;

import dev.kumite.fight.Entrant;
import dev.kumite.fight.Fighter;
import java.util.Collections;

/** Enters one fighter under any ruleset. */
public final class Teams {
    private Teams() {}

    /** Returns a player who has the fighter, or in a tag mode a team of copies of it. */
    public static Entrant ofCopies(String id, Fighter fighter) {
        return Entrant.of(
                id, Collections.nCopies(fighter.rules().teamSize(), fighter).toArray(Fighter[]::new));
    }
}
