package dev.kumite.fight.internal.builtin;

import dev.kumite.core.Fixed;
import dev.kumite.fight.Body;
import dev.kumite.fight.Match;
import dev.kumite.fight.Mover.Space;
import dev.kumite.fight.contact.Box;
import dev.kumite.fight.define.StageDef;

/** What the built-in spaces share: the bodies, their push boxes, and the ceiling. */
abstract class Floor implements Space {
    /** The room where there is no wall. */
    static final int UNWALLED = Integer.MAX_VALUE;

    /** With no walls, a body that is out stops this far past the edge. */
    static final int RUN_OFF = Fixed.of(300);

    final Body[] bodies;
    // Scratch, by body: its push box on this tick. One that pushes nothing has no radius.
    private final int[] radius;

    private final int[] bottom;
    private final int[] top;
    private final int ceiling;

    Floor(Match match) {
        bodies = match.bodies().toArray(Body[]::new);
        radius = new int[bodies.length];
        bottom = new int[bodies.length];
        top = new int[bodies.length];
        ceiling = match.stage().definition().fixed(StageDef.CEILING);
    }

    /** Notes each push box, for {@link #spacing}. */
    final void measure() {
        for (int i = 0; i < bodies.length; i++) {
            Body body = bodies[i];
            radius[i] = 0;
            if (body.isSolid()) {
                Box box = body.pushBox();
                radius[i] = box.width() / 2;
                bottom[i] = body.y() + box.y();
                top[i] = bottom[i] + box.height();
            }
        }
    }

    /** Returns how far apart two bodies' centres must stay, or 0 if they pass each other. */
    final int spacing(int a, int b) {
        boolean level = bottom[a] < top[b] && bottom[b] < top[a];
        return radius[a] > 0 && radius[b] > 0 && level ? radius[a] + radius[b] : 0;
    }

    /** Only a body that was hit there is out over the ceiling, so that no jump is a mistake. */
    final boolean isOverCeiling(Body body) {
        return ceiling > 0 && body.y() > ceiling && body.status().isReeling();
    }

    static int clamp(int value, int reach) {
        return Math.max(-reach, Math.min(reach, value));
    }
}
