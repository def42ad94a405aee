package dev.kumite.fight.internal.builtin;

import dev.kumite.core.Fixed;
import dev.kumite.fight.Body;
import dev.kumite.fight.Match;
import dev.kumite.fight.Mover.Stride;
import dev.kumite.fight.Stage;
import dev.kumite.fight.Status;
import dev.kumite.fight.define.StageDef;
import dev.kumite.input.Numpad;

/**
 * A rectangle with eight-way walking. On a street fighters face left or right. In the free form they face the way that
 * they go, and lock on to their target while they stand still. On both, an attack turns toward the target.
 */
final class Yard extends Plane {
    /** One over the root of two, so that diagonals are no faster. */
    private static final int DIAGONAL = 707;

    /** A walk turns a fighter only after this long, so that the directions of a motion do not. */
    private static final int TURN_TICKS = 8;

    private final boolean free;
    private final boolean walls;
    private final int edgeX;
    private final int edgeZ;
    private final int reachX;
    private final int reachZ;

    Yard(Match match, boolean free) {
        super(match);
        this.free = free;
        walls = match.stage().definition().get(StageDef.WALLS);
        edgeX = match.stage().width() / 2;
        edgeZ = match.stage().depth() / 2;
        reachX = walls ? edgeX - Stage.WALL_MARGIN : edgeX + RUN_OFF;
        reachZ = walls ? Math.max(0, edgeZ - Stage.WALL_MARGIN) : edgeZ + RUN_OFF;
    }

    @Override
    public Stride stride(Numpad direction) {
        return direction.up() == 0 && direction.forward() == 0 ? Stride.STAND : Stride.WALK;
    }

    @Override
    public void walk(Body body, Numpad direction) {
        int rightward = body.facingRight() ? direction.forward() : -direction.forward();
        int scale = rightward != 0 && direction.up() != 0 ? DIAGONAL : Fixed.ONE;
        body.setVelocity(
                rightward * Fixed.times(body.walkSpeed(1), scale),
                direction.up() * Fixed.times(body.walkSpeed(free ? 1 : 0), scale));
    }

    @Override
    public void face(Body body) {
        Body target = body.target();
        if (body.status() == Status.WALK) {
            if (body.statusTicks() >= TURN_TICKS) {
                body.turn(body.velocityX(), free ? body.velocityZ() : 0);
            }
        } else if (target != null && body.status() != Status.DASH && (free || body.move() != null)) {
            body.turn(target.x() - body.x(), free ? target.z() - body.z() : 0);
        }
    }

    @Override
    void keepInside(Body body) {
        body.moveTo(clamp(body.x(), reachX), clamp(body.z(), reachZ));
    }

    @Override
    public int room(Body body, int directionX, int directionZ) {
        return walls ? Math.min(room(body.x(), directionX, reachX), room(body.z(), directionZ, reachZ)) : UNWALLED;
    }

    private static int room(int position, int direction, int reach) {
        long gap = Math.max(0, reach - Integer.signum(direction) * position);
        return direction == 0 ? UNWALLED : (int) Math.min(UNWALLED, gap * Fixed.ONE / Math.abs(direction));
    }

    @Override
    public boolean isOut(Body body) {
        return Math.abs(body.x()) > edgeX || Math.abs(body.z()) > edgeZ || isOverCeiling(body);
    }
}
