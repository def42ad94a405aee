package dev.kumite.lab.bot;

import dev.kumite.core.Fixed;
import dev.kumite.fight.Actor;
import dev.kumite.fight.Body;
import dev.kumite.fight.Match;
import dev.kumite.fight.Stage;
import dev.kumite.fight.define.StageDef;
import dev.kumite.input.Directions;

/** How to get about under a match's mover. A game's own mover is taken to walk as {@code line} does. */
final class Footing {
    private static final int EDGE_MARGIN = Fixed.of(70);

    /** How far apart in depth two fighters on a street can be and still hit each other. */
    private static final int LANE = Fixed.of(20);

    private static final int ELBOW_ROOM = Fixed.of(70);

    /** Less speed than this along an axis is drift, and no direction held. */
    private static final int CRAWL = Fixed.ONE;

    private final Match match;
    private final long blockButton;
    private final boolean round;
    private final boolean eightWay;
    private final boolean street;
    private final boolean open;

    Footing(Match match) {
        this.match = match;
        blockButton = match.rules().blockButton();
        String mover = match.moverId();
        round = mover.equals("ring") || mover.equals("cage");
        street = mover.equals("street");
        eightWay = street || mover.equals("free");
        open = round ? mover.equals("ring") : !match.stage().definition().get(StageDef.WALLS);
    }

    static int distance(Actor one, Actor other) {
        int dx = other.x() - one.x();
        return one.z() == other.z() ? Math.abs(dx) : Fixed.length(dx, other.z() - one.z());
    }

    /** Returns the room between two bodies' push boxes. */
    static int gap(Body one, Body other) {
        return distance(one, other) - (one.pushBox().width() + other.pushBox().width()) / 2;
    }

    boolean jumpsWithUp() {
        return !eightWay;
    }

    boolean circles() {
        return round;
    }

    /** Returns the direction that walks toward another actor. */
    long toward(Body body, Actor other) {
        int dx = other.x() - body.x();
        int dz = other.z() - body.z();
        if (!eightWay) {
            return across(body, other);
        }
        long depth = Math.abs(dz) <= LANE ? 0 : dz > 0 ? Directions.UP : Directions.DOWN;
        // Two who walk straight at each other in depth would push for ever, and never line up.
        boolean sideBySide = street && depth != 0 && Math.abs(dx) < ELBOW_ROOM;
        return depth | (sideBySide ? away(body, other) : across(body, other));
    }

    /** Returns left or right, whichever leads away from another actor. */
    long away(Body body, Actor other) {
        return Directions.mirror(across(body, other));
    }

    /** Returns the input that blocks an attacker standing. */
    long guard(Body body, Actor attacker) {
        return away(body, attacker) | blockButton;
    }

    /** Returns the input that a player seems to be holding, judged only by what its fighter does. */
    long carryOn(Body body) {
        Body target = body.target();
        if (target == null) {
            return 0;
        }
        return switch (body.status()) {
            case WALK -> stride(body);
            case STAND -> blockButton;
            case AIR -> 0;
            case PRE_JUMP -> across(body, target) | Directions.UP;
            default -> guard(body, target) | (target.isGrounded() ? Directions.DOWN : 0);
        };
    }

    private long stride(Body body) {
        int right = Fixed.times(body.velocityX(), match.sideX()) + Fixed.times(body.velocityZ(), match.sideZ());
        int deep = Fixed.times(body.velocityZ(), match.sideX()) - Fixed.times(body.velocityX(), match.sideZ());
        return (right >= CRAWL ? Directions.RIGHT : right <= -CRAWL ? Directions.LEFT : 0)
                | (deep >= CRAWL ? Directions.UP : deep <= -CRAWL ? Directions.DOWN : 0);
    }

    private long across(Body body, Actor other) {
        long rightward = (long) (other.x() - body.x()) * match.sideX() + (long) (other.z() - body.z()) * match.sideZ();
        return (rightward == 0 ? body.facingRight() : rightward > 0) ? Directions.RIGHT : Directions.LEFT;
    }

    /** Returns whether an attack now would go toward the target. Only on a street does that take any walking. */
    boolean isLinedUp(Body body, Body target) {
        return !street
                || (Math.abs(target.z() - body.z()) <= LANE
                        && body.facingRight() == (across(body, target) == Directions.RIGHT));
    }

    /** Returns whether going this far ahead, or back if negative, keeps clear of an open edge or leads away from it. */
    boolean isSafe(Body body, int forward) {
        if (!open) {
            return true;
        }
        int then = overhang(
                body.x() + Fixed.times(forward, body.headingX()), body.z() + Fixed.times(forward, body.headingZ()));
        return then <= Math.max(0, overhang(body.x(), body.z()));
    }

    /** Returns how far a body is into the margin of an open edge, or 0. */
    int peril(Body body) {
        return open ? Math.max(0, overhang(body.x(), body.z())) : 0;
    }

    private int overhang(int x, int z) {
        Stage stage = match.stage();
        int beyond = (round ? Fixed.length(x, z) : Math.abs(x)) - stage.width() / 2;
        return EDGE_MARGIN + (eightWay ? Math.max(beyond, Math.abs(z) - stage.depth() / 2) : beyond);
    }
}
