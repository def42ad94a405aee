package dev.kumite.lab.bot;

import org.jspecify.annotations.Nullable;

/** What a bot means to do next: hold the stick one way for a time, then perhaps enter a move, then guard. Reused. */
final class Plan {
    /** A way to hold the stick. */
    enum Stick {
        WAIT,
        APPROACH,
        RETREAT,
        GUARD,
        CIRCLE,
        JUMP
    }

    Stick stick = Stick.WAIT;
    int ticks;

    @Nullable
    Skill skill;

    void set(Stick held, int forTicks, @Nullable Skill then) {
        stick = held;
        ticks = forTicks;
        skill = then;
    }

    void set(Plan other) {
        set(other.stick, other.ticks, other.skill);
    }

    /** Returns whether another plan differs at most in its timing. */
    boolean isLike(Plan other) {
        return stick == other.stick && skill == other.skill;
    }
}
