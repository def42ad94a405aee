package dev.kumite.lab;

import dev.kumite.fight.Body;
import dev.kumite.input.Directions;
import dev.kumite.input.Numpad;
import org.jspecify.annotations.Nullable;

/** A bot's hands on the controller: they enter one technique at a time, and keep count of the charge. */
final class Hands {
    private final long blockButton;

    private @Nullable Technique entering;
    private int tick;
    private boolean facingRight;
    private int backTicks;
    private int downTicks;

    Hands(long blockButton) {
        this.blockButton = blockButton;
    }

    boolean areBusy() {
        return entering != null;
    }

    /** Returns for how long down-back has been held. */
    int chargeTicks() {
        return Math.min(backTicks, downTicks);
    }

    /** Returns whether any charge that a technique needs has been held. */
    boolean areReadyFor(Technique technique) {
        boolean down = (technique.trace.held(0, true) & Directions.DOWN) != 0;
        return (down ? downTicks : backTicks) >= technique.chargeTicks;
    }

    /** Starts entering a technique, from the end of its charge, and returns the first input. */
    long enter(Technique technique, Body body) {
        entering = technique;
        tick = technique.chargeTicks;
        facingRight = body.facingRight();
        return next();
    }

    /** Returns the next input. One with nothing held follows the last, so that the same button can be pressed again. */
    long next() {
        Technique technique = entering;
        if (technique == null || tick >= technique.trace.length()) {
            entering = null;
            return 0;
        }
        // Where a button blocks, holding it keeps the fighter from walking and turning in the middle of a motion.
        return technique.trace.held(tick++, facingRight) | (technique.isSpecial ? blockButton : 0);
    }

    /** Counts the charge that an input adds or loses. */
    void note(long input, Body body) {
        Numpad direction = Numpad.of(input, body.facingRight());
        backTicks = direction.forward() < 0 ? backTicks + 1 : 0;
        downTicks = direction.up() < 0 ? downTicks + 1 : 0;
    }
}
