package dev.kumite.fight;

import dev.kumite.core.Event;
import dev.kumite.core.EventType;
import dev.kumite.core.Fixed;
import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.core.Struct;
import dev.kumite.core.View;
import dev.kumite.fight.contact.Box;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something on the stage that plays a timeline: a {@link Body} or an {@link Entity}. It is a view of the match's state,
 * and no method allocates. The methods that change it are for movers and mechanics; presentation only reads. Not
 * thread-safe. Lengths are thousandths of a centimetre, and speeds are those a tick.
 */
public abstract sealed class Actor extends View permits Body, Entity {
    static final Struct FIELDS = new Struct();
    private static final int X = FIELDS.add("x", Role.VALUE);
    private static final int Y = FIELDS.add("y", Role.VALUE);
    private static final int Z = FIELDS.add("z", Role.VALUE);
    private static final int VELOCITY_X = FIELDS.add("velocityX", Role.VALUE);
    private static final int VELOCITY_Y = FIELDS.add("velocityY", Role.VALUE);
    private static final int VELOCITY_Z = FIELDS.add("velocityZ", Role.VALUE);
    private static final int HEADING_X = FIELDS.add("headingX", Role.VALUE);
    private static final int HEADING_Z = FIELDS.add("headingZ", Role.VALUE);
    private static final int FACING_LEFT = FIELDS.add("facingLeft", Role.VALUE);

    /** No speed passes this, so that no position can overflow. */
    private static final int MAX_SPEED = Fixed.of(1000);

    final Match match;
    final Playhead playhead;

    /** Scratch: whether this tick is one of its hitstop. */
    boolean frozen;
    /** Scratch: the window that sends it elsewhere on this tick. */
    @Nullable
    Window jump;
    /** Scratch: the conditions and amounts of this tick's windows, gathered before any is applied. */
    int conditions;

    final int[] amounts;

    private final Boxes hitBoxes;
    private final Boxes hurtBoxes;

    Actor(Scope scope, Struct fields, Match match, Playhead playhead, Fighter fighter) {
        super(scope, fields);
        this.match = match;
        this.playhead = playhead;
        amounts = new int[fighter.most(move -> move.mostChanges)];
        int mostBoxes = fighter.most(move -> move.mostBoxes) + fighter.physique.mostBoxes;
        hitBoxes = new Boxes(mostBoxes);
        hurtBoxes = new Boxes(mostBoxes);
    }

    /** Returns the body that it is or that spawned it. */
    public abstract Body owner();

    /** Returns whether it is in play. */
    public abstract boolean onStage();

    /** Returns whether it is on the floor. */
    public abstract boolean isGrounded();

    /** Returns the hurt boxes that it has beside those of its timeline. */
    abstract List<Box> ownHurtBoxes();

    /** Returns its position across the stage. */
    public final int x() {
        return read(X);
    }

    /** Returns the height of its feet. */
    public final int y() {
        return read(Y);
    }

    /** Returns its position in depth. */
    public final int z() {
        return read(Z);
    }

    /** Returns its speed across the stage. */
    public final int velocityX() {
        return read(VELOCITY_X);
    }

    /** Returns its upward speed. */
    public final int velocityY() {
        return read(VELOCITY_Y);
    }

    /** Returns its speed in depth. */
    public final int velocityZ() {
        return read(VELOCITY_Z);
    }

    /** Returns the x of the unit vector that it faces along, in thousandths. */
    public final int headingX() {
        return read(HEADING_X);
    }

    /** Returns the z of that vector. */
    public final int headingZ() {
        return read(HEADING_Z);
    }

    /** Returns whether it faces the right of the screen, which is what makes a direction forward. */
    public final boolean facingRight() {
        return !readFlag(FACING_LEFT);
    }

    /** Returns its move, or an entity's timeline. */
    public final @Nullable Move move() {
        return playhead.move();
    }

    /** Returns the tick of that move, from 1. It is one past the duration while a move waits to land. */
    public final int moveTick() {
        return playhead.tick();
    }

    /** Returns the ticks of hitstop that it has left. */
    public final int hitstop() {
        return playhead.hitstop();
    }

    /** Returns its active hit boxes, in its own space. The list is reused by the next call. */
    public final List<Box> hitBoxes() {
        hitBoxes.empty();
        for (Window window : playhead.frame().attacks) {
            if (window.attack != null && playhead.counts(window)) {
                hitBoxes.append(window.attack.hit().boxes());
            }
        }
        return hitBoxes;
    }

    /** Returns its hurt boxes, in its own space. The list is reused by the next call. */
    public final List<Box> hurtBoxes() {
        hurtBoxes.empty();
        hurtBoxes.append(ownHurtBoxes());
        for (Window window : playhead.frame().hurting) {
            if (playhead.counts(window)) {
                hurtBoxes.append(window.hurt);
            }
        }
        return hurtBoxes;
    }

    /** Puts it somewhere on the floor plan, at the same height. */
    public final void moveTo(int x, int z) {
        write(X, x);
        write(Z, z);
    }

    /** Sets its velocity along the floor. */
    public final void setVelocity(int x, int z) {
        write(VELOCITY_X, x);
        write(VELOCITY_Z, z);
    }

    /** Sets its velocity along the floor in its own terms: ahead, and sideways away from the camera. */
    public final void setOwnVelocity(int forward, int sideways) {
        int side = facingRight() ? sideways : -sideways;
        setVelocity(
                Fixed.times(forward, headingX()) - Fixed.times(side, headingZ()),
                Fixed.times(forward, headingZ()) + Fixed.times(side, headingX()));
    }

    /** Sets its upward speed. */
    public final void setVelocityY(int y) {
        write(VELOCITY_Y, limit(y));
    }

    /** Turns it to face along a vector of any length. A vector of no length changes nothing. */
    public final void turn(int x, int z) {
        if (z == 0) {
            if (x == 0) {
                return;
            }
            write(HEADING_X, x > 0 ? Fixed.ONE : -Fixed.ONE);
            write(HEADING_Z, 0);
        } else {
            int length = Fixed.length(x, z);
            write(HEADING_X, Fixed.over(x, length));
            write(HEADING_Z, Fixed.over(z, length));
        }
        int rightward = headingX() * match.sideX() + headingZ() * match.sideZ();
        if (rightward != 0) {
            writeFlag(FACING_LEFT, rightward < 0);
        }
    }

    final void setY(int y) {
        write(Y, y);
    }

    /** Stands it at an offset from another actor, facing the same way. */
    final void placeAhead(Actor other, int forward, int up) {
        moveTo(other.x() + Fixed.times(forward, other.headingX()), other.z() + Fixed.times(forward, other.headingZ()));
        setY(Math.max(0, other.y() + up));
        write(HEADING_X, other.headingX());
        write(HEADING_Z, other.headingZ());
        writeFlag(FACING_LEFT, !other.facingRight());
    }

    final void halt() {
        setVelocity(0, 0);
        setVelocityY(0);
    }

    final void apply(Window.Velocity velocity) {
        int sideways = velocity.z() != Baker.NONE && match.space.hasDepth() ? velocity.z() : Baker.NONE;
        if (velocity.x() != Baker.NONE || sideways != Baker.NONE) {
            int across = along(velocityZ(), -velocityX());
            setOwnVelocity(
                    velocity.x() != Baker.NONE ? velocity.x() : along(velocityX(), velocityZ()),
                    sideways != Baker.NONE ? sideways : facingRight() ? across : -across);
        }
        if (velocity.y() != Baker.NONE) {
            setVelocityY(velocity.y());
        }
    }

    final void scaleVelocity(Window.Pair factor) {
        int forward = along(velocityX(), velocityZ());
        accelerate(Fixed.times(forward, factor.x()) - forward, 0);
        setVelocityY(Fixed.times(velocityY(), factor.y()));
    }

    final void addVelocity(Window.Velocity boost) {
        accelerate(boost.x(), match.space.hasDepth() ? boost.z() : 0);
        setVelocityY(velocityY() + boost.y());
    }

    private void accelerate(int forward, int sideways) {
        int x = velocityX();
        int z = velocityZ();
        setOwnVelocity(forward, sideways);
        setVelocity(limit(x + velocityX()), limit(z + velocityZ()));
    }

    private static int limit(int speed) {
        return Math.max(-MAX_SPEED, Math.min(MAX_SPEED, speed));
    }

    final void turnRound() {
        turn(-headingX(), -headingZ());
        setVelocity(-velocityX(), -velocityZ());
    }

    /** Returns the part of a vector that lies along its heading. */
    final int along(int x, int z) {
        return Fixed.times(x, headingX()) + Fixed.times(z, headingZ());
    }

    /** Returns the gap to the target's push box, or a long way if there is no target. */
    final int distanceToTarget() {
        Body target = owner().target();
        if (target == null) {
            return Integer.MAX_VALUE;
        }
        int radii = target.radius() + (this instanceof Body body ? body.radius() : 0);
        return Math.max(0, Fixed.length(target.x() - x(), target.z() - z()) - radii);
    }

    /** Slows its movement along the floor by the friction that this tick's timeline sets, or by the usual one. */
    final void slow(int usual) {
        if (velocityX() == 0 && velocityZ() == 0) {
            return;
        }
        int friction = playhead.traits.friction(usual);
        if (friction > 0) {
            int speed = Fixed.length(velocityX(), velocityZ());
            long left = Math.max(0, speed - friction);
            setVelocity((int) (velocityX() * left / speed), (int) (velocityZ() * left / speed));
        }
    }

    /** Raises an event in its owner's name, at its feet. */
    final Event raise(EventType type) {
        return match.raise(type, owner().player().slot()).at(x(), y(), z());
    }
}
