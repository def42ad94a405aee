package dev.kumite.fight;

import dev.kumite.core.Fixed;
import dev.kumite.core.Scope;
import dev.kumite.input.Numpad;

/**
 * The space that fighters move in. A ruleset names its mover by id; {@code line}, {@code ring}, {@code cage},
 * {@code street} and {@code free} are built in. A game offers its own as it does a {@link Mechanic}, on the same terms. So one
 * instance serves all matches and threads. Later releases add only default methods.
 */
public interface Mover {
    /** Returns the name by which rulesets, replays and handshakes know it. */
    String id();

    /** Returns a number that rises whenever its behaviour changes. */
    int revision();

    /** Joins a match that is being built: declares any fields in the scope and returns this match's space. */
    Space attach(Match match, Scope scope);

    /** What a held direction asks of a fighter who is free on the ground. Later releases may add constants. */
    enum Stride {
        STAND,
        WALK,
        CROUCH,
        JUMP
    }

    /**
     * One match's geometry. The match does gravity, friction and the floor; a space does the rest. Lengths are
     * thousandths of a centimetre, and a unit vector is 1,000 long. No method should allocate.
     */
    interface Space {
        /** A round is being set up. */
        default void roundStarted() {}

        /** Returns what a direction means. */
        Stride stride(Numpad direction);

        /** Sets the velocity of a body that walks. It may change no other body. */
        void walk(Body body, Numpad direction);

        /** Turns a body that is free, starts a move from being free, or tracks. It may change no other body. */
        void face(Body body);

        /** Keeps the bodies that are on stage inside it and apart, after all have moved. */
        void confine();

        /** Returns how far a body can go along a unit vector before a wall stops it. */
        int room(Body body, int directionX, int directionZ);

        /** Returns whether a body has left the stage. */
        boolean isOut(Body body);

        /** Returns whether bodies can move in depth. */
        default boolean hasDepth() {
            return true;
        }

        /** Returns whether a launched body sticks to a wall that it flies into. */
        default boolean splats() {
            return false;
        }

        /** Returns the x of the unit vector that points to the right of the screen. */
        default int sideX() {
            return Fixed.ONE;
        }

        /** Returns the z of that vector. */
        default int sideZ() {
            return 0;
        }
    }
}
