package dev.kumite.fight;

import dev.kumite.core.Events;
import dev.kumite.core.Scope;
import dev.kumite.fight.contact.Contact;

/** A match's mechanics, called in their declared order. */
final class Mechanics implements Mechanic.Hooks {
    private final Mechanic.Hooks[] all;

    Mechanics(Scope scope, Match match) {
        all = match.rules().mechanics.stream()
                .map(mechanic -> mechanic.attach(match, scope.child(mechanic.id())))
                .toArray(Mechanic.Hooks[]::new);
    }

    @Override
    public void roundStarted() {
        for (Mechanic.Hooks hooks : all) {
            hooks.roundStarted();
        }
    }

    @Override
    public void afterInput(Events events) {
        for (Mechanic.Hooks hooks : all) {
            hooks.afterInput(events);
        }
    }

    @Override
    public boolean allowsMove(Body body, Move move) {
        for (Mechanic.Hooks hooks : all) {
            if (!hooks.allowsMove(body, move)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public void afterMoves(Events events) {
        for (Mechanic.Hooks hooks : all) {
            hooks.afterMoves(events);
        }
    }

    @Override
    public void afterMotion(Events events) {
        for (Mechanic.Hooks hooks : all) {
            hooks.afterMotion(events);
        }
    }

    @Override
    public boolean allowsHit(Contact<Body> contact) {
        for (Mechanic.Hooks hooks : all) {
            if (!hooks.allowsHit(contact)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public void beforeContact(Contact<Body> contact) {
        for (Mechanic.Hooks hooks : all) {
            hooks.beforeContact(contact);
        }
    }

    @Override
    public void afterContact(Contact<Body> contact, Events events) {
        for (Mechanic.Hooks hooks : all) {
            hooks.afterContact(contact, events);
        }
    }

    @Override
    public void endOfTick(Events events) {
        for (Mechanic.Hooks hooks : all) {
            hooks.endOfTick(events);
        }
    }
}
