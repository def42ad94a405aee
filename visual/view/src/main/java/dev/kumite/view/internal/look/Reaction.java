package dev.kumite.view.internal.look;

import dev.kumite.anim.graph.Chooser.Table;
import dev.kumite.fight.spec.Key;

/** What the chooser tables are asked about. */
public enum Reaction {
    HEAD(Table.HIT_REACTION),
    BODY(Table.HIT_REACTION),
    LEGS(Table.HIT_REACTION),
    CROUCHING(Table.HIT_REACTION),
    AIRBORNE(Table.HIT_REACTION),
    BLOCK_HIGH(Table.BLOCK),
    BLOCK_LOW(Table.BLOCK),
    BLOCK_AIR(Table.BLOCK),
    PARRY(Table.PARRY),
    WAKE_UP(Table.WAKE_UP);

    private final Table table;
    private final String spelling = Key.spell(this);

    Reaction(Table table) {
        this.table = table;
    }

    /** Returns the table that answers it. */
    public Table table() {
        return table;
    }

    /** Returns its name in a table's rows. */
    public String spelling() {
        return spelling;
    }
}
