package dev.kumite.lab;

import dev.kumite.core.Event;
import dev.kumite.core.State;
import dev.kumite.fight.FightEvents;
import dev.kumite.fight.Status;
import dev.kumite.fight.contact.Box;
import dev.kumite.fight.part.Rounds;
import dev.kumite.lab.internal.Shots;
import dev.kumite.lab.internal.Stun;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What was seen when one move was played out. Its ticks count from 1, the tick on which the move started. */
final class Take {
    /** A move that has not ended by now is taken never to end. */
    private static final int LONGEST = 7200;

    // On the fighter's own clock, which stops for hitstop and super freeze. Each is 0 if it never came.
    int firstActive;
    int lastActive;
    int length;

    int hits;
    int blocks;
    int damage;
    boolean knockedDown;

    /** Whether the fighter was on the ground when it could next act. */
    boolean endedOnGround;

    /** How far its hit boxes came ahead of where the fighter began, in thousandths of a centimetre. */
    int reach;

    /** The match at the end of the dummy's last tick of blockstun. */
    @Nullable
    State lastBlockstun;

    private final int startX;
    private int ownTick;
    private int fighterFreeOn;
    private int dummyFreeOn;
    private boolean cutShort;

    /** Watches from the tick that has just been played, on which the move started, until all is at rest. */
    Take(Rig rig) {
        startX = rig.fighter.previousX();
        boolean frozen = false;
        for (int tick = 1; tick <= LONGEST; tick++) {
            watchContact(rig, tick);
            if (fighterFreeOn == 0 && !frozen) {
                watchFighter(rig, tick);
            }
            cutShort = rig.match.rounds().phase() != Rounds.Phase.FIGHT || rig.dummy.status() == Status.KO;
            if (cutShort || (fighterFreeOn > 0 && !Stun.holds(rig.dummy) && !Shots.areOut(rig.fighter))) {
                return;
            }
            frozen = rig.match.superFreeze() > 0 || rig.fighter.hitstop() > 0;
            rig.step(0);
        }
        cutShort = Stun.holds(rig.dummy);
    }

    private void watchFighter(Rig rig, int tick) {
        if (rig.fighter.status().isFree()) {
            fighterFreeOn = tick;
            length = ownTick;
            endedOnGround = rig.fighter.isGrounded();
            return;
        }
        ownTick++;
        if (!rig.fighter.hitBoxes().isEmpty() || rig.has(FightEvents.SPAWN)) {
            firstActive = firstActive == 0 ? ownTick : firstActive;
            lastActive = ownTick;
        }
        int travelled = (rig.fighter.x() - startX) * Integer.signum(rig.fighter.headingX());
        for (Box box : rig.fighter.hitBoxes()) {
            reach = Math.max(reach, travelled + box.x() + box.width());
        }
    }

    private void watchContact(Rig rig, int tick) {
        hits += (int) rig.raised(FightEvents.HIT).count();
        damage += rig.raised(FightEvents.HIT).mapToInt(Event::amount).sum();
        blocks += (int) rig.raised(FightEvents.BLOCK).count();
        knockedDown |= rig.dummy.status() == Status.KNOCKDOWN;
        if (Stun.holds(rig.dummy)) {
            dummyFreeOn = tick + 1;
        }
        if (rig.dummy.status() == Status.BLOCKSTUN) {
            lastBlockstun = rig.match.state().copy();
        }
    }

    /** Returns by how many ticks the fighter could act before the dummy, if it made contact and both recovered. */
    OptionalInt advantage() {
        boolean measured = hits + blocks > 0 && fighterFreeOn > 0 && dummyFreeOn > 0 && !cutShort;
        return measured ? OptionalInt.of(dummyFreeOn - fighterFreeOn) : OptionalInt.empty();
    }
}
