package dev.kumite.fight;

import dev.kumite.core.Event;
import dev.kumite.core.EventType;
import dev.kumite.core.Fixed;
import dev.kumite.fight.contact.Box;
import dev.kumite.fight.contact.Contact;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Scratch: what a match knows of a {@link Contact} beside what the resolver does, noted before any is applied. */
final class Touch {
    private @Nullable Actor actor;
    private Window.@Nullable Attack attack;
    private @Nullable Contact<Body> contact;
    String name = "";
    int x;
    int y;
    int z;
    /** Whether the target was held by the attacker already. */
    boolean onHeld;
    /** Whether the target was itself trying a throw, which breaks this one. */
    boolean onThrower;
    /** Whether the target was being juggled, and whether this is the action's first such hit, which pays for it. */
    boolean juggles;

    boolean paysJuggle;
    /** Whether the attacker goes on to hold the target. */
    boolean grabs;
    /** The damage that the target took. */
    int dealt;
    /** The stun that it took, after the combo's decay. */
    int stunTicks;
    /** The pushback that a wall turned on the attacker. */
    int rebound;

    void note(Actor by, Window.Attack with, Contact<Body> as, @Nullable Box box) {
        actor = by;
        attack = with;
        contact = as;
        Body target = as.target();
        Move theirs = target.move();
        name = by.playhead.name();
        onHeld = box == null;
        onThrower = theirs != null && theirs.isBreakableThrow && target.moveTick() <= theirs.lastActive();
        juggles =
                target.status().isReeling() && !onHeld && (!target.isGrounded() || target.status() == Status.KNOCKDOWN);
        paysJuggle = false;
        grabs = false;
        dealt = 0;
        rebound = 0;
        int radius = target.radius();
        x = target.x() - Fixed.times(radius, as.directionX());
        z = target.z() - Fixed.times(radius, as.directionZ());
        y = box == null ? target.y() + target.pushBox().height() / 2 : by.y() + box.y() + box.height() / 2;
    }

    /** Whether the target is loose after this hit: it was not held, or this is the blow that ends the hold. */
    boolean releases() {
        return !onHeld || attack().releases();
    }

    Actor actor() {
        return Objects.requireNonNull(actor);
    }

    Window.Attack attack() {
        return Objects.requireNonNull(attack);
    }

    Contact<Body> contact() {
        return Objects.requireNonNull(contact);
    }

    /** Raises an event from the attacker to the target, at the point of contact. */
    Event raise(EventType type) {
        return contact()
                .attacker()
                .raise(type)
                .named(name)
                .on(contact().target().player().slot())
                .at(x, y, z);
    }
}
