package dev.kumite.fight.internal.builtin;

import dev.kumite.core.Fixed;
import dev.kumite.core.IntField;
import dev.kumite.core.Role;
import dev.kumite.core.Scope;
import dev.kumite.fight.Body;
import dev.kumite.fight.Match;
import dev.kumite.fight.Mover.Stride;
import dev.kumite.fight.Player;
import dev.kumite.fight.Stage;
import dev.kumite.input.Numpad;
import java.util.List;

/**
 * The 3D game: a round floor on which fighters face each other. Up walks sideways and its diagonals jump. The edge is a
 * ring-out, or in a cage a wall.
 */
final class Ring extends Plane {
    private final boolean caged;
    private final int radius;
    private final int reach;
    private final List<Player> players;

    // The screen's right, which follows the line between two fighters as they circle.
    private final IntField sideX;
    private final IntField sideZ;

    Ring(Match match, Scope scope, boolean caged) {
        super(match);
        this.caged = caged;
        players = match.players();
        radius = match.stage().width() / 2;
        reach = caged ? radius - Stage.WALL_MARGIN : radius + RUN_OFF;
        sideX = scope.field("sideX", Role.VALUE);
        sideZ = scope.field("sideZ", Role.VALUE);
    }

    @Override
    public void roundStarted() {
        sideX.set(Fixed.ONE);
        sideZ.set(0);
    }

    @Override
    public int sideX() {
        return sideX.get();
    }

    @Override
    public int sideZ() {
        return sideZ.get();
    }

    @Override
    public boolean splats() {
        return caged;
    }

    @Override
    public Stride stride(Numpad direction) {
        if (direction.up() < 0) {
            return Stride.CROUCH;
        }
        if (direction.up() > 0 && direction.forward() != 0) {
            return Stride.JUMP;
        }
        return direction.up() == 0 && direction.forward() == 0 ? Stride.STAND : Stride.WALK;
    }

    @Override
    public void walk(Body body, Numpad direction) {
        body.setOwnVelocity(
                direction.forward() * body.walkSpeed(direction.forward()), direction.up() * body.walkSpeed(0));
    }

    @Override
    public void face(Body body) {
        Body target = body.target();
        if (target != null) {
            body.turn(target.x() - body.x(), target.z() - body.z());
        }
    }

    @Override
    public void confine() {
        super.confine();
        if (players.size() == 2) {
            followPair(players.get(0).body(), players.get(1).body());
        }
    }

    /** The line is taken the way round that is nearer the last tick's, so that a jump over the opponent swaps sides. */
    private void followPair(Body a, Body b) {
        int dx = b.x() - a.x();
        int dz = b.z() - a.z();
        int length = Fixed.length(dx, dz);
        int way = Long.signum((long) dx * sideX() + (long) dz * sideZ());
        if (way != 0 && a.isGrounded() && b.isGrounded() && length > Fixed.ONE) {
            sideX.set(way * Fixed.over(dx, length));
            sideZ.set(way * Fixed.over(dz, length));
        }
    }

    @Override
    void keepInside(Body body) {
        if (isBeyond(body, reach)) {
            long distance = Fixed.length(body.x(), body.z()) + 1L;
            body.moveTo((int) (body.x() * (long) reach / distance), (int) (body.z() * (long) reach / distance));
        }
    }

    @Override
    public int room(Body body, int directionX, int directionZ) {
        if (!caged) {
            return UNWALLED;
        }
        int length = Math.max(1, Fixed.length(directionX, directionZ));
        long along = ((long) body.x() * directionX + (long) body.z() * directionZ) / length;
        long across = ((long) body.x() * directionZ - (long) body.z() * directionX) / length;
        return (int) Math.max(0, Fixed.root(Math.max(0, (long) reach * reach - across * across)) - along);
    }

    @Override
    public boolean isOut(Body body) {
        return (isBeyond(body, radius) && body.isGrounded()) || isOverCeiling(body);
    }

    private static boolean isBeyond(Body body, int distance) {
        return (long) body.x() * body.x() + (long) body.z() * body.z() > (long) distance * distance;
    }
}
