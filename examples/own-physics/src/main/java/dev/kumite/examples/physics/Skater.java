package dev.kumite.examples.physics;

import dev.kumite.core.Fixed;
import dev.kumite.core.IntField;
import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.fight.Controller;
import dev.kumite.fight.Move;
import dev.kumite.fight.contact.Box;
import dev.kumite.fight.contact.Combatant;
import dev.kumite.fight.contact.Contact;
import dev.kumite.fight.contact.Exposure;
import dev.kumite.fight.contact.Hit;
import dev.kumite.fight.define.Posture;
import dev.kumite.fight.define.RulesDef;
import dev.kumite.fight.part.Meters;
import org.jspecify.annotations.Nullable;

/** One fighter: the engine's controller and meters, on skates of the game's own. Lengths are thousandths of a centimetre. */
final class Skater implements Combatant {
    static final int RADIUS = Fixed.of(30);

    private static final int THRUST = 250;
    /** The ice takes one part in this many of the speed on each tick, so a shove slides this many times its speed. */
    private static final int GLIDE = 40;

    final int slot;
    final Controller controller;
    final Meters meters;
    final int heat;
    final IntField x;
    final IntField velocity;
    final IntField health;
    /** Skaters never pass each other, so each keeps its facing: 1 for right and -1 for left. */
    final int facing;

    // Scratch: set on each tick before it is read, so no part of the state.
    private boolean backing;
    private boolean frozen;

    Skater(Scope scope, int slot) {
        this.slot = slot;
        facing = slot == 0 ? 1 : -1;
        controller = new Controller(scope, Definitions.SKATER, Rink.PLAYERS);
        meters = new Meters(scope.child("meter"), Definitions.RULES.definition().get(RulesDef.RESOURCES));
        heat = meters.indexOf(Definitions.HEAT);
        x = scope.field("x", Role.VALUE);
        velocity = scope.field("velocity", Role.VALUE);
        health = scope.field("health", Role.VALUE);
    }

    void lineUp(int fromCentre) {
        controller.reset();
        meters.nextRound();
        x.set(-facing * fromCentre);
        velocity.set(0);
        health.set(Definitions.SKATER.maxHealth());
    }

    void play(Intent intent) {
        backing = intent == Intent.BACK;
        frozen = !controller.advance();
        if (frozen) {
            return;
        }
        switch (intent) {
            case JAB -> attempt(Definitions.JAB);
            case SLAM -> attempt(Definitions.SLAM);
            case FORWARD -> thrust(facing);
            case BACK -> thrust(-facing);
            case COAST -> {}
        }
        x.add(velocity.get());
        velocity.add(-velocity.get() / GLIDE);
    }

    private void attempt(Move move) {
        int cost = move.cost(Definitions.HEAT);
        if (meters.value(heat) >= cost && controller.tryStart(move)) {
            meters.spend(heat, cost);
        }
    }

    private void thrust(int way) {
        if (controller.movement() == Controller.Movement.FREE) {
            velocity.add(way * THRUST);
        }
    }

    /** Sends it sliding backward for about this far. */
    void shove(int distance) {
        velocity.set(-facing * distance / GLIDE);
    }

    /** Returns its hit that touches the other skater on this tick, or null. */
    @Nullable
    Hit hitOn(Skater other) {
        Hit hit = frozen ? null : controller.activeHit(other.slot);
        if (hit == null) {
            return null;
        }
        Box box = hit.boxes().get(0);
        return Math.abs(other.x.get() - x.get()) - RADIUS < box.x() + box.width() ? hit : null;
    }

    @Override
    public Posture posture() {
        return controller.posture();
    }

    @Override
    public Exposure exposure() {
        return controller.exposure();
    }

    @Override
    public boolean isThrowable() {
        return controller.isThrowable();
    }

    @Override
    public @Nullable Posture guardAgainst(Contact<?> contact) {
        return backing && controller.canGuard() ? Posture.STANDING : null;
    }
}
