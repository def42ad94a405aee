package dev.kumite.fight;

import dev.kumite.core.Fixed;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.define.ThrowsDef;
import dev.kumite.fight.spec.Spec;

/** Throws and cinematic hits from the grab to the release: carrying the victim, breaking free, and being dropped. */
final class Holds {
    private final Cast cast;
    private final int breakWindow;
    private final int breakStun;
    private final int breakPushback;
    /** Scratch: one bit for each body, by index, that breaks free on this tick. */
    private int breakers;
    /** Scratch: whether any body began this tick held. No hold starts before contact, which comes last. */
    private boolean anyHeld;

    Holds(Rules rules, Cast cast) {
        this.cast = cast;
        Spec<ThrowsDef> spec = rules.definition().get(RulesDef.THROWS);
        breakWindow = spec.get(ThrowsDef.BREAK_WINDOW);
        breakStun = spec.get(ThrowsDef.BREAK_STUN);
        breakPushback = spec.fixed(ThrowsDef.BREAK_PUSHBACK);
    }

    void grab(Body holder, Body victim, boolean breakable) {
        victim.controller().interrupt(Status.THROWN, 0);
        victim.controller().setCrouching(false);
        victim.playhead.thaw();
        victim.halt();
        victim.recoil.clear();
        victim.recoil.holdBy(holder.index(), breakable ? breakWindow : 0);
    }

    /** Frees each victim that breaks the throw, or whose holder's move has stopped holding it. */
    void letGo() {
        breakers = 0;
        anyHeld = false;
        for (int i = 0; i < cast.bodyCount; i++) {
            Body victim = cast.bodies[i];
            if (victim.recoil.holder() >= 0) {
                anyHeld = true;
                breakers |= victim.recoil.mayBreak() && victim.selector.takeThrowBreak() ? 1 << i : 0;
            }
        }
        if (anyHeld) {
            free();
        }
    }

    private void free() {
        for (int i = 0; breakers != 0 && i < cast.bodyCount; i++) {
            Body holder = cast.bodies[i].holder();
            if ((breakers & (1 << i)) != 0 && holder != null) {
                cast.bodies[i].raise(FightEvents.THROW_BREAK).on(holder.player().slot());
                cast.bodies[i].setY(holder.isGrounded() ? 0 : cast.bodies[i].y());
                stagger(cast.bodies[i]);
                stagger(holder);
            }
        }
        for (int i = 0; i < cast.bodyCount; i++) {
            Body holder = cast.bodies[i].holder();
            if (holder != null && !holds(holder)) {
                drop(cast.bodies[i]);
            }
        }
    }

    static boolean holds(Body holder) {
        Move move = holder.move();
        return holder.onStage() && move != null && move.holdsVictim;
    }

    static void drop(Body victim) {
        victim.recoil.clear();
        victim.controller().setGrounded(victim.y() == 0);
        victim.controller().release();
    }

    /** One side of a broken throw: it recovers for as long as the other does, and slides back. */
    void stagger(Body body) {
        body.recoil.clear();
        body.controller().interrupt(Status.BLOCKSTUN, breakStun);
        body.controller().setGrounded(body.y() == 0);
        body.halt();
        body.playhead.thaw();

        body.recoil.push(breakPushback, -body.headingX(), -body.headingZ());
    }

    /** Puts each victim where its holder's timeline says. */
    void carry() {
        for (int i = 0; anyHeld && i < cast.bodyCount; i++) {
            Body victim = cast.bodies[i];
            Body holder = victim.holder();
            Window.Victim grip = holder == null ? null : holder.playhead.traits.grip();
            if (holder != null && grip != null) {
                victim.placeAhead(holder, grip.x(), grip.y());
                int toward = grip.x() < 0 ? 1 : -1;
                victim.turn(toward * holder.headingX(), toward * holder.headingZ());
                victim.controller().setGrounded(victim.y() == 0);
            }
        }
    }

    /** Where a wall has stopped a victim short of its place, moves the holder instead. Returns whether any moved. */
    boolean makeRoom() {
        boolean moved = false;
        for (int i = 0; anyHeld && i < cast.bodyCount; i++) {
            Body victim = cast.bodies[i];
            Body holder = victim.holder();
            Window.Victim grip = holder == null ? null : holder.playhead.traits.grip();
            if (holder != null && grip != null) {
                int x = victim.x() - Fixed.times(grip.x(), holder.headingX());
                int z = victim.z() - Fixed.times(grip.x(), holder.headingZ());
                moved |= x != holder.x() || z != holder.z();
                holder.moveTo(x, z);
            }
        }
        return moved;
    }
}
