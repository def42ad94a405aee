package dev.kumite.fight.internal.builtin;

import dev.kumite.fight.Body;
import dev.kumite.fight.Match;
import dev.kumite.fight.Mover.Stride;
import dev.kumite.fight.Stage;
import dev.kumite.fight.define.StageDef;
import dev.kumite.fight.spec.Spec;
import dev.kumite.input.Numpad;
import java.util.Arrays;

/** The 2D game: one axis, two walls, and a limit on how far apart fighters get. */
final class Line extends Floor {
    private final boolean walls;
    private final int edge;
    /** How far a body's centre can go. It is the same for every body, so that a slim one cannot slip behind a wide one. */
    private final int reach;

    private final int maxApart;
    /** Scratch, by body. */
    private final int[] shift;

    Line(Match match) {
        super(match);
        Spec<StageDef> stage = match.stage().definition();
        walls = stage.get(StageDef.WALLS);
        edge = match.stage().width() / 2;
        reach = walls ? edge - Stage.WALL_MARGIN : edge + RUN_OFF;
        maxApart = stage.fixed(StageDef.MAX_APART);
        shift = new int[bodies.length];
    }

    @Override
    public boolean hasDepth() {
        return false;
    }

    @Override
    public Stride stride(Numpad direction) {
        if (direction.up() != 0) {
            return direction.up() > 0 ? Stride.JUMP : Stride.CROUCH;
        }
        return direction.forward() != 0 ? Stride.WALK : Stride.STAND;
    }

    @Override
    public void walk(Body body, Numpad direction) {
        body.setOwnVelocity(direction.forward() * body.walkSpeed(direction.forward()), 0);
    }

    @Override
    public void face(Body body) {
        Body target = body.target();
        if (target != null) {
            body.turn(target.x() - body.x(), 0);
        }
    }

    @Override
    public int room(Body body, int directionX, int directionZ) {
        return walls ? Math.max(0, reach - Integer.signum(directionX) * body.x()) : UNWALLED;
    }

    @Override
    public boolean isOut(Body body) {
        return Math.abs(body.x()) > edge || isOverCeiling(body);
    }

    @Override
    public void confine() {
        int left = Integer.MAX_VALUE;
        int right = Integer.MIN_VALUE;
        for (Body body : bodies) {
            left = Math.min(left, body.x());
            right = Math.max(right, body.x());
        }
        if (maxApart > 0 && (long) right - left > maxApart) {
            tether();
        }
        if (left <= -reach || right >= reach) {
            stopAtWalls();
        }
        if (anyNear()) {
            measure();
            for (int pass = 1; pass < bodies.length && separate(); pass++) {
                stopAtWalls();
            }
        }
    }

    /** Holds back those who move outward, each in proportion, so that nobody is dragged along. */
    private void tether() {
        int left = Integer.MAX_VALUE;
        int right = Integer.MIN_VALUE;
        int leftBefore = Integer.MAX_VALUE;
        int rightBefore = Integer.MIN_VALUE;
        for (Body body : bodies) {
            if (isTethered(body)) {
                left = Math.min(left, body.x());
                right = Math.max(right, body.x());
                leftBefore = Math.min(leftBefore, body.previousX());
                rightBefore = Math.max(rightBefore, body.previousX());
            }
        }
        if ((long) right - left <= maxApart) {
            return;
        }
        long outLeft = Math.max(0, leftBefore - left);
        long outRight = Math.max(0, right - rightBefore);
        long out = Math.max(1, outLeft + outRight);
        long excess = Math.min(out, right - left - maxApart);
        int least = left + (int) ((excess * outLeft + out - 1) / out);
        int most = right - (int) ((excess * outRight + out - 1) / out);
        for (Body body : bodies) {
            if (isTethered(body)) {
                body.moveTo(Math.max(least, Math.min(most, body.x())), 0);
            }
        }
    }

    private static boolean isTethered(Body body) {
        return body.isPoint() && body.health() > 0;
    }

    /** Whoever was nearer a wall keeps it: a later arrival stops a hair short, so that it is pushed out on the open side. */
    private void stopAtWalls() {
        boolean any = false;
        for (Body body : bodies) {
            any |= Math.abs(body.x()) >= reach;
        }
        for (int i = 0; any && i < bodies.length; i++) {
            int side = Integer.signum(bodies[i].x());
            shift[i] = 0;
            for (Body other : bodies) {
                boolean holds = other.isPoint()
                        && side * other.x() >= reach
                        && side * other.previousX() > side * bodies[i].previousX();
                shift[i] += holds ? 1 : 0;
            }
        }
        for (int i = 0; any && i < bodies.length; i++) {
            if (bodies[i].onStage()) {
                bodies[i].moveTo(clamp(bodies[i].x(), reach - shift[i]), 0);
            }
        }
    }

    /** A cheap test that spares most ticks the measuring of push boxes. */
    private boolean anyNear() {
        for (int a = 0; a < bodies.length; a++) {
            for (int b = a + 1; b < bodies.length; b++) {
                if (Math.abs(bodies[a].x() - bodies[b].x())
                                < bodies[a].fighter().widestRadius()
                                        + bodies[b].fighter().widestRadius()
                        || Integer.signum(bodies[a].x() - bodies[b].x())
                                != Integer.signum(bodies[a].previousX() - bodies[b].previousX())) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Pushes overlapping bodies apart by half each, or by more where a wall stops the other. Returns whether any did. */
    private boolean separate() {
        Arrays.fill(shift, 0);
        boolean any = false;
        for (int a = 0; a < bodies.length; a++) {
            for (int b = a + 1; b < bodies.length; b++) {
                int spacing = spacing(a, b);
                int order = spacing == 0 ? 0 : order(bodies[a], bodies[b], spacing);
                int overlap = spacing - order * (bodies[b].x() - bodies[a].x());
                if (order != 0 && overlap > 0) {
                    int half = (overlap + 1) / 2;
                    int roomA = reach + order * bodies[a].x();
                    int roomB = reach - order * bodies[b].x();
                    shift[a] -= order * Math.min(roomA, Math.max(half, overlap - roomB));
                    shift[b] += order * Math.min(roomB, Math.max(half, overlap - roomA));
                    any = true;
                }
            }
        }
        for (int i = 0; any && i < bodies.length; i++) {
            bodies[i].moveTo(bodies[i].x() + shift[i], 0);
        }
        return any;
    }

    /** Returns 1 if b belongs to the right of a, -1 if to the left, and 0 if nothing tells them apart. */
    private static int order(Body a, Body b, int spacing) {
        int before = b.previousX() - a.previousX();
        // Two who stood clear of each other on the ground stay in order however fast they go.
        if (a.isGrounded() && b.isGrounded() && Math.abs(before) >= spacing - 1) {
            return Integer.signum(before);
        }
        int order = Integer.signum(b.x() - a.x());
        order = order != 0 ? order : Integer.signum(before);
        return order != 0 ? order : Integer.signum(a.headingX() - b.headingX());
    }
}
