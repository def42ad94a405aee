package dev.kumite.lab.internal;

import dev.kumite.fight.Body;
import dev.kumite.fight.Status;

/** Whether a fighter is still paying for being hit. */
public final class Stun {
    private Stun() {}

    /** Returns whether it is in hitstun or blockstun, held, down or getting up. */
    public static boolean holds(Body body) {
        Status status = body.status();
        return status.isReeling() || status == Status.BLOCKSTUN || status == Status.WAKE_UP;
    }
}
