package dev.kumite.fight.contact;

import dev.kumite.fight.define.BoxDef;
import dev.kumite.fight.spec.Spec;

/** A box in an actor's own space, in thousandths of a centimetre: x is forward, y is up. Immutable. */
public final class Box {
    private final int x;
    private final int y;
    private final int width;
    private final int height;
    private final int depth;

    private Box(int x, int y, int width, int height, int depth) {
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
        this.depth = depth;
    }

    /** Bakes an authored box. */
    public static Box of(Spec<BoxDef> spec) {
        return new Box(
                spec.fixed(BoxDef.X),
                spec.fixed(BoxDef.Y),
                spec.fixed(BoxDef.WIDTH),
                spec.fixed(BoxDef.HEIGHT),
                spec.fixed(BoxDef.DEPTH));
    }

    /** Returns a box around the actor's centre, as deep as it is wide. */
    public static Box around(int radius, int bottom, int top) {
        return new Box(-radius, bottom, 2 * radius, top - bottom, 2 * radius);
    }

    /** Returns the edge that is furthest back. */
    public int x() {
        return x;
    }

    /** Returns the bottom edge. */
    public int y() {
        return y;
    }

    /** Returns the length from back to front. */
    public int width() {
        return width;
    }

    /** Returns the length from bottom to top. */
    public int height() {
        return height;
    }

    /** Returns the length from side to side, centred on the actor. */
    public int depth() {
        return depth;
    }
}
