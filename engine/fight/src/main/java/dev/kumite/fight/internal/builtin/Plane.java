package dev.kumite.fight.internal.builtin;

import dev.kumite.core.Fixed;
import dev.kumite.fight.Body;
import dev.kumite.fight.Match;
import java.util.Arrays;

/** A floor with depth, on which push boxes are round. */
abstract class Plane extends Floor {
    /** Each pass halves what a wall leaves of an overlap. */
    private static final int PASSES = 6;

    /** Scratch, by body. */
    private final int[] shiftX;

    private final int[] shiftZ;

    Plane(Match match) {
        super(match);
        shiftX = new int[bodies.length];
        shiftZ = new int[bodies.length];
    }

    /** Moves a body to the nearest place that it can be. */
    abstract void keepInside(Body body);

    @Override
    public void confine() {
        measure();
        keepAllInside();
        for (int pass = 0; pass < PASSES && separate(); pass++) {
            keepAllInside();
        }
    }

    private void keepAllInside() {
        for (Body body : bodies) {
            if (body.onStage()) {
                keepInside(body);
            }
        }
    }

    private boolean separate() {
        Arrays.fill(shiftX, 0);
        Arrays.fill(shiftZ, 0);
        boolean any = false;
        for (int a = 0; a < bodies.length; a++) {
            for (int b = a + 1; b < bodies.length; b++) {
                any |= separate(a, b);
            }
        }
        for (int i = 0; any && i < bodies.length; i++) {
            bodies[i].moveTo(bodies[i].x() + shiftX[i], bodies[i].z() + shiftZ[i]);
        }
        return any;
    }

    private boolean separate(int a, int b) {
        int spacing = spacing(a, b);
        long dx = (long) bodies[b].x() - bodies[a].x();
        long dz = (long) bodies[b].z() - bodies[a].z();
        if (dx * dx + dz * dz >= (long) spacing * spacing) {
            return false;
        }
        int half = (spacing - Fixed.length((int) dx, (int) dz) + 1) / 2;
        if (dx == 0 && dz == 0) {
            dx = (long) bodies[a].headingX() - bodies[b].headingX();
            dz = (long) bodies[a].headingZ() - bodies[b].headingZ();
        }
        int length = Fixed.length((int) dx, (int) dz);
        if (length == 0 || half <= 1) {
            return false;
        }
        shiftX[a] -= (int) (half * dx / length);
        shiftZ[a] -= (int) (half * dz / length);
        shiftX[b] += (int) (half * dx / length);
        shiftZ[b] += (int) (half * dz / length);
        return true;
    }
}
