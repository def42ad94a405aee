package dev.kumite.fight;

import dev.kumite.fight.contact.Contact;
import dev.kumite.fight.define.Posture;
import dev.kumite.input.Directions;
import org.jspecify.annotations.Nullable;

/** Whether a body blocks, from its status and what its player holds. */
final class Guard {
    private Guard() {}

    /** Returns the posture in which a body blocks a contact, or null. */
    static @Nullable Posture against(Body body, Contact<?> contact) {
        boolean guards = isUp(body, contact.directionX(), contact.directionZ())
                || (!body.fighter().rules.crossUps
                        && contact.attacker() instanceof Body attacker
                        && isUp(body, attacker.headingX(), attacker.headingZ()));
        if (!guards) {
            return null;
        }
        if (!body.isGrounded()) {
            return Posture.AIRBORNE;
        }
        // The stick decides, and not the status, so that a low can be blocked on the very tick of landing.
        return body.player().history().direction().up() < 0 ? Posture.CROUCHING : Posture.STANDING;
    }

    /** Whether a body would block an attack that pushes it along this vector. */
    private static boolean isUp(Body body, int x, int z) {
        if (!body.isPoint() || !body.controller().canGuard()) {
            return false;
        }
        if (body.status() == Status.BLOCKSTUN) {
            return true;
        }
        long held = body.player().history().held();
        long button = body.fighter().rules.input.blockButton;
        if (button != 0) {
            return (held & button) != 0;
        }
        int rightward = x * body.match.sideX() + z * body.match.sideZ();
        boolean backIsRight = rightward == 0 ? !body.facingRight() : rightward > 0;
        return (held & (backIsRight ? Directions.RIGHT : Directions.LEFT)) != 0;
    }
}
