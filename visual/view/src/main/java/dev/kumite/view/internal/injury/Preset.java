package dev.kumite.view.internal.injury;

import dev.kumite.fight.define.InjuriesDef;
import dev.kumite.fight.spec.Key;

/** The kinds of injury. Each has one name in a move's look and in a ruleset. */
public enum Preset {
    DENT(26),
    XRAY(30);

    /** How long it outlasts its blow's hitstop, where nothing cuts it short. */
    final int afterTicks;

    Preset(int afterTicks) {
        this.afterTicks = afterTicks;
    }

    Key<InjuriesDef, Boolean> key() {
        return this == DENT ? InjuriesDef.DENT : InjuriesDef.XRAY;
    }
}
