package dev.kumite.fight;

import dev.kumite.core.Fixed;
import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.core.Struct;
import dev.kumite.core.View;
import dev.kumite.fight.contact.Exposure;

/** What a hit or a throw has left to do to a body: slide it, bounce it or hold it. */
final class Recoil extends View {
    /** A slide covers this fraction of what is left on each tick, and ends with one step of at most the least. */
    private static final int SLIDE_EASING = 4;

    private static final int LEAST_STEP = Fixed.ONE;

    private static final Exposure[] EXPOSURES = Exposure.values();
    private static final Struct FIELDS = new Struct();
    private static final int SLIDE_X = FIELDS.add("slideX", Role.VALUE);
    private static final int SLIDE_Z = FIELDS.add("slideZ", Role.VALUE);
    private static final int WALL_BOUNCE = FIELDS.add("wallBounce", Role.VALUE);
    private static final int GROUND_BOUNCE = FIELDS.add("groundBounce", Role.VALUE);
    private static final int HOLDER = FIELDS.addIndex("holder", "bodies");
    private static final int BREAK_TICKS = FIELDS.add("breakTicks", Role.VALUE);

    private static final int CAUGHT = FIELDS.addChoice("caught", EXPOSURES);

    Recoil(Scope scope) {
        super(scope, FIELDS);
    }

    void clear() {
        erase(FIELDS);
        write(HOLDER, -1);
    }

    /** Adds a distance along a unit vector to what it has yet to slide. */
    void push(int distance, int directionX, int directionZ) {
        increase(SLIDE_X, Fixed.times(distance, directionX));
        increase(SLIDE_Z, Fixed.times(distance, directionZ));
    }

    /** Moves a body by this tick's part of its slide. The parts add up to the whole, exactly. */
    void slide(Body body) {
        if (read(SLIDE_X) != 0 || read(SLIDE_Z) != 0) {
            body.moveTo(body.x() + step(SLIDE_X), body.z() + step(SLIDE_Z));
        }
    }

    private int step(int field) {
        int left = read(field);
        int step = Math.abs(left) <= SLIDE_EASING * LEAST_STEP ? left : left / SLIDE_EASING;
        increase(field, -step);
        return step;
    }

    void allowBounces(boolean wall, boolean ground) {
        writeFlag(WALL_BOUNCE, wall);
        writeFlag(GROUND_BOUNCE, ground);
    }

    boolean bouncesOffWall() {
        return readFlag(WALL_BOUNCE);
    }

    boolean bouncesOffGround() {
        return readFlag(GROUND_BOUNCE);
    }

    /** Returns the index of the body that holds it, or -1. */
    int holder() {
        return read(HOLDER);
    }

    /** What the throw caught it doing, which counts for the first blow of the hold. */
    Exposure caught() {
        return EXPOSURES[read(CAUGHT)];
    }

    void setCaught(Exposure exposure) {
        writeChoice(CAUGHT, exposure);
    }

    /** After a carry-over: goes by the holder's place in the match, since a fighter's name may have changed. */
    void carryOver(Recoil from) {
        write(HOLDER, from.holder());
    }

    void holdBy(int holder, int breakTicks) {
        write(HOLDER, holder);
        write(BREAK_TICKS, breakTicks);
    }

    /** Spends a tick of the window for breaking the throw, and returns whether it was still open. */
    boolean mayBreak() {
        return countDown(BREAK_TICKS);
    }
}
