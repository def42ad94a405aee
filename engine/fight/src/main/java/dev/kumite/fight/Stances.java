package dev.kumite.fight;

import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.core.Struct;
import dev.kumite.core.View;

/** The stance that a fighter is in, and what it allows. */
final class Stances extends View {
    /** Being in no stance. */
    static final int NONE = -1;

    private static final Struct FIELDS = new Struct();
    private static final int STANCE = FIELDS.addIndex("stance", "stances");
    private static final int TICKS = FIELDS.add("stanceTicks", Role.VALUE);

    private final Fighter.Stance[] stances;

    Stances(Scope scope, Fighter fighter) {
        super(scope.table("stances", fighter.symbols.stances), FIELDS);
        stances = fighter.stances;
    }

    int index() {
        return read(STANCE);
    }

    String name() {
        return index() == NONE ? "" : stances[index()].name();
    }

    boolean walks() {
        return index() == NONE || stances[index()].walks();
    }

    boolean guards() {
        return index() == NONE || stances[index()].guards();
    }

    void enter(int stance) {
        write(STANCE, stance);
        write(TICKS, stance == NONE ? 0 : stances[stance].ticks());
    }

    /** A move has started or a hit has landed, which ends any stance but a lasting one. */
    void disturb() {
        if (index() != NONE && !stances[index()].lasting()) {
            enter(NONE);
        }
    }

    /** After a carry-over: has the stance last no longer than it now does. */
    void carryOver() {
        if (index() == NONE || read(TICKS) == 0 || read(TICKS) > stances[index()].ticks()) {
            enter(index());
        }
    }

    void advance() {
        if (countDown(TICKS) && read(TICKS) == 0) {
            enter(NONE);
        }
    }
}
