package dev.kumite.fight.contact;

import dev.kumite.fight.define.HitKind;
import dev.kumite.fight.define.Posture;
import org.jspecify.annotations.Nullable;

/**
 * What the {@link ContactResolver} asks of a fighter. Answers describe it before any of the tick's contacts. The
 * resolver calls it on the caller's thread, during a tick, so it should not allocate. Later releases add only default
 * methods.
 */
public interface Combatant {
    /** Returns how it stands. */
    Posture posture();

    /** Returns what hitting it now is worth. */
    Exposure exposure();

    /** Returns whether it is free of stun and of the protection that follows stun. */
    boolean isThrowable();

    /** Returns the posture in which it guards against this contact, or null if it does not. */
    @Nullable
    Posture guardAgainst(Contact<?> contact);

    /** Returns whether hits of this kind pass through it. */
    default boolean isInvulnerableTo(HitKind kind) {
        return false;
    }

    /** Returns whether it parries hits of this kind. */
    default boolean parries(HitKind kind) {
        return false;
    }

    /** Returns armor that still has a hit left, or null. */
    default @Nullable Armor armor() {
        return null;
    }
}
