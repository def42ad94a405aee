package dev.kumite.view;

import dev.kumite.view.internal.colour.Colours;

/** How a stage lights the fighters on it. Colours are {@code 0xRRGGBB}. Immutable. */
public final class Lighting {
    /** White light with cool shade, for a model that stands on no stage. */
    public static final Lighting STUDIO = new Lighting(Colours.WHITE, 0xa79fc4, 0xffeedd, 0.3f, -0.3f);

    private final int key;
    private final int shade;
    private final int rim;
    private final float slantX;
    private final float slantZ;

    Lighting(int key, int shade, int rim, float slantX, float slantZ) {
        this.key = key;
        this.shade = shade;
        this.rim = rim;
        this.slantX = slantX;
        this.slantZ = slantZ;
    }

    /** Returns what multiplies the colours of a fighter's lit side. */
    public int key() {
        return key;
    }

    /** Returns what multiplies the colours of its other side. */
    public int shade() {
        return shade;
    }

    /** Returns the colour of the light along its edge. */
    public int rim() {
        return rim;
    }

    /** Returns how far along x a shadow falls for each centimetre of height. */
    public float slantX() {
        return slantX;
    }

    /** Returns how far along z a shadow falls for each centimetre of height. */
    public float slantZ() {
        return slantZ;
    }
}
